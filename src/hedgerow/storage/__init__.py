"""The files in the data folder, and the index over them."""
