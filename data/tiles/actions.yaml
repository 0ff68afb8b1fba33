# Pergola's action spaces, left to right. New tools come in on the left.
#
# Published: the four actions.
# Ours: their order. If you own the game, type in the printed one.

spaces: [flutter, bird-flight, frog-jump, water-drip]
