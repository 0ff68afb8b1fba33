"""Pergola on the screen: the garden as a picture, and the cursor that plays on it."""
