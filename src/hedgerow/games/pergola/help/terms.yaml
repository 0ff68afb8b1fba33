# The format is explained in hedgerow/help/terms.yaml.
idioms:
  # "Is a full flower 4 for its bees?" gives points.
  ^((so )?(is|are) (?!there|we|it\b|i\b|the game).* \d+)(?= (each|apiece|per|for)\b): \1 points
  \b(play|playing|does|is) pergola\b: \1 game
  \bfinish(es|ed|ing)?(?= (a|my|the) (lavender )?(pair|set|level|flower|row)): complete
  \b(two|2|both|a|my) markers?\b(?=.*(waterfall|cascade)): \1 drop
  \boff (of )?(?=(a|the|my) bottom): 'from '
  \b(twin|copy|double) (a|my|another) lantern\b: \1 an item that is a lantern
  \bswap (?=(a|my|another) lantern\b): 'trade '
grammar:
  '': >-
    token, tile, in pergola, meeple, marker, actual, existing, shown on, printed on, size wise, source, of its kind,
    of their kind, of that kind, somewhere to go, counter, cube, disc, wooden, cardboard, pictured, depicted, printed,
    across, little old, own little
  small buttercup: pink flower, pink buttercup, small flower
  large buttercup: blue buttercup, large flower, big flower
  UN full: partly, partially, half, incomplete, half full, partial, half filled, partly filled, partially filled, partly full, part filled
  UN pair: unpaired, unmatched, odd, spare
  UN use: unused, unspent
  1 lavender: single lavender
  1 hollyhock: single hollyhock
  1 buttercup: single buttercup
  1 bee: single bee
  1 ladybug: single ladybug
  1 colour: single color
  lavender sprig: lavender leaf, lavender leaves
  same level: share level, one level, same row, same height, one row
  frog jump: frog move, move frog
  free space: empty space, open space, empty spot, open spot
  bottom bonus: cascade bonus, waterfall bonus, track bonus
  leaf pot: leaves pot, leaf honey pot, leaves honey pot
  overjump space: skip space, skip step, skip row
  overjump lily: skip lily, skip over lily, skip pad
  swap action: different action, another action, other action
  dragonfly lily: dragonfly space, dragonfly spot
  pot bottom: honey space, honey spot, honey bonus, honey pot space
  dragonfly bottom: dragonfly bonus, dragonfly bottom space, dragonflies space
  UN bottom: halfway, half way, partway, midway, part way
  slide right: slide right, move right, shift right, slide to right, move to right, shift to right
  slide left: slide left, move left, shift left, slide to left, move to left, shift to left
  fill level: finish level, finish magnolia level, finish flower, finish row
  swaplantern CAN: swap let
  swaplantern: with swap, swap one, swap into
  use swaplantern: use swap
  drop sideways: >-
    drop go back up, drop back up, drop move back up, water go back up, drop go up, drop move up, drop go upwards,
    drop up
  lavender pair: lavender bonus, lavender reward
  same cascade: one cascade
  full space: >-
    taken space, space taken, space thats taken, space thats already taken, occupied space, that already has one,
    which already has one, already occupied, already taken space
  both item: both thing, two things
  bee leave: bees fly off, bees fly away
  lantern chain: lanterns in row
  UN flutter: zero flutter, 0 flutter
  swap same action: swap to same action
  jump back: revisit
  drop bottom: >-
    drops are finished, drops are done, drop finished, drops finished, drops have finished, drops done, drops are
    maxed out, drops are maxed, drops are all way down, drop all way down
  drop move step: drop only go down, drop go down, drop move down, drop only move down
  instead action: replace action
  on same space: on one space, on one spot
  set 3 colour: set of 3, set of three
  2 medium: extra medium
  1 tool: one of four tool, one of 4 tool, 1 of 4 tool
  any buttercup: >-
    both sizes of buttercup, either size of buttercup, any size of buttercup, any size buttercup,
    both kinds of buttercup, both types of buttercup, both buttercup sizes
  loose: >-
    not landed, have not landed, has not landed, never landed, not land yet, not on plant, not on flower,
    not on any plant, still flying, without home, no home
  swaplantern instead: swap replace, swap lantern replace
  drop share space step: drops share space halfway, drops share space partway, drops share space midway
  same space step: same space halfway, same space partway, same space midway, same spot halfway, same space on way
  overjump: skip over
  2 magnolia separately: >-
    two magnolia trees, 2 magnolia trees, second magnolia tree, two trees, second tree, another tree,
    another magnolia tree, new magnolia tree
  total: add up, accumulate, cumulative, carry over between games
  club: across games, over several games, over multiple games, between games, series, point club, points club
  facedown: flip over, flipped, turned over, turn over, flip down, flip face down
  back faceup: flip back, turn back, flip up again, unflip, relight
  opponent frog: >-
    someone else is on, another player is on, opponent is on, someone is on, other frog is on,
    someone else is already on, someone is already on, someone else is sitting on
  birdhouse leaf: bird leaves, bird leaf, autumn leaves, autumn leaf
  place item: enrich, enrichment, enrich step
  tool: tool row, row of tools, tool market, tool display, market, tool line
  back tool: tool back in row
  item: picture, pictures
  '3 colour': rainbow
  drop move: drop slide, slide drop
  frog jump anywhere: leap right across, jump right across
  anywhere: right across, all way across, other side of pond
  meet: meet requirement, meeting requirement, meet its requirement
  lavender dragonfly: lavender requirement
  bottom space: bottom waterfall spot, bottom waterfall space
  '6 side': hexes shaped, hexagonal, hexagon, six sided
  '6 side lily': lily pads hexes, lilies hexes, pads hexes
