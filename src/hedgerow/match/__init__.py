"""One game at a table: seats, who may see what, history, undo, the log and saves."""
