"""A real village, entered card by card."""
