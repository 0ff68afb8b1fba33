"""A grid of inked cells, and what a board that draws on it must do. Nothing here needs Textual."""
