# All as published.

# Cards that go back in the box, unseen. A player count that isn't listed keeps them all.
remove:
  - {players: 2, greens: 15, awards: 10}
  - {players: 3, greens: 10, awards: 5}
  - {players: 4, greens: 5}

pond_points: 2
village_card_points: 1
