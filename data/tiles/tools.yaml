# Pergola's tools.
#
# Published: 63 tools of four kinds with two items each, 15 turns, and the kinds that two and three
# players use. A ruling: where the trowels come with four players.
# Ours: the items on every tool, and the solo game. If you own the game, type in the printed faces.
#
# Items   hollyhocks: red, yellow, blue     magnolias: single, double    buttercups: small, large
#         a lavender leaf: lavender         insects: bee, butterfly, ladybug
#         lanterns: drip, jump, twin, swap

turns: 15

# Each kind is shuffled by itself, and the kinds are drawn in this order.
order:
  solo: [shovels, hoes]
  two_players: [shovels, hoes]
  three_players: [shovels, rakes, hoes]
  four_players: [shovels, rakes, trowels, hoes]

kinds:
  shovels:
    - red+butterfly
    - single+ladybug
    - small+bee
    - lavender+drip
    - double+jump
    - large+twin
    - yellow+swap
    - red+single
    - yellow+small
    - blue+double
    - blue+bee
    - single+lavender
    - double+lavender
    - lavender+bee
    - large+lavender
    - blue+lavender
    - red+large
    - yellow+double
  rakes:
    - yellow+bee
    - double+butterfly
    - large+ladybug
    - blue+drip
    - lavender+jump
    - single+twin
    - small+swap
    - red+lavender
    - red+double
    - yellow+lavender
    - blue+small
    - single+large
    - single+lavender
    - double+bee
    - lavender+bee
  trowels:
    - lavender+bee
    - blue+butterfly
    - double+ladybug
    - large+drip
    - small+jump
    - red+twin
    - single+swap
    - red+bee
    - yellow+single
    - yellow+lavender
    - blue+lavender
    - single+bee
    - double+large
    - double+lavender
    - small+lavender
  hoes:
    - large+bee
    - lavender+butterfly
    - red+ladybug
    - single+drip
    - yellow+jump
    - small+twin
    - double+swap
    - red+lavender
    - yellow+large
    - blue+single
    - blue+lavender
    - single+bee
    - double+small
    - double+lavender
    - lavender+bee
