# Pergola's points.
#
# Published: all of them. A ruling: a butterfly on level 3 scores 2. Ours: none.
#
# The last number of a list also holds for everything beyond it.

hollyhock_sets: [1, 3, 6]       # a level, by its number of colours
butterflies: [1, 2, 2, 3]       # each, by its level
magnolias: [1, 1, 1, 2, 3]      # each piece, by its level
ladybugs: [1, 2, 3]             # each, by how many share its level
buttercup_pair: 3               # a small one with a large one
full_flowers: {small: 2, large: 4, lavender: 8}
lavender_leaf: 2
dragonflies: {small: 1, medium: 3, large: 5}
leaf_colour: 1                  # each different colour in the birdhouse

# The numbers of bees on buttercups that fill a pot.
honey_thresholds: [4, 7, 9]

# So many points for each thing, or for each whole group of "per" things.
honey_pots:
  butterflies: {points: 1}
  ladybugs: {points: 1}
  lanterns: {points: 1}
  leaves: {points: 1, per: 2}

cascade_bonuses:
  dragonflies: {points: 1}
  honey: {points: 2}
  insect_sets: {points: 1}
