"""A finished game, gone through move by move."""
