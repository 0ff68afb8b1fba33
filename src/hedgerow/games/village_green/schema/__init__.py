"""Village Green's data files and typed positions, checked and turned into the rules' own values."""
