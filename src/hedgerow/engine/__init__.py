"""What any game is: its rules, scores, events, errors and the shuffle."""
