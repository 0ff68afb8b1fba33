# Pergola's cascade. Each player has one like it.
#
# Published: three paths from the start, four spaces that lead to the bottom, and the three bonuses.
# Ours: the insects on the spaces and the paths between them. If you own the game, type in the
# printed cascade.
#
#        start
#      a   b   c
#    d   e   f   g
#        bottom

start: [a, b, c]

# Those of a row are drawn left to right in this order. A path to "bottom" leads to any bonus.
spaces:
  a: {shows: ladybug, paths: [d, e]}
  b: {shows: butterfly, paths: [e, f]}
  c: {shows: bee, paths: [f, g]}
  d: {shows: butterfly, paths: [bottom]}
  e: {shows: bee, paths: [bottom]}
  f: {shows: ladybug, paths: [bottom]}
  g: {shows: butterfly, paths: [bottom]}

bottom: [dragonflies, honey, insect-sets]
