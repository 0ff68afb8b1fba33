# Pergola's pond.
#
# Published: what the dragonflies need, and their stacks for two to four players.
# Ours: the lilies, their faces and their places, and the solo stacks. If you own the game, type in
# the printed pond.
#
#      a   b   c
#    d   e   f   g
#      h   i   j

# How many of its plant a frog's owner needs, to land on a lily with that stack.
needs: {hollyhocks: 4, magnolias: 4, buttercups: 4, lavender: 4}

# Each of the four stacks, top first.
stacks:
  solo: [large, medium]
  two_players: [large, medium]
  three_players: [large, medium]
  four_players: [large, medium, medium]

# Just four lilies show dragonflies. Row and column only place a lily in the picture, where each is
# two columns wide. The frog goes by the neighbours, and a pair need be listed on only one of the two.
lilies:
  a: {shows: dragonflies, row: 1, column: 2, neighbours: [b, d, e]}
  b: {shows: bee, row: 1, column: 4, neighbours: [a, c, e, f]}
  c: {shows: dragonflies, row: 1, column: 6, neighbours: [b, f, g]}
  d: {shows: butterfly, row: 2, column: 1, neighbours: [a, e, h]}
  e: {shows: ladybug, row: 2, column: 3, neighbours: [a, b, d, f, h, i]}
  f: {shows: butterfly, row: 2, column: 5, neighbours: [b, c, e, g, i, j]}
  g: {shows: ladybug, row: 2, column: 7, neighbours: [c, f, j]}
  h: {shows: dragonflies, row: 3, column: 2, neighbours: [d, e, i]}
  i: {shows: bee, row: 3, column: 4, neighbours: [e, f, h, j]}
  j: {shows: dragonflies, row: 3, column: 6, neighbours: [f, g, i]}
