# The format is explained in hedgerow/help/terms.yaml.
idioms:
  # A card under another in a column is beside it.
  \b(under|underneath|beneath|on top of)\b(?=.* in (the|a|my) (same )?column): below
  \b(above|below) (and|or) (above|below)\b(?! (and )?left): beside
  \b(touch\w*|meet\w*) (only )?(at|on|by) (the|a|their) corners?: diagonal
  \bboth (the )?color and (the )?flower\b: both color and type
  \bmy neighbor(?=s? (board|village|grid|hand|award|turn)): an opponent
  \b(cover|replace) (my|the) village card\b: place a card on the village card
  \binstead of (the( card)?|what) (that )?(i|you) (just )?(drew|took|picked)\b.*: ''
  \bwe share (?=(\w+ )?(cards?|awards?|village|goals?)\b): 'we trade '
  \b(discard|throw away|dump|bin|ditch) my hand\b: \1 my whole hand
grammar:
  '': >-
    village green game, in village green, symbol, icon, actual, existing, visible, showing, uncovered, are down, is
    down, thats down, table of ratings, little, big, piece of, face of, printed on, pictured, depicted, there already,
    eventually
  only: alone
  villagecard cover: >-
    use cover, with cover, cover power, cover ability, cover action, declare cover, cover option, choose cover, via
    cover, flip for cover, flip to cover, call cover, does cover let, does cover allow, does cover work, can cover be,
    after cover, pick cover
  villagecard flip: >-
    flip village, turn village card, turn over village, turn over village card, turn village card over,
    use village, flip village card, use village card, use village power, use village ability, turn village,
    turn over village, spend village, flipped village, turn village over
  UN match: mismatch, clash, non matching, unmatched, mismatched
  UN flip: unflipped, unused, unspent
  UN place: unplayed, unplaced
  UN full: incomplete, unfinished, partial, half empty, partly filled
  bottom deck: under deck, under green deck, under pile, under award deck, underneath deck, beneath deck
  empty space: gap, hole, open space, free space, empty space, empty spot, empty square
  award slot: award space, award spot, award slot
  take deck: blind draw, draw blind, topdeck, top deck, take blind, mystery card off top of pile, mystery card
  same type: >-
    type in common, share type, matching type, share flower, flower in common, matching flower type, same flower
  '4 4': 4x4, 4 by 4, 4 x 4
  '3 3': 3x3, 3 by 3, 3 x 3
  full space: occupied space, taken space, occupied spot, occupied square
  '2': double
  faceup: open
  flip: use up village card
  DO villagecard cover: does cover power, is cover power
  bottom: go under, put under, goes underneath, go underneath, place under
  discard bottom: discard under
  villagecard: village power card, village over, town card, town tile, village tile, town name
  covered award: bottom award, lower award, old award, award underneath
  column: >-
    column under it, column below it, column below, column beneath it, column underneath, column under, downwards,
    vertically, downward, vertical, cards below it, cards under it, cards beneath it, spaces below it
  row: row beside it, row next to it, across, horizontally, horizontal
  flip back: unflip
  slot top: slot on top, slots at top
  beside: >-
    up down left right, up down left and right, above below left and right, above below left right, whats around it,
    what is around it, cards around it, flowers around it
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
    colors are same, color matches, color is same, color in common, share color, matching color, same shade
  different colour: colors are different, colors differ, color is different
  no refill: without replace, without replace it
  solo: solo table, solo chart, solo scale
  refill: >-
    turned up, get turned up, turn up new, flip up new, new card come out, new card appear, flip new card,
    reveal new card, deal new card
  take back: pick back, pick up again, pick back up
  villagecard faceup: face up village, village face up, village still face up, village is face up, village stay face up
  villagecard facedown: face down village, village face down, village is face down
  villagecard flip back: turn back village card, turn village card back, turn back village, turn village back
  UN flip villagecard: unflipped village, unused village, unused village card, unflipped village card
  beside villagecard: >-
    go by village card, out from village card, outward from village card, outwards from village card,
    near village card, start from village card
  no match: share nothing, nothing in common, match nothing, share neither, match neither
  award:birch-plantation: birch award
  award:oak-plantation: oak award
  deck empty: deck out, decking out
  refresh: swap cards in middle, swapping cards in middle, change cards in middle
  display: in middle of table, middle of table, cards in middle
  place take card: >-
    play one i just picked up, play i just picked up, play i just drew, play i drew, place i just drew, place i drew,
    play what i drew, play what i draw, place what i draw
  discard card take: discarded card be just drawn, discard i just drew, discard what i drew, discard i drew
  village name: market foxby, hither saxcote, lower aynesmore, middle didsbrook, newton poemoor
  covered: hidden underneath, hidden under, hidden beneath, hidden card
  take: hate draft
  count: add up
  empty space between: apart, spaces apart
  go beside: go by, sit by, be by
  opponent village: neighbors board, neighbors village, neighbors grid
  green flower: green colored flower
  public: visible to everyone, visible to all, visible to others, visible to other players
  refresh bottom: refreshed cards under
  firstplayer: >-
    start player marker, first player marker, start player token, first player token, start player card, first player
    card
  '1': single
  back hand: into hand from grid, into hand from village, into hand from board
