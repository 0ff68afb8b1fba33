# The format is explained in hedgerow/help/terms.yaml.
grammar:
  '': >-
    token, tile, in pergola, meeple, marker, actual, existing, shown on, printed on, size wise, source,
    of its kind, of their kind, of that kind, somewhere to go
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
  same level: share level, one level
  frog jump: frog move, move frog
  free space: empty space, open space, empty spot, open spot
  bottom bonus: cascade bonus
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
  full space: taken space, space taken, space thats taken, space thats already taken, occupied space
  both item: both thing, two things
  bee leave: bees fly off, bees fly away
  lantern chain: lanterns in row
  UN flutter: zero flutter, 0 flutter
  swap same action: swap to same action
  jump back: revisit
  drop bottom: drops are finished, drops are done, drop finished, drops finished, drops have finished, drops done
  drop move step: drop only go down, drop go down, drop move down, drop only move down
  instead action: replace action
  on same space: on one space, on one spot
  set 3 colour: set of 3, set of three
  2 medium: extra medium
  1 tool: one of four tool, one of 4 tool, 1 of 4 tool
light:
  play: play
  sprig: sprig
  place: grow, attach, build, hang
  garden: garden, board, tableau
  piece: piece
  land: land, perch, sit, settle
minor:
  reach: reach, hit, arrive, visit
  symbol: symbol, icon, sign
  meet: meet, met
  open: open
  step: step
things:
  bee: bee, bumblebee, honeybee, bumble bee, honey bee
  butterfly: butterfly, butterflys, flutterby, moth
  ladybug: ladybug, ladybird, lady bug, lady bird, beetle, ladybeetle, ladies, ladyb
  insect: insect, bug, critter
  hollyhock: hollyhock, holly hock, stalk, holly
  magnolia: magnolia, tree, branch, magnolia tree, magnolia branch, trunk
  buttercup: buttercup, butter cup
  lavender: lavender, lav
  lavflower: lavender flower, purple flower, lavender bloom
  flower: flower, bloom, blossom
  plant: plant
  red: red
  yellow: yellow
  blue: blue
  leafcolour: green, orange, brown
  small: small, little, pink
  medium: medium, mid, med
  large: large, big, bigger
  single: single
  size: size
  bud: bud
  column: column, col
  level: level, height, tier, floor, storey, layer, lvl, row
  high: >-
    high, tall, higher, highest, taller, tallest, higher up, wide, width, upper, top level, further up, elevated
  low: low, lower, lowest, ground
  pergola: pergola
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
  jump: jump, hop, leap
  lily: lily, lilypad, lily pad, pad
  pond: pond
  drop: drop, droplet, water drop, raindrop, fall
  drip: drip, water drip, water
  cascade: cascade, waterfall, fountain, track, stream
  path: path
  pot: pot, honey pot, honeypot, jar, honey jar, honey, pot of honey, jar of honey
  threshold: threshold
  fit: fit, capacity
  share: share, occupy, occupied
  supply: supply
  slide: slide
  refill: refill, replenish, restock, recharge, refresh, reset, replaced, replace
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
pivots:
  dragonfly: dragonfly, dragon fly
  loose: >-
    loose, flying, in air, into air, homeless, unplaced, floating, stray, unlanded, hovering, fly loose,
    flying around, flying loose, fly around, fly, airborne, flying about, free flying, roam, roaming, in limbo
  flutter: flutter, insect flutter
  lantern: lantern, lamp
  twin: twin, twin lantern, doubling lantern, double lantern, copy, duplicate lantern, clone, twinning, twinned
  jumplantern: jump lantern, frog lantern
  driplantern: drip lantern, water lantern
  swaplantern: swap lantern
  double: double
  bottom: bottom, end of cascade, end of waterfall, end of track
  alone: alone, lone, lonely, solitary
  chain: chain, combo, back to back
  discard: >-
    discard, throw away, throw out, get rid, dump, bin, toss, ditch, leave game, leaves game, thrown, thrown away,
    thrown out, threw, chuck, scrap, leave the game, binned
  overjump: jump over, hop over, leap over, pass through
  under: under, underneath, beneath, below, middle of pile
  sideways: sideways, uphill, upwards
  bump: bump, kick, push, evict, knock
  reorder: rearrange, reorder, move around
  blind: blind, blindly
  stuck: stuck
  between: between
  roundup: round up
  rounddown: round down
  cleanup: cleanup, clean up
  dummy: dummy, automa
  anywhere: any distance, far, far away
implied:
  cascade: drop, drip, bottom
  drip: drop
  drop: drip, bottom
  pond: lily, frog, jump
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
  move: flutter, drip, jump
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
kinds:
  insect: bee, butterfly, ladybug
  plant: hollyhock, magnolia, buttercup, lavender, flower
  flower: buttercup, lavflower
  colour: red, yellow, blue, leafcolour
  tool: shovel, rake, trowel, hoe
  lantern: twin, jumplantern, driplantern, swaplantern
