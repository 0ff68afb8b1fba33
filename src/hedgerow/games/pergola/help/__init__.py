"""The pages, the catalogue and the guided first game of Pergola."""
