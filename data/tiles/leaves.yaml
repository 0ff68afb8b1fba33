# Pergola's leaves, which are shuffled into three piles.
#
# Published: there are 30, and each shows an insect and perhaps a flutter.
# Ours: the colours, and which leaf shows what. If you own the game, type in the printed ones.

colours: [green, yellow, orange, red, brown]

# A colour, an insect, and "flutter" if the leaf shows one.
leaves:
  - green bee
  - green bee flutter
  - green butterfly
  - green butterfly flutter
  - green ladybug
  - green ladybug flutter
  - yellow bee
  - yellow bee flutter
  - yellow butterfly
  - yellow butterfly flutter
  - yellow ladybug
  - yellow ladybug flutter
  - orange bee
  - orange bee flutter
  - orange butterfly
  - orange butterfly flutter
  - orange ladybug
  - orange ladybug flutter
  - red bee
  - red bee flutter
  - red butterfly
  - red butterfly flutter
  - red ladybug
  - red ladybug flutter
  - brown bee
  - brown bee flutter
  - brown butterfly
  - brown butterfly flutter
  - brown ladybug
  - brown ladybug flutter
