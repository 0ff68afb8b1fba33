"""The screens for playing alone: puzzles, the ladder, bests and the campaign."""
