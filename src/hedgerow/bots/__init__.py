"""Looking ahead: whole-turn outcomes, bots, tips, review and the exact solver."""