readings:
  # Terms that the phrases give in the wrong sense.
  \bdrop (?=under|back|\d+( bee| after|$)): 'less '
  \bswap (?=give|sameturn|get)|(?<=\d )swap\b|(?<=use )swap(?= ,|$): 'swaplantern '
  \b(butterfly|ladybug|bee|insect) jump\b: \1 move
  \bgive (no|UN) pair\b: give
  \bsmall (?=shovel|rake|trowel|hoe|tool|cascade|frog|lantern|pot|drop|bee|ladybug|butterfly|insect|garden|bird): ''
  \bplace (?=(\d )?(swaplantern|twin|jumplantern|driplantern) ): 'use '
  \bplant (?=hollyhock|magnolia|buttercup|lavender): 'place '
  \blimit (?=lavflower|(large |small )?buttercup (DO )?\d): 'full '
  # A lantern that gives another jump, drip or action is of that kind.
  ^(?!.*(twin|\wlantern))(?=.*\b(again|2|another|more)\b)(.*\b(jump|frog)\b.*)\b(with|use|from|have) lantern: \3\5 jumplantern
  ^(?!.*(twin|\wlantern))(?=.*\b(again|2|another|more|both)\b)(.*\b(drip|drop)\b.*)\b(with|use|from|have) lantern: \3\5 driplantern
  ^(?!.*(twin|\wlantern))(.*)\blantern (?=(take |choose |DO )?swap action): '\2swaplantern '
  # The second player to arrive, the row of tools, and the biggest or highest.
  \b2 player (?=(take|get|reach|land|jump) .*(dragonfly|medium)): 'later '
  (?<!same )\blevel (?=slide|refill): 'tool '
  \bmost (?=dragonfly (score|DO \d|points)): 'large '
  \bmost (?=level|magnolia|hollyhock|column|bud|space|piece): 'high '
  \bsame flutter (?=again): 'same insect flutter '
light:
  play: play
  sprig: sprig
  place: grow, attach, build, hang, plant it, sow, extend, sprout
  garden: garden, board, tableau, grid, play area, area
  piece: piece
  land: land, perch, sit, settle, alight, rest, roost
minor:
  reach: reach, hit, arrive, visit, get down to, make it to, touch down
  symbol: symbol, icon, sign
  open: open
  step: step
  goal: goal
  space: slot
