"""What faces the terminal: its input, its driver, themes and crashes."""
