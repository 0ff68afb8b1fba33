"""Fits the experts' weights by self-play. Run `python -m tuning --help`."""
