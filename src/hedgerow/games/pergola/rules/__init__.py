"""The rules of Pergola, as pure functions of immutable values."""
