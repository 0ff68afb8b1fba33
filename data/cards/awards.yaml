# The 30 award cards, from one owner's transcription. Nobody has checked it against a printed deck.
#
# An award scores its own row or column. Its terms add up, and there are three kinds:
#   {per: oak, points: 3}                             so much for each
#   {count: lawn, table: [-2, 1, 4, 8]}               the points for exactly 0, 1, 2 and 3
#   {when: {tree: 2, pond: 1 or more}, points: 6}     so much if every count holds
# docs/village-green.md lists the things that can be counted.
#
# A card's face is made from its terms. To word a small card yourself, add a `label` of two lines of
# 12 characters, such as ["3 per oak", "or birch"], and change it whenever you change the terms.
awards:
  - id: red-roses
    title: The Rosie Redford Award
    terms:
      - {per: red rose, points: 3}

  - id: yellow-roses
    title: The Rosa Gelber Award
    terms:
      - {per: yellow rose, points: 3}

  - id: purple-roses
    title: The Peter Petals Award
    terms:
      - {per: purple rose, points: 3}

  - id: red-petunias
    title: The Alfred Rower Award
    terms:
      - {per: red petunia, points: 3}

  - id: yellow-petunias
    title: The Sonny Rowe Award
    terms:
      - {per: yellow petunia, points: 3}

  - id: purple-petunias
    title: The Lily Maniare Award
    terms:
      - {per: purple petunia, points: 3}

  - id: red-lilacs
    title: The Ruby Clover Award
    terms:
      - {per: red lilac, points: 3}

  - id: yellow-lilacs
    title: The Diane Yeller Award
    terms:
      - {per: yellow lilac, points: 3}

  - id: purple-lilacs
    title: The Linda Flowers Award
    terms:
      - {per: purple lilac, points: 3}

  - id: polychromatism
    title: Award for Polychromatism
    terms:
      - {when: {colours: 3}, points: 6}

  - id: floral-variety
    title: Award for Floral Variety
    terms:
      - {when: {flower types: 3}, points: 6}

  - id: tasteful-displays
    title: Award for Tasteful Floral Displays
    terms:
      - {per: lilac, points: 2}
      - {per: petunia, points: 1}
      - {per: rose, points: -2}
      - {per: lawn, points: -3}
      - {per: empty space, points: -3}

  - id: colour-combination
    title: Best Colour Combination
    terms:
      - {per: purple flower, points: 2}
      - {per: yellow flower, points: 1}
      - {per: red flower, points: -2}
      - {per: lawn, points: -3}
      - {per: empty space, points: -3}

  - id: ponds
    title: Excellence in Ponds
    terms:
      - {per: pond, points: 2}

  - id: lawns
    title: Excellence in Lawns
    terms:
      - {count: lawns, table: [-2, 1, 4, 8]}

  - id: structures
    title: Excellence in Structures
    terms:
      - {count: structures, table: [-2, 1, 2, 4]}

  - id: man-made-features
    title: Best Man-Made Features
    terms:
      - {count: structures, table: [-4, 2, -2, 6]}

  - id: trees
    title: Excellence in Trees
    terms:
      - {per: tree, points: 1}

  - id: forestry
    title: Award for Forestry
    terms:
      - {count: trees, table: [-2, 4, -1, -1, -1, 4, 6]}

  - id: birch-plantation
    title: Award for Outstanding Birch Plantation
    terms:
      - {per: birch, points: 2}
      - {per: willow, points: -2}

  - id: oak-plantation
    title: Award for Outstanding Oak Plantation
    terms:
      - {per: oak, points: 3}
      - {per: birch, points: -2}
      - {per: willow, points: -1}

  - id: symmetrical-forestry
    title: Award for Symmetrical Forestry
    terms:
      - {per: pair of like trees, points: 2}

  - id: wood-diversity
    title: Award for Diversity of Hard & Soft Wood
    terms:
      - {count: tree species, table: [-1, 3, -1, 5]}

  - id: tree-variety
    title: Award for Variety in Trees
    terms:
      - {count: tree species, table: [1, -3, 2, 6]}
      - {per: empty space, points: -2}

  - id: use-of-space
    title: Best Use of Space
    # Ruling: the transcription has 1 a card, but the rulebook's worked example needs 2.
    terms:
      - {per: green card, points: 2}
      - {per: tree, points: -1}

  - id: scope-and-ambition
    title: Award for Scope and Ambition of Display
    terms:
      - {per: green card, points: 1}
      - {per: empty space, points: -3}

  - id: natural-habitats
    title: Award for the Provision of Natural Habitats
    terms:
      - {per: lawn, points: 3}
      - {per: tree, points: 1}
      - {per: structure, points: -1}

  - id: consistency
    title: Award for Consistency of Features
    terms:
      - {when: {structures: 3}, points: 5}
      - {per: trio of like trees, points: 5}

  - id: feature-variety
    title: Award for Feature Variety
    terms:
      - {when: {structure: 1, tree: 1, pond or empty space: 1 or more}, points: 6}

  - id: integration
    title: Best Integration of the Natural and Man-Made
    terms:
      - {when: {structures: 1, trees: 0}, points: -2}
      - {when: {structures: 1, trees: 2}, points: 4}
      - {when: {structures: 2, trees: 2}, points: 6}
