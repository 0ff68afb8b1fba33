"""The Village Green board: its drawing, and its cursor."""