things:
  bee: bee, bumblebee, honeybee, bumble bee, honey bee
  butterfly: butterfly, butterflys, flutterby, moth
  ladybug: ladybug, ladybird, lady bug, lady bird, beetle, ladybeetle, ladies, ladyb, lady beetle, ladybirds
  insect: insect, bug, critter, creature, beastie, creepy crawly, minibeast
  hollyhock: hollyhock, holly hock, stalk, holly, hock, stem
  magnolia: magnolia, tree, branch, magnolia tree, magnolia branch, trunk, bough, limb, twig
  buttercup: buttercup, butter cup
  lavender: lavender, lav
  lavflower: lavender flower, purple flower, lavender bloom
  flower: flower, bloom, blossom
  plant: plant
  red: red
  yellow: yellow
  blue: blue
  leafcolour: green, orange, brown
  small: small, little, pink, smaller, smallest, tiny, mini
  medium: medium, mid, med, middle sized, medium sized, mid sized
  large: large, big, bigger, biggest, largest, larger
  single: single
  size: size
  bud: bud, tip, growth point, node, shoot
  column: column, col
  level: level, height, tier, floor, storey, layer, lvl, row
  high: >-
    high, tall, higher, highest, taller, tallest, higher up, wide, width, upper, top level, further up, elevated,
    topmost, uppermost, tippy top
  low: low, lower, lowest, ground, lower down, bottommost, first floor
  pergola: pergola, trellis, arbor
  pair: pair, couple, partner
  set: set
  tool: tool, shovel tile, tool tile
  shovel: shovel, spade
  rake: rake
  trowel: trowel
  hoe: hoe
  item: item
  take: draw, drew, drawn, catch
  leaf: leaf, leaves
  pile: pile, deck, stack
  bird: bird, bird flight, flight
  birdhouse: birdhouse, bird house, nest
  frog: frog, froggy, toad, froggie
  jump: jump, hop, leap, bounce, frog action
  lily: lily, lilypad, lily pad, pad, hex
  pond: pond
  drop: drop, droplet, water drop, raindrop, fall
  drip: drip, water drip, water
  cascade: cascade, waterfall, fountain, track, stream, water track, water feature, water board
  path: path, route, lane, channel, line, arrow
  pot: pot, honey pot, honeypot, jar, honey jar, honey, pot of honey, jar of honey, hive, honey bonus pot
  threshold: threshold, milestone, mark, trigger point
  fit: fit, capacity, accommodate, house
  share: share, occupy, occupied
  supply: supply, stock, bank of, general supply
  slide: slide, shuffle down, shuffle over
  refill: refill, replenish, restock, recharge, refresh, reset, replaced, replace, wipe
  next: upcoming, coming up
  rightmost: rightmost, right most, far right
  leftmost: leftmost, left most, far left
  club: club, campaign
  achievement: achievement
  split: split, spread
  gardened: gardened, gardening, work in garden
  match: match
  ontop: on top
  type: requirement
  see: visible
  card: card, hand, objective card, objective, goal card, mission
  side: side
  balanced: balanced, symmetrical, symmetric, even on both sides
pivots:
  dragonfly: dragonfly, dragon fly
  loose: >-
    loose, flying, in air, into air, homeless, unplaced, floating, stray, unlanded, hovering, fly loose,
    flying around, flying loose, fly around, fly, airborne, flying about, free flying, roam, roaming, in limbo,
    adrift, buzzing, buzzing around, unhoused, wandering, unseated, unassigned, spare insect
  flutter: flutter, insect flutter
  lantern: lantern, lamp
  twin: twin, twin lantern, doubling lantern, double lantern, copy, duplicate lantern, clone, twinning, twinned
  jumplantern: jump lantern, frog lantern
  driplantern: drip lantern, water lantern
  swaplantern: swap lantern
  double: double
  bottom: bottom, end of cascade, end of waterfall, end of track
  alone: alone, lone, lonely, solitary, on its lonesome, isolated
  chain: >-
    chain, combo, back to back, in succession, one after another, one after other, consecutively, consecutive,
    string together, daisy chain
  discard: >-
    discard, throw away, throw out, get rid, dump, bin, toss, ditch, leave game, leaves game, thrown, thrown away,
    thrown out, threw, chuck, scrap, leave the game, binned, burn
  overjump: jump over, hop over, leap over, pass through
  under: under, underneath, beneath, below, middle of pile
  sideways: sideways, uphill, upwards, upstream, climb, laterally, across cascade
  bump: bump, kick, push, evict, knock, displace, shove off, oust, boot
  reorder: rearrange, reorder, move around
  blind: blind, blindly
  stuck: stuck
  between: between
  roundup: round up
  rounddown: round down
  cleanup: cleanup, clean up
  anywhere: any distance, far, far away
implied:
  cascade: drop, drip, bottom, step
  drip: drop
  drop: drip, bottom
  pond: lily, frog, jump, dragonfly
  frog: jump, lily, jumplantern
  jump: frog, lily
  lily: frog, jump, pond
  magnolia: bud
  hollyhock: column
  bird: leaf
  birdhouse: leaf
  pile: leaf
  action: jump, drip, bird, flutter, swaplantern
  insect: flutter, loose, twin
  move: flutter, drip, jump, frog
  bonus: bottom, pot, achievement
  space: bottom, land, bud
  tool: item
  level: high
  lantern: twin, jumplantern, driplantern, swaplantern
  take: dragonfly, tool, leaf
  full: fill
  fill: full
  left: slide
  reach: bottom, threshold
  work: twin, jumplantern, driplantern, swaplantern
  meet: dragonfly
  type: meet
  piece: magnolia, hollyhock
  split: pile
  step: cascade
kinds:
  insect: bee, butterfly, ladybug
  plant: hollyhock, magnolia, buttercup, lavender, flower
  flower: buttercup, lavflower
  colour: red, yellow, blue, leafcolour
  tool: shovel, rake, trowel, hoe
  lantern: twin, jumplantern, driplantern, swaplantern
backwards:
  insects land on plants: plant+on+insect
  frogs jump to lilies: lily+on|jump+frog, lily+on+same+frog
  bees make honey: pot+make+bee
