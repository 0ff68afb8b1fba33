"""Pergola's pieces, moves, events and positions in words."""
