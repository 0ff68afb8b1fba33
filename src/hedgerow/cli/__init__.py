"""Arguments, and the commands that print. The one place that wires the parts together."""
