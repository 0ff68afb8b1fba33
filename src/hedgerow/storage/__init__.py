"""Saves, settings and the history, each shape declared once."""
