"""Results, bests, campaigns and streaks, worked out from what is stored."""
