"""How the bots play Pergola."""
