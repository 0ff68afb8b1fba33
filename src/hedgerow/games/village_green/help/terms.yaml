# The format is explained in hedgerow/help/terms.yaml.
grammar:
  '': >-
    village green game, in village green, symbol, icon, actual, existing, visible, showing, uncovered, are down,
    is down, thats down
  only: alone
  villagecard cover: >-
    use cover, with cover, cover power, cover ability, cover action, declare cover, cover option, choose cover, via cover,
    flip for cover, flip to cover, call cover, does cover card, does cover let, does cover allow, does cover work, can cover be, after cover, pick cover
  villagecard flip: >-
    flip village, turn village card, turn over village, turn over village card, turn village card over,
    use village, flip village card, use village card, use village power, use village ability
  UN match: mismatch, clash, non matching, unmatched, mismatched
  UN flip: unflipped, unused, unspent
  UN place: unplayed, unplaced
  UN full: incomplete, unfinished, partial, half empty, partly filled
  bottom deck: under deck, under green deck, under pile, under award deck, underneath deck, beneath deck
  empty space: gap, hole, open space, free space, empty space, empty spot, empty square
  award slot: award space, award spot, award slot
  take deck: blind draw, draw blind, topdeck, top deck, take blind
  same type: same flower
  '4 4': 4x4, 4 by 4, 4 x 4
  '3 3': 3x3, 3 by 3, 3 x 3
  full space: occupied space, taken space, occupied spot, occupied square
  '2': double
  faceup: open
  flip: use up village card
  DO villagecard cover: does cover power, is cover power
  bottom: go under, put under, goes underneath, go underneath, place under
  discard bottom: discard under
  villagecard: village power card
  covered award: bottom award, lower award, old award, award underneath
  column: >-
    column under it, column below it, column below, column beneath it, column underneath, column under, downwards,
    vertically, downward, vertical
  row: row beside it, row next to it, across, horizontally, horizontal
  flip back: unflip
  slot top: slot on top, slots at top
  beside: up down left right, up down left and right, above below left and right, above below left right
  villagecard score: village point, village card point, village bonus
  villagecard cover go: cover go
  only 1 someone: just one player, only one player, just one person
  '2 display': two face up rows
  UN beside: nothing around, nothing around it, nothing next to it, nothing near it
  diagonal match: corner match
  MUST diagonal match: corner have to match, corner need to match
  6 player: six play, 6 play
  5 player: five play, 5 play
  and award: in addition to award, as well as award
  covered pond: hidden pond
  top row: on top row
  deck empty green: run out of green, out of green
  deck empty award: run out of award
  beside any: next to anything, beside anything, next to everything
  match any: match anything, fit anything, go with anything
  same colour: >-
    both red, both yellow, both purple, theyre both red, theyre both yellow, theyre both purple, colors match,
    colors are same, color matches, color is same
  different colour: colors are different, colors differ, color is different
  no refill: without replace, without replace it
light:
  card: card, tile
  place: play, plant, build, built
  village: village, grid, tableau, board, garden
  green: green
  go: sit, lie, live, stand
minor:
  middle: middle, centre, center, corner
  name: name
things:
  take: draw, drew, drawn, draft, pull, blind pick, fish, pick from deck, take from top
  award: award, goal, objective, scoring card, prize, trophy
  flower: flower
  rose: rose
  petunia: petunia
  lilac: lilac, lily
  red: red
  yellow: yellow
  purple: purple, blue, violet
  tree: tree
  oak: oak
  birch: birch
  willow: willow
  pond: pond, lake
  structure: >-
    structure, building, gazebo, bandstand, statue, monument, struct, bench, bandstands, fountain, house, church,
    hut
  feature: feature
  type: species, suit, shape
  match: >-
    match, fit, compatible, agree, share, in common, playable, go with, go together, correspond, line up with,
    consistent with
  hand: hand, in hand, holding
  deck: deck, pile, draw pile, draw deck
  row: row
  column: column, col
  line: line
  display: display, market, offer, supply, lineup, face up row, on offer
  slot: slot
  side: side, edge, direction
  deal: deal, dealt
  bottom: bottom
  pair: pair
  trio: trio, triple, triplet
  circle: circle
  triangle: triangle
  diamond: diamond
  water: water
  above: above, below, up down, up and down
  mind: change mind, back out
  table: table, step, cumulative, tier
pivots:
  lawn: lawn, grass
  villagecard: village card, village tile, name card, village power, village ability, power, ability, special
  flip: flip, turn over, turn it over, turned over, turn face down, turn it face down
  refresh: >-
    refresh, wipe, reset, cycle, flush, sweep, mulligan, clear, redeal, reroll, redraw, re roll, mull, replace row,
    replace whole row
  refill: refill, replenish, restock, replacement, top up, get replaced, row replaced, card replaced
  cover: >-
    cover, cover up, on top, over, overbuild, overwrite, stack, atop, replace, over top, ontop, bury, overlap,
    overlay, cover over, go on top, build on top, pave over
  covered: >-
    covered, covered up, underneath, beneath, buried, under, card below, stacked, replaced, built over, built on
  discard: >-
    discard, throw, throw away, throw out, get rid, dump, bin, toss, ditch, trash, chuck, burn, thrown,
    thrown away, thrown out, threw, chuck away, chuck out, toss out, scrap, yeet, bin off, sack off, drop card,
    pitch, mill
  discardpile: discard pile
  reorder: >-
    reorder, rearrange, swap around, move around, shuffle around, re order, arrange, change order, swap order,
    re arrange, rejig, reshuffle awards, switch around, switch order, reposition starting
  between: between
  stuck: stuck
  wild: wild, wildcard, joker
  blind: blind, blindly
  outside: outside
  short: short, cut short
  forever: forever, for ever, indefinitely
  empty: empties
implied:
  flip: villagecard, refresh
  villagecard: refresh
  flower: match, beside
  slot: award
  action: take, discard
  hand: discard
  space: empty, beside, match, cover, anywhere, full, fill
  row: refresh, refill, faceup, display
  display: refresh, refill, faceup, row
  faceup: refresh, refill, display
  top: deck, cover
  side: match, left
  previous: cover, covered, refresh
  take: deck, blind
kinds:
  flower: rose, petunia, lilac
  tree: oak, birch, willow
  colour: red, yellow, purple
  piece: flower, tree, pond, structure, colour, feature
  line: row, column
