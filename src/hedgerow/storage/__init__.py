"""Saves, settings and records, each shape declared once."""
