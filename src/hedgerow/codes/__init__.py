"""Puzzles and games as words that can be sent in a chat."""
