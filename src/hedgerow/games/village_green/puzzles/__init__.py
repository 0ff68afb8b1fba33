"""Village Green's puzzles: a bound for the solver, positions, codes, hints and the ladder's plan."""
