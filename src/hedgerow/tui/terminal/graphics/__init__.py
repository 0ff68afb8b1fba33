"""Real pixels: whether the terminal shows them, and the two protocols that send them."""
