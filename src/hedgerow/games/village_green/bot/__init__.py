"""How the bots play Village Green."""
