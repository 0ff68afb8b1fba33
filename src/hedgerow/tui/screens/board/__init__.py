"""The frame round any board."""
