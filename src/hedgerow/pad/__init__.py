"""What the score pad needs to know of a game."""
