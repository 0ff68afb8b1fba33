"""What any game's help is made of: Markdown pages, search, printing, and a guided first game."""
