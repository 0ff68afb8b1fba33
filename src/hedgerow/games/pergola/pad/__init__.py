"""A real garden, entered part by part."""
