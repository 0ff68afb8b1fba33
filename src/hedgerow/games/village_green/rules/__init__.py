"""The pure rules of Village Green."""
