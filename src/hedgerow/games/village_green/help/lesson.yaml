# Every choice of both players, in order. A move with no task is the rival's.
- move: take red rose oak oak
  task: Take the red rose with two oaks.
  keys: Tab to it under Greens, and press Enter.
  ideas:
  - title: Your village
    words: >-
      You will fill these nine spaces with green cards. The awards along the top each score the column
      below them. The first one wants red roses.
  - title: Flowers
    words: >-
      A flower has a colour and a type. The letter is its colour: red, yellow or purple. The shape
      is its type: ● rose, ▲ petunia or ◆ lilac. So R● is a red rose.
  - title: Draw, then place
    words: >-
      On most turns you draw a green, from the face-up row or the deck, and then place one card from
      your hand. There is a red rose in the row now.
- move: place red rose oak oak a1
  task: Place it on a1, under its award.
  keys: The arrows move it. Enter places it.
- move: draw green
- move: place lawn b1
- move: take yellow petunia pond
  task: Take the yellow petunia pond.
  keys: Tab to it, and press Enter.
  ideas:
  - title: Ponds
    words: >-
      A pond scores {{ components.pond_points }} by itself, and the award over column b pays for ponds
      as well. Each space shows what a card would score there, so you never need to count.
- move: place yellow petunia pond b2
  task: Place it on b2, in the middle.
  keys: Move it over b1 first, to see why it can't go there.
  ideas:
  - title: Matching
    words: >-
      Flowers side by side must share a colour or a type. A yellow petunia shares neither with a red
      rose. But diagonals don't count, and a card needn't touch any other.
- move: draw award
- move: award row 1
- move: take award oak-plantation
  task: Take the award that pays for oaks.
  keys: Tab on to the Awards, and press Enter.
  ideas:
  - title: Awards
    words: >-
      Instead of a green, you can spend a turn on an award. The slots down the left score rows. Your
      top row has two oaks, and one award on offer pays for oaks.
- move: award row 1
  task: Put it on row 1, beside your oaks.
  keys: Enter places it.
- move: take purple lilac birch oak
- move: place purple lilac birch oak a2
- move: take yellow rose structure
  task: Take the yellow rose structure.
  ideas:
  - title: Every neighbour
    words: >-
      Space b1 now touches two flowers, and a card there must match both. The red lilac in your hand
      matches only one. A yellow rose matches the rose by type and the petunia by colour.
- move: place yellow rose structure b1
  task: Place it on b1, where it matches both neighbours.
- move: take award birch-plantation
  task: Take the award that pays for birches.
  ideas:
  - title: Structures
    words: >-
      Whenever you place a structure, you must take an award too, in the same turn. There are birches
      in the green row, so plan ahead for them.
- move: award row 2
  task: Put it on row 2.
  keys: Move there with the arrows, or press 2.
- move: draw green
- move: place purple petunia willow c1
- move: draw green
  task: Draw from the green deck, unseen.
  keys: Tab to the deck, or press 4. Then Enter.
  ideas:
  - title: Discarding
    words: >-
      After drawing a green you may discard a card instead of placing one, even if it would fit. Two
      of your awards now dislike willows, so be rid of yours.
- move: discard purple rose willow willow
  task: Discard the purple rose with two willows.
  keys: Tab to it in your hand, and press d.
- move: draw award
- move: award row 2
- move: draw green
  task: Draw from the green deck again.
  ideas:
  - title: Lawns
    words: >-
      You have a lawn in your hand. It has no flower, so it fits beside anything. Like any green it
      needs a free space: only your village card lets it cover a flower.
- move: place lawn a2
  task: Place your lawn on a2.
  keys: Tab picks it from your hand.
- move: draw green
- move: place purple rose pond b2
- move: take yellow rose birch birch
  task: Take the yellow rose with two birches.
  ideas:
  - title: Building over a lawn
    words: >-
      A lawn only keeps a space warm. Any green may go on top of it later, provided that it matches
      the neighbours.
- move: place yellow rose birch birch a2
  task: Place it on a2, on top of the lawn.
- move: draw green
- move: place lawn b3
- move: ''
  task: Play your last turn as you like.
  keys: Score as much as you can. ? explains any card.
  ideas:
  - title: The village card
    words: >-
      The card in your corner scores {{ components.village_points }} if unused. Once a game, before
      you draw, you can turn it over to refresh a row, or to place that turn's green on top of any
      card.
  - title: The end
    words: >-
      Robin has emptied the green deck. That, an empty award deck or a full village makes this round
      the last. Then awards, ponds and village cards are added up. Most greens breaks a tie.
