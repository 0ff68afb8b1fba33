"""Playing alone: puzzles, their codes and ladders, and the records."""