readings:
  # "Under" an award, and the active "covered".
  \bcovered (?=award:): 'for '
  \bcovered (?=(\w+ )?(lawn|pond|structure|card|flower) with): 'cover '
  # Cover, as a noun, is the village card's power.
  \bcover (?=DO|have DO|display|total|and|count|cost|ignore|end|give)|(?<=for )cover\b(?! (award|lawn|card|pond|structure|flower|green|bad))|(?<=IF )cover(?= have| DO|$): 'villagecard cover '
  \bvillagecard villagecard\b: villagecard
  \b(villagecard|flip) turn(?= before| after): \1 flip
  # Terms that the phrases give in the wrong sense.
  \bmiddle (?=beside|match|count): 'diagonal '
  \bdiscard (?=(5|10|15) ): 'remove '
  \b(card|green|award) (I|THAT I) take (setup|start)\b: \1 remove \3
  \bflip (?=new (card|green|award)): 'refill '
  \b(village) (flip|card)\b(?<!card): villagecard \2
  \bflip (back )?village( card)?\b: villagecard flip \1
  ^((DO|CAN|MUST) (I )?)flip (?!card|new|award|green|deck|top|\d): '\1villagecard flip '
  \btop cover\b: top deck
  \b(match|than) (I )?cover$|(?<=match )(THAT )?I cover$: \1 covered
  \b(bottom|top) (left|right) middle\b(?!.*villagecard)(?<!top left middle): middle
  \baward see (?=all|only|line|row|column): 'award count '
  \b(card|green) show (?=\d): '\1 have '
  \bthere (DO )?only (\d) (card|green|award) (left )?(row|display): with \2 \3 row
light:
  card: card, tile
  place: play, plant, build, built
  village: village, grid, tableau, board, garden, layout, plot, town, play area, area
  green: green, green card
  go: sit, lie, live, stand
minor:
  middle: middle, centre, center, corner, central
  name: name
things:
  take: >-
    draw, drew, drawn, draft, pull, blind pick, fish, pick from deck, take from top, take in, pick from row,
    topdecked
  award: award, goal, objective, scoring card, prize, trophy, rosette, medal, bonus card, scorer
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
  pond: pond, lake, pool, water feature, duck pond
  structure: >-
    structure, building, gazebo, bandstand, statue, monument, struct, bench, bandstands, fountain, house, church,
    hut, folly, pavilion, shed, cottage, tower, well structure, pagoda, sundial, man made feature
  feature: feature
  type: species, suit, shape
  match: >-
    match, fit, compatible, agree, share, in common, playable, go with, go together, correspond, line up with,
    consistent with, suit each other, tally with, conform, line up, work together, accept, placeable
  hand: hand, in hand, holding
  deck: deck, pile, draw pile, draw deck, stock, draw stack, face down pile, face down stack
  row: row
  column: column, col
  line: line
  display: >-
    display, market, offer, supply, lineup, face up row, on offer, river, shop, pool of cards, card row,
    open cards, offer row, market row
  slot: slot, position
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
  mind: back out
  table: table, step, cumulative, tier
  othercolour: white, orange, pink, black
pivots:
  lawn: lawn, grass, turf, grassy, lawn card
  villagecard: village card, village tile, name card, village power, village ability, power, ability, special
  flip: flip, turn over, turn it over, turned over, turn face down, turn it face down
  refresh: >-
    refresh, wipe, reset, cycle, flush, sweep, mulligan, clear, redeal, reroll, redraw, re roll, mull, replace row,
    replace whole row, renew, swap out row, sweep away, clear out, scrub, recycle, new row
  refill: refill, replenish, restock, replacement, top up, get replaced, row replaced, card replaced
  cover: >-
    cover, cover up, on top, over, overbuild, overwrite, stack, atop, replace, over top, ontop, bury, overlap,
    overlay, cover over, go on top, build on top, pave over, lay over, build over, play over, place over, pile on,
    superimpose, upgrade, hide under, paper over, pave
  covered: >-
    covered, covered up, underneath, beneath, buried, under, card below, stacked, replaced, built over, built on
  discard: >-
    discard, throw, throw away, throw out, get rid, dump, bin, toss, ditch, trash, chuck, burn, thrown,
    thrown away, thrown out, threw, chuck away, chuck out, toss out, scrap, yeet, bin off, sack off, drop card,
    pitch, mill, junk it, throw back, chuck back, shed card, jettison, dispose, offload, cycle card, bury card
  discardpile: discard pile
  reorder: >-
    reorder, rearrange, swap around, move around, shuffle around, re order, arrange, change order, swap order,
    re arrange, rejig, reshuffle awards, switch around, switch order, reposition starting, reshuffle starting,
    resort, re sort, sort out, shuffle about, move about, swap about, switch about, juggle
  between: between
  stuck: stuck
  wild: wild, wildcard, joker, universal, neutral
  blind: blind, blindly
  outside: outside, past, beyond, expand, extend, bigger than
  short: short, cut short
  forever: forever, for ever, indefinitely
  empty: empties
  move: slide
  high: high, higher, higher up
  common: shared, communal, shared between, shared by, common to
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
  side: match, left, beside
  previous: cover, covered, refresh
  take: deck, blind
  meet: match, beside, award
  line: award
  order: reorder
kinds:
  flower: rose, petunia, lilac
  tree: oak, birch, willow
  colour: red, yellow, purple
  piece: flower, tree, pond, structure, colour, feature
  line: row, column
backwards:
  a structure brings an award: >-
    award+give|trigger|make+structure, award+make+take+structure, place+award+take|get+structure
  greens cover greens: award+cover+green|piece|lawn
