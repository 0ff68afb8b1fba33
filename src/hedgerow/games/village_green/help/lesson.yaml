# Every choice of both players, in order. A move with no task is the rival's.
- move: take red rose oak oak
  task: Take the red rose with two oaks.
  keys: The cursor is on it, so press Enter.
  ideas:
  - title: Your village
    words: >-
      You will fill these nine spaces with cards called greens. The awards along the top each score the
      column below them. The first one wants red roses.
  - title: Flowers
    words: >-
      Most greens show a flower, and beside it trees, a pond or a structure. A flower is red, yellow or
      purple, and its badge gives its type: ● rose, ▲ petunia or ◆ lilac.
  - title: Draw, then place
    words: >-
      On most turns you draw one of the Greens on the right, face up or from the deck, and then place
      any card from your Hand. A card's +2 or +4 is the most that it would score now.
- move: place red rose oak oak a1
  task: Place it on a1, under its award.
  keys: The arrows move it. Enter places it.
- move: draw green
- move: place lawn b1
- move: take yellow petunia pond
  task: Take the yellow petunia pond.
  keys: Tab tries the others. Enter takes it.
  ideas:
  - title: Ponds
    words: >-
      A pond scores {{ components.pond_points }} by itself, and the award over column b pays for ponds
      as well. Each space shows what the picked card would score there, so you never need to count.
- move: place yellow petunia pond b2
  task: Place it on b2, in the middle.
  keys: Try b1 first, with Up, to see why not there.
  ideas:
  - title: Matching
    words: >-
      Flowers side by side must share a colour or a type. A yellow petunia shares neither with a red
      rose. But diagonals don't count, and a card needn't touch any other.
- move: draw award
- move: award row 1
- move: take award oak-plantation
  task: Take the award that pays for oaks.
  ideas:
  - title: Awards
    words: >-
      Instead of a green, you can spend a turn on an award. The slots down the left score rows. Your
      top row has two oaks, and one award on offer pays for oaks.
- move: award row 1
  task: Put it on row 1, beside your oaks.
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
      Whenever you place a structure, you must take an award too, in the same turn. One of the
      face-up greens has two birches, so plan ahead for it.
- move: award row 2
  task: Put it on row 2.
  keys: The arrows try the other slots.
- move: draw green
- move: place purple petunia willow c1
- move: draw green
  task: Draw from the green deck, unseen.
  ideas:
  - title: Discarding
    words: >-
      After drawing a green you may discard a card instead of placing one, even if it would fit. Two
      of your awards now lose points for willows, so be rid of yours.
- move: discard purple rose willow willow
  task: Discard the purple rose with two willows.
  keys: In a game, the key is d.
- move: draw award
- move: award row 2
- move: draw green
  task: Draw from the green deck again.
  ideas:
  - title: Lawns
    words: >-
      You have a lawn in your hand. It has no flower, so it fits beside anything, and it still
      counts as a green.
- move: place lawn c1
  task: Place your lawn on c1.
  keys: Tab tries the other cards in your hand.
- move: draw green
- move: place purple rose pond b2
- move: take yellow petunia oak
  task: Take the yellow petunia with an oak.
  ideas:
  - title: Building over a lawn
    words: >-
      A lawn doesn't use up its space. Any green may go on top of it later, provided that it matches
      the neighbours. But a lawn can't go on top of a flower.
- move: place yellow petunia oak c1
  task: Place it on c1, on top of the lawn.
- move: refresh awards 123
- move: take award purple-roses
- move: award row 3
- move: cover
  task: Turn your village card, to Cover.
  keys: In a game, Space opens this list.
  ideas:
  - title: Refresh
    words: >-
      The village card in your corner scores {{ components.village_points }} if unused, or you can turn it
      once, before you draw. Robin just turned theirs to Refresh: the three awards went under the deck,
      and three new ones came up. Greens can be refreshed too.
  - title: Cover
    words: >-
      Its other use is Cover: that turn's green may go on top of any card, if it matches the neighbours.
      Your oak row is full, but its structure scores nothing, and two more oaks are on offer.
- move: take yellow rose oak oak
  task: Take the yellow rose with two oaks.
- move: place yellow rose oak oak b1
  task: Place it on b1, over the structure.
  keys: A covered card no longer counts.
- move: draw green
- move: place purple rose willow willow b3
- move: ''
  task: Play your last turn as you like.
  keys: v shows Robin's village, and ? any rule.
  ideas:
  - title: The end
    words: >-
      Robin has emptied the green deck. That, an empty award deck or a full village makes this round
      the last. Then awards, ponds and village cards are added up. Most greens breaks a tie.
