# Every choice of both players, in order. A move with no task is the rival's.
- move: take 2
  task: Take the red hollyhock and butterfly.
  keys: The cursor is on it, so press Enter.
  ideas:
  - title: Your garden
    words: >-
      This bare plot is yours. A real game gives you {{ components.turns }} turns to fill it with
      plants and insects. This one gives you {{ turns }}.
  - title: Tools
    words: >-
      Each turn you take one of the four tools, the boxes along the top. You place its two items,
      then do the action written under it. The number on a tool is the most that its turn can score.
- move: plant red
  task: Plant the hollyhock first, so that the butterfly can land.
  keys: Enter does both.
  ideas:
  - title: Butterflies
    words: >-
      Every insect needs its own kind of plant. Butterflies land on hollyhocks, and the higher they
      sit, the more they score. The garden shows each move before you make it.
- move: leaf 1
  task: Take the green leaf, with the bee.
  keys: The arrows try the other piles.
  ideas:
  - title: Bird flight
    words: >-
      Now the tool's action. The bird fetches a leaf, and you gain the insect on it. Each different
      colour of leaf scores {{ tables.leaf_colour }}.
- move: end
  task: That is a whole turn.
  keys: Press Enter, and Robin takes one.
  ideas:
  - title: Loose insects
    words: >-
      Your bee has no flower to land on, so it flies loose above the garden. It scores nothing there,
      but you can bring it down later.
- move: take 1
- move: end
- move: take 4
  task: Take the double magnolia and lavender leaf.
  keys: A tool's number takes it too.
  ideas:
  - title: Magnolias and ladybugs
    words: >-
      Magnolia pieces join into one tree, and score more near the top. Each holds a ladybug, and
      ladybugs score more when they share a level.
- move: drip start to a
  task: Drip to the ladybug in pool A. It will land on your magnolia.
  ideas:
  - title: Water drip
    words: >-
      This action moves one of your two drops a step down the cascade, and gives you the insect there.
      A drop at the bottom earns a bonus for dragonflies, honey or insect sets.
- move: end
  task: That is your turn done.
  keys: Until you end it, u undoes a step.
- move: take 1
- move: end
- move: take 1
  task: Take the large buttercup and bee.
  ideas:
  - title: Bees
    words: >-
      Bees land on buttercups and lavender flowers, and only a full flower scores. A large buttercup
      holds two, for {{ tables.full_flowers["large"] }} points.
- move: plant large
  task: Plant the buttercup first, so that the bee can land.
  ideas:
  - title: Buttercup pairs
    words: >-
      Buttercups come in two sizes, and each pair of a small and a large one scores {{ tables.buttercup_pair }},
      with bees or without.
- move: flutter bee loose to large 1
  task: Flutter your loose bee to the buttercup.
  ideas:
  - title: Insect flutter
    words: >-
      This action moves up to two insects to free spaces. It is the only way to land a loose one,
      apart from leaves that show a flutter.
- move: end
  task: That is your turn done.
  keys: Press s whenever you forget how something scores.
- move: take 1
- move: end
- move: take 3
  task: Take the blue hollyhock and lavender leaf.
  ideas:
  - title: Hollyhocks
    words: >-
      Each colour has its own column. A level of hollyhocks scores {{ tables.hollyhock_sets[0] }} with one
      colour, {{ tables.hollyhock_sets[1] }} with two and {{ tables.hollyhock_sets[2] }} with all three.
- move: pair dragonfly
  task: Choose the dragonfly, and keep your next bees for honey.
  ideas:
  - title: Lavender
    words: >-
      Each lavender leaf scores {{ tables.lavender_leaf }}, and you now have a pair. Every pair brings a
      choice: a small dragonfly, worth {{ tables.dragonflies["small"] }}, or a flower that scores
      {{ tables.full_flowers["lavender"] }} with three bees, and nothing with fewer.
- move: jump f
  task: Jump to the butterfly on lily F.
  ideas:
  - title: Frog jump
    words: >-
      Your frog starts in your garden, and its first jump can be to any lily. An insect lily gives you
      its insect.
  - title: Dragonflies
    words: >-
      With {{ components.pond.needs["hollyhocks"] }} of the plant that a dragonfly lily asks for, you can land
      there and take its top dragonfly. A large one scores {{ tables.dragonflies["large"] }} and a medium
      {{ tables.dragonflies["medium"] }}, and they need no space.
- move: end
  task: That is your turn done.
  keys: Press v whenever you want to see Robin's garden.
- move: take 1
- move: pair dragonfly
- move: end
- move: take 3
  task: Take the large buttercup and twin lantern.
  ideas:
  - title: Lanterns
    words: >-
      A lantern works once, now or on a later turn. This one doubles an insect. Others give a second
      jump or drip, or swap your action.
- move: jump b
  task: Jump to the bee on lily B.
  keys: Only neighbours are in reach now.
- move: twin bee large 1
  task: Use the lantern, for a second bee.
- move: fill butterflies
  task: Fill the pot that scores your butterflies.
  keys: The arrows try the others.
  ideas:
  - title: Honey
    words: >-
      With {{ tables.honey_thresholds[0] }} bees on buttercups you fill a honey pot, and others at
      {{ tables.honey_thresholds[1] }} and {{ tables.honey_thresholds[2] }}. Bees on lavender don't count. A pot
      scores at the end for your butterflies, ladybugs, lanterns or leaves, as you choose.
- move: end
  task: That is your turn done.
- move: take 1
- move: end
- move: ''
  task: Play your last turn as you like.
  keys: Press ? to read about whatever the cursor is on.
  ideas:
  - title: The end
    words: >-
      When everyone has had all their turns, the gardens are scored as they stand. The numbers under
      your garden show what each part is worth so far.
