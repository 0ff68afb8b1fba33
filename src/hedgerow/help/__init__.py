"""What any game's help is made of: pages, their layout, search, and a guided first game."""
