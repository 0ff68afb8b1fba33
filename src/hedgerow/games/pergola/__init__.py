"""Pergola: pick a tool, grow a garden, and fill it with insects."""
