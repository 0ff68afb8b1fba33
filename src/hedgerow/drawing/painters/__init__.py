"""The three ways to draw a scene: real pixels, half blocks and glyphs. None of them knows a game."""
