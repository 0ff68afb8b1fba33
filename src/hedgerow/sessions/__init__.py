"""A game, puzzle or lesson in progress, and the commands that it takes."""
