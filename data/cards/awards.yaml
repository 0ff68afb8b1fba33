# The 30 award cards, from one owner's transcription. Nobody has checked it against a printed deck.
#
# An award scores its own row or column. Its terms add up, and there are three kinds:
#   {per: oak, points: 3}                             so much for each
#   {count: lawn, table: [-2, 1, 4, 8]}               the points for exactly 0, 1, 2 and 3
#   {when: {tree: 2, pond: 1 or more}, points: 6}     so much if every count holds
# docs/village-green.md lists the things that can be counted.
#
# `label` is two lines of 12 characters for small cards. It may be a hint, as the cursor shows the
# exact terms. Leave it out and one is made from them.
# If you change the terms of an award that has a label, change the label too.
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
    label: ["6 for all", "3 colours"]
    terms:
      - {when: {colours: 3}, points: 6}

  - id: floral-variety
    title: Award for Floral Variety
    label: ["6 for all", "3 types ●▲◆"]
    terms:
      - {when: {flower types: 3}, points: 6}

  - id: tasteful-displays
    title: Award for Tasteful Floral Displays
    label: ["2◆ 1▲ -2●", "-3 lawn,gap"]
    terms:
      - {per: lilac, points: 2}
      - {per: petunia, points: 1}
      - {per: rose, points: -2}
      - {per: lawn, points: -3}
      - {per: empty space, points: -3}

  - id: colour-combination
    title: Best Colour Combination
    label: ["2P 1Y -2R", "-3 lawn,gap"]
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
    label: ["0-3 struct.", "-2 1 2 4"]
    terms:
      - {count: structures, table: [-2, 1, 2, 4]}

  - id: man-made-features
    title: Best Man-Made Features
    label: ["0-3 struct.", "-4 2 -2 6"]
    terms:
      - {count: structures, table: [-4, 2, -2, 6]}

  - id: trees
    title: Excellence in Trees
    terms:
      - {per: tree, points: 1}

  - id: forestry
    title: Award for Forestry
    label: ["wants 1, 5", "or 6 trees"]
    terms:
      - {count: trees, table: [-2, 4, -1, -1, -1, 4, 6]}

  - id: birch-plantation
    title: Award for Outstanding Birch Plantation
    terms:
      - {per: birch, points: 2}
      - {per: willow, points: -2}

  - id: oak-plantation
    title: Award for Outstanding Oak Plantation
    label: ["3 each oak", "-2 bir -1 wi"]
    terms:
      - {per: oak, points: 3}
      - {per: birch, points: -2}
      - {per: willow, points: -1}

  - id: symmetrical-forestry
    title: Award for Symmetrical Forestry
    label: ["2 each pair", "like trees"]
    terms:
      - {per: pair of like trees, points: 2}

  - id: wood-diversity
    title: Award for Diversity of Hard & Soft Wood
    label: ["0-3 species", "-1 3 -1 5"]
    terms:
      - {count: tree species, table: [-1, 3, -1, 5]}

  - id: tree-variety
    title: Award for Variety in Trees
    label: ["6: 3 species", "-2 each gap"]
    terms:
      - {count: tree species, table: [1, -3, 2, 6]}
      - {per: empty space, points: -2}

  - id: use-of-space
    title: Best Use of Space
    label: ["2 each card", "-1 each tree"]
    # Ruling: the transcription has 1 a card, but the rulebook's worked example needs 2.
    terms:
      - {per: green card, points: 2}
      - {per: tree, points: -1}

  - id: scope-and-ambition
    title: Award for Scope and Ambition of Display
    label: ["1 each card", "-3 each gap"]
    terms:
      - {per: green card, points: 1}
      - {per: empty space, points: -3}

  - id: natural-habitats
    title: Award for the Provision of Natural Habitats
    label: ["3 lawn 1 tr.", "-1 structure"]
    terms:
      - {per: lawn, points: 3}
      - {per: tree, points: 1}
      - {per: structure, points: -1}

  - id: consistency
    title: Award for Consistency of Features
    label: ["5: 3 struct.", "5: tree trio"]
    terms:
      - {when: {structures: 3}, points: 5}
      - {per: trio of like trees, points: 5}

  - id: feature-variety
    title: Award for Feature Variety
    label: ["struct, tree", "+pond/gap: 6"]
    terms:
      - {when: {structure: 1, tree: 1, pond or empty space: 1 or more}, points: 6}

  - id: integration
    title: Best Integration of the Natural and Man-Made
    label: ["wants struct", "with 2 trees"]
    terms:
      - {when: {structures: 1, trees: 0}, points: -2}
      - {when: {structures: 1, trees: 2}, points: 4}
      - {when: {structures: 2, trees: 2}, points: 6}
