# The format is explained in hedgerow/help/faq.yaml.
synonyms:
  '': card, village green game, in village green
  solo: alone
  lilac: lily, lilies
  purple: blue, violet
  lawn: grass
  pond: lake, water feature
  structure: building, gazebo, bandstand, statue, monument, bench
  award: goal, objective, scoring card, prize, trophy, purple card
  villagecard: village card, village name card, village tile, name card, village power, village ability, village s power, my power
  villagecard flip: >-
    flip my village, flip the village, flip your village, turn my village card over, turn over my village card,
    turn the village card over, turn over the village card, use my village card, use the village card, use your village card,
    use my village, use the village
  flip: turn over, turned face down, spend, spent
  power: ability, special
  cover: >-
    on top, on top of, over, overbuild, build over, go over, overwrite, stack, atop, overlay, play over, place over, replace, cover up
  covered: underneath, beneath, buried, under, below it, card below
  bottom deck: under the deck, under its deck, under the green deck, under the pile
  refresh: wipe, reset, cycle, flush, sweep, mulligan, clear, redeal, reroll
  refill: replenish, restock, replacement, top up
  discard: throw, throw away, throw out, get rid of, dump, bin, toss, ditch, trash
  deck: pile, draw pile, draw deck
  display: market, offer row, face up row, supply, lineup, tableau row
  draw: drew, drawn, take, took, taken, grab, pick up, draft
  place: play, plant, build, built
  match: fit, share, compatible, clash, agree
  village: grid, tableau, board, garden
  type: species, suit, variety of flower
  empty: gap, hole, open space, free space
  full: complete, fill, filled up
  reorder: order my, swap around
  remove: leave out, left out, take out, taken out, set aside, put away, back in the box, exclude
  pass: skip my turn, skip a turn, skip your turn, do nothing, skip turn
  line: row or column, column or row, row and column, across or down
  rating: rank, title, result, grade, band, tier
  howmany player: player count
  wild: wildcard, wild card, joker
  aim: the goal, the objective
  last turn: last go
  diagonal: corners
broader:
  flower: rose, petunia, lilac
  tree: oak, birch, willow
  colour: red, yellow, purple
  green: pond, structure, flower
  line: row, column
pages:
  overview:
  - ask: What is the aim of the game? How do you play? What is the object of the game? What is the game about?
    say: Each turn, draw and place either a green or an award. Awards score the greens in their row or column, and the most points wins.
    at: You fill a
  - ask: What is a green card? What are greens? What is on a green?
    say: A green is a lawn, or a flower with a pond, a structure or trees. Greens go on your nine green spaces, where awards score them.
    at: You fill a
    does: >-
      green piece have|on all|lawn? !award !score !tree !pond !structure,
      lawn|pond|structure|tree count green card? !award !score !empty !covered !tie !tiebreak !end !flower
  - ask: What is an award? What are awards for? What do awards do?
    say: An award is a scoring card. It lies along the top or the left of your village, and scores the three greens of its column or row.
    at: You fill a
  set-up:
  - ask: How many players can play? What is the most players? What is the player limit? Can five people play? Does the game work with two players? Can six people play?
    say: The game is for {{ PLAYER_COUNTS[0] }} to {{ PLAYER_COUNTS[-1] }} players.
    may: P1..5 !remove|take|deal|score, solo there|go game?
    never: P6.., orless|limit P6..
    does: limit|orless P5 !remove, 1 P5 orless?, 2 P5 orless?, work P2..5
  - ask: How do we set up the game? What does everyone start with? What is dealt at the start?
    say: >-
      Turn up {{ ROW }} greens and {{ ROW }} awards. Each player gets a village card, {{ STARTING_AWARDS }} face-up awards along the top
      and a secret hand of {{ HAND }} greens.
    at: Give everyone
    does: >-
      start|setup|deal ={{ HAND }} card|green|hand everyone? !award !display !row !remove,
      everyone villagecard get|have|start|deal own?, start|setup villagecard faceup, start|setup|deal hand secret,
      shuffle deck both|2|setup|start|separately|award? !empty !refresh !discard !and !after,
      everyone own|separately village place|have|get own|separately?, green deck separately award deck?
    never: >-
      start|setup villagecard facedown, start|setup green|card|lawn on village, choose start+hand, dice there|use|turn?,
      money there|use|cost|card|take?, team place?, there take start+hand,
      award and green shuffle !separately !both !each, firstplayer less|more card get|deal?,
      start with lawn|pond|structure village|on? !hand !place
  - ask: How many cards are removed at set-up? How many greens and awards do we remove for each number of players?
    say: >-
      Greens and awards removed unseen, by players:
      {% for n in PLAYER_COUNTS %}{{ n }}: {{ components.removed[n]|join(" and ") if components.removed[n]|sum else "none" }}{{ "." if loop.last else "; " }}{% endfor %}
    at: Greens out
    does: >-
      remove card|green|award setup|start|before shuffle|random? !P1..5 !solo !see|show|secret !village,
      remove card first P2..4 there|only?, back remove card game place? !deck
  - ask: How many cards are removed with two players? What is the set-up for two players? How many greens and awards are in the decks in a two-player game?
    say: With two players, remove {{ catalogue.removed(components, 2) }}.
    at: Greens out
    must: >-
      {{ referee.removal_claims(components, 2, true) }}
    never: >-
      {{ referee.removal_claims(components, 2, false) }}
  - ask: How many cards are removed with three players? What is the set-up for three players? How many greens and awards are in the decks in a three-player game?
    say: With three players, remove {{ catalogue.removed(components, 3) }}.
    at: Greens out
    must: >-
      {{ referee.removal_claims(components, 3, true) }}
    never: >-
      {{ referee.removal_claims(components, 3, false) }}
  - ask: How many cards are removed with four players? What is the set-up for four players? Do we remove greens or awards in a four-player game?
    say: With four players, remove {{ catalogue.removed(components, 4) }}.
    at: Greens out
    must: >-
      {{ referee.removal_claims(components, 4, true) }}
    never: >-
      {{ referee.removal_claims(components, 4, false) }}
  - ask: How many cards are removed with five players? What is the set-up for five players? Do we remove greens or awards in a five-player game?
    say: With five players, remove {{ catalogue.removed(components, 5) }}.
    at: Greens out
    must: >-
      {{ referee.removal_claims(components, 5, true) }}
    never: >-
      {{ referee.removal_claims(components, 5, false) }}
  - ask: Are the removed cards secret? Are the removed cards random? Can we look at the removed cards? Do we see which cards are removed at set-up?
    say: Shuffle first, and put them away unseen.
    at: away unseen
    never: see|show|public|faceup remove setup|start|before?
    must: remove secret|random|facedown|blind setup|start?
  - ask: Who goes first? How do we choose the first player? Who gets the start player card? Which way does play go round? Does the first player change each round? Does the first player get more turns? Does the start player card move?
    say: Whoever last watered a plant goes first, or draw lots. Play goes round from them, and everyone has the same number of turns.
    at: watered a plant
    words: clockwise, turn order
    does: >-
      water firstplayer|start|first last?, firstplayer random choose?, round|go from firstplayer place|go|round?,
      firstplayer keep|stay all game card|display?, firstplayer stay same
    never: >-
      firstplayer swap|move|pass round|turn|card, firstplayer more turn, firstplayer bonus|score more?,
      youngest firstplayer|start|first, youngest firstplayer matter, turn order swap|different between|round|each|turn?,
      turn order matter card|choose|take|score?, firstplayer swap !award
  - ask: How many awards do I start with? Where do my starting awards go? How many awards are dealt at set-up? Are my starting awards face up? Are the starting awards dealt at random? Can my starting awards go down the left side, on rows? Do I choose my starting awards?
    say: You are dealt {{ STARTING_AWARDS }} awards. They go face up along the top, one over each column.
    at: to the right of that card
    does: >-
      start|setup|deal award ={{ STARTING_AWARDS }} everyone? !display !reorder|swap|move,
      start|setup|deal award faceup|public|random|top|column ={{ STARTING_AWARDS }},
      start|setup|deal award faceup|public|random|top|column 3?,
      first+3+award top|column go|place|faceup? !reorder !swap !move,
      start with award !0.. !left !side !row !hand !secret !facedown, get award setup
    never: >-
      start|setup|deal award left|side|row|facedown|secret|hand 3? !reorder|swap|move|cover, choose+start>award 3?,
      start|setup 4..+award
  - ask: When can I reorder my starting awards? Can I reorder my starting awards? Can I rearrange my three starting awards? Can I swap or change the order of the awards that I was dealt? Must I keep my starting awards in the order dealt?
    say: You may reorder your starting awards among the top slots (press o), once, before anything else on your first turn. It isn't your action.
    at: shuffle your starting awards
    flag: Ruling
    may: >-
      reorder|swap|move|shuffle start|setup|deal award 3|once|first|before|action|order? !cost,
      reorder|swap|move award first+turn 3|once|before|action|start|deal|order?,
      reorder|swap|move first+3+award before|first|once|start? !2 !after !later
    needless: keep|stay start|deal award order same|3?
    never: >-
      reorder|swap|move start|deal award again|later|anytime|after|2 first|3?,
      reorder start|deal award action|cost count|turn? !before !first,
      take|place|action>before>reorder award first|start|deal?, reorder|swap|move award 2..+turn start|first|deal|3?,
      reorder|swap|move award after first+turn start|deal|3?, move|reorder|swap start award row|left|side slot|reorder?,
      shuffle|reorder top award anytime|later
    does: reorder start|deal award only once|first before|3?
  - ask: How big is my village? What size is the grid? How many green spaces are there? What is the layout of a village? Where does the village card go? Can I place a green outside the 3x3 grid?
    say: 'A village is 4 by 4: the village card at top left, three award slots along the top, three down the left, and nine green spaces (3 by 3).'
    at: top left corner
    words: 4x4
    does: >-
      village|green 3 3 space?, village 4 4, village|there|green =9 space !end !fill !full !empty !award !score,
      villagecard top left middle?, village limit 3 3 green|card|space?
    never: >-
      outside green|card|village 3?, 4..+line, line 4..+card|green, place 10..+card|green, green|flower 4 4 space?,
      green|flower 4 4 space?, village 5..9 5..9, village 2 2, line more than 3 green|card|space|make?,
      villagecard count 9 space green?, village outside 3|4|9|space?, top left middle hold|have green|card !villagecard
  - ask: How many cards are face up in the rows? How many cards are in the display? How many greens and awards do we turn up?
    say: There are two face-up rows, of {{ ROW }} greens and {{ ROW }} awards.
    at: Beside each deck
    does: >-
      display|faceup ={{ ROW }} card|green|award row|setup|start? !refresh !deal !hand,
      there 2 display|row faceup? !village !award !green !card, display|row|deck common everyone|faceup|opponent?
  turn:
  - ask: What can I do on my turn? What are the actions? How does a turn work? How many actions do I get? What are my options? Do I take a green or an award?
    say: 'You take one action: draw a green and then place or discard one from your hand, or draw an award and place it.'
    at: Pick any card
    does: >-
      =1 action turn only? !villagecard !refresh, only 1 action
  - ask: Can I take an award instead of a green? Can I take an award every turn? Can I take an award on my first turn? Must I take a green every turn? Do I have to take any awards? Must I fill all my award slots? Does taking an award cost a card from my hand?
    say: Each turn you choose freely between the green action and the award action. An award costs only the turn, and slots may stay empty.
    at: Put it in any
    may: >-
      take award instead green !bonus !free !structure, take+award all|first|any|each turn !green !card,
      take+award action? !and !hand !structure !blind !deck !green, take+green action? !award !deck !blind !hand,
      empty award slot leave|stay|keep? !score !negative !cover !end, get award instead green,
      take award|green hand|village full !solo !end, take+award no+match sameturn|have|hand|card|green? !solo
    needless: >-
      take green all|each turn, fill|full|use award slot all|6? !end !cover !first !before,
      structure+take+award !place !after !get !give !bonus !free !deck !row !display !slot !cover !hand !later !no
    never: >-
      take award cost|discard card|green hand?,
      take green|card award+action take|after|refill? !row !display !faceup !instead !or !structure !villagecard !refresh, take+award free+action
    does: >-
      take+award cost|count turn|action all?, line have|with|leave no+award !score !negative !pond,
      take award|green|card successive, leave slot empty left|side|all|game? !score !negative,
      all game no+take award go?
  - ask: How many cards can I place in a turn? How many cards do I draw? Can I take a green and an award in the same turn? Can I do both actions? Can I take a card and an award? Do I get two actions? Can I place two greens in one turn? Can I play two cards at once? Can I draw two cards in a turn?
    say: A turn is one action, with one card drawn and one placed. Only a structure adds an award to a green action.
    at: If you placed a
    never: >-
      take|get>green|card>and>award sameturn|both? !structure !start !deal !remove,
      take|get>award>and>green|card sameturn|both? !structure, both|2..+action sameturn|take?,
      place+2..|several card|green sameturn|turn|immediately, place 2..|several card|green sameturn,
      take 2..|several card|green|award sameturn|turn|immediately !structure, take+2..|several card|green|award,
      take award green sameturn both? !structure, place+all hand|3 sameturn|immediately?,
      award+action green+action sameturn|both|and, take+2..|several keep 1,
      take award place green !structure !instead !or !before !after !on !line !slot,
      take green|card award no+structure before|and|sameturn?,
      place+2..+card|green !beside !match !on !cover !line !same !space !score !award !piece !end !lawn,
      take card|green and award all|each|and turn !structure !or, place+2..+card|green both+match,
      take+2..|several+piece|lawn !award
    does: only place 1 card|green turn|sameturn
  - ask: Can I play a different card from my hand? Can I place the green I just drew immediately? Can I keep the green I drew and play another? Must I place the card that I just drew? Do I have to play the green that I took? Must I use the card that I drew?
    say: The green that you draw joins your hand. Then place or discard any one card of your hand, new or old.
    at: new or old
    needless: >-
      place|use card|green>take same|immediately? !before !after !no !first !award !structure !hand, place+take+card
    may: >-
      place different|another|any card|green hand take|instead|than|after? !award,
      keep card|green take place another|different|instead|previous|hand? !award,
      place card|green take immediately|sameturn same? !award,
      place card|green from+hand instead|another|different? !no !before !first, place any card hand,
      take faceup|display|deck|row place different|another card|green hand|green|card? !award,
      place card|green hand start|previous !award !no !first !before, place card|green deal setup|start|hand? !award,
      take faceup|display|deck|green before place different|another green|card? !award,
      place+card|green|piece|lawn later !award !on !cover !refresh !take !discard
    does: >-
      take green|card go|place hand first? !award !before !no !from,
      keep|later+card|green|piece|lawn hand|later? !award !take !refresh !all !2.. !discard !cover !faceup !secret,
      keep card|green all game hand? !villagecard
  - ask: Do I draw first or place first? Do I draw before or after playing a card? When do I draw? When do I refill my hand? Do I draw back up at the end of my turn? Must I draw before I place? Do I have to draw a card? Can I place a card before drawing? Can I play from my hand without drawing? Can I place first and then draw? Can I discard before drawing?
    say: Always draw first, and then place or discard. You don't draw again afterwards.
    at: into your hand
    never: >-
      place|discard>before>take hand|first?, place|discard>no+take hand|first?,
      place|discard+first>take hand|before?, take turnend back|hand|3?, refill hand after|turnend place|3|back?,
      place hand instead+take, place hand no+take, take back after place orless|3|hand?
    must: >-
      take>before>place|discard first|hand?, take+first place|discard|before|hand? !turn !award,
      take card|green action? !discard !see !award !green !deck !row !display !faceup !blind !hand !place !use,
      take !award !green !card !deck !row !display !faceup !blind !hand !place !use !turn !action !back !discard !villagecard !score !opponent !piece !lawn !solo 
  - ask: When does a player pass? What if I have no action at all? Must I take an action every turn? Can I pass? Can I skip my turn? Can I just do nothing?
    say: You pass only if neither action has a card left to draw. To stand still, draw a green and discard one.
    at: you pass
    flag: Ruling
    never: pass bad? !no !stuck !empty !firstplayer, pass purpose|instead no+take|place|action?
    must: take action all|each turn
    does: pass no action|take|move only|left|available|both? !purpose, pass both|all empty deck|row|display only?
  - ask: What if there are no cards left to draw? Can I take an action with nothing to draw? Can I take the green action if there are no greens left to draw? Can I play from my hand when the deck and row are both empty?
    say: An action needs a card to draw, in its row or its deck. Take the other action, or pass if that has none either.
    at: you pass
    flag: Ruling
    never: >-
      action no take left?, place hand deck row|display empty both?, green action no green left|take?,
      award action|take deck row|display empty both|available|and? !structure !end,
      green action|take deck row|display empty both|available|and? !end
  drawing:
  - ask: Where do I draw cards from? Can I draw blind from the deck? Can I take the top card of the deck instead of a face-up one? Can I draw a random card? Can I draw an award from the deck? Can I draw from the deck? Can I draw a face-down card? Must I take a face-up card? Do I have to draw from the row?
    say: For a green or an award, take either a face-up card or the top card of that deck, unseen.
    at: each have a deck
    may: >-
      take deck top|blind|random|facedown|secret|instead|faceup|display|row|award|hand? !empty !see !end !last,
      take blind|facedown|random award|instead|faceup|display|row?,
      take faceup|display|row award|instead|deck|hand? !empty !refill !refresh, take deck no+see top|first|award?,
      take top green|award|card no+see|blind, choose between faceup|display|row deck award?
    never: >-
      only take faceup|display|row|deck award? !empty, take bottom deck,
      take faceup|display|row and deck 1|sameturn|both award? !empty !structure !refill,
      cost take card|green|award row|display|more|deck? !turn !action !villagecard
    does: >-
      take card|green|award block opponent purpose|display|row?, take card|green|award block someone,
      take card|green row|display|deck no+match hand|have? !solo !place !discard !award
    needless: take same row|display|deck all|each turn, villagecard take deck flip|from? !refresh !cover !before !after
  - ask: Can I look at the top of the deck before I choose? Can I look through the deck? Can I put back a card that I drew from the deck?
    say: The decks are face down. You see the top card only once you have drawn it, and then it is yours.
    at: each have a deck
    never: >-
      see deck top|before|take|choose|first|award? !bottom !refresh, back take deck card !award,
      deck faceup|public !take !discard !refresh !refill !empty,
      see top award|green|card before|first take|choose? !faceup !display !row, refresh see deck
    does: deck facedown award? !discard !take !empty !end, deck secret !take !award !keep
  - ask: When is the row refilled? When do we replace a face-up card that was taken? Is the display refilled before or after I place? Is the row refilled immediately? Do I see the new card before I place? Is the row refilled at the end of the turn?
    say: A card taken from a row is replaced from its deck at once, before you place anything.
    at: fills the gap
    must: >-
      refill|cover row|display|faceup immediately take|after|deck|award? !place,
      refill>before>place row|display|faceup|take|immediately|award?,
      refill row|display|faceup|take deck|after|award? !atend !empty !no !place !later !turnend !hand !discard,
      refill immediately take|after|award?, empty space row|display full|fill immediately
    does: >-
      see>before>place new|refill card, refill>before>place new|card|take?, refill new card immediately take,
      refill>before>choose card place award|green|show?
    never: >-
      refill turnend row|display|faceup|only|later|award? !hand, place>before>refill row|display|faceup|later|only?,
      take row|display|faceup no+refill award? !empty, later turnend refill row|display|faceup?
  - ask: What if the deck is empty and the row can't be refilled? What happens to a gap in the row? Does the row stay short? Can I still take face-up cards when the deck is empty? Does a discard refill a gap in the row? Is a short row refilled later?
    say: A gap is filled only at the moment it is made. With no deck the row stays short, even after a discard, but its cards can be taken.
    at: stays for good
    flag: Ruling
    never: >-
      refill|fill row|display discard|later empty|short|space|deck|after|bottom?,
      refill row|display empty|no deck award|left?, empty space row|display full|fill later|discard later|discard|deck?,
      empty space row|display refill|fill discard later|back|card|empty|deck?
    does: >-
      row|display stay short|empty deck|empty|no|space?, take faceup|row|display empty|no deck award|left? !structure,
      row|display have orless 2 card|green|award green|award? !village !score !refresh
  - ask: Must I place an award immediately? Must I place an award if it would score negative? Do I have to place an award that I drew and don't like? Can I keep an award in my hand? Can I hold an award for later? Do awards go into my hand? Can I discard an award that I drew? Can I draw an award and then discard it? Can I put an award back?
    say: An award that you draw must go in a slot that same turn. It is never held or discarded.
    at: never held
    never: >-
      keep|hold|go|place|take award hand later|instead? !green !start !cost,
      keep|hold|later award later take|place? !structure !start !cover !covered !reorder !move,
      discard+award take|bad|instead|place|after|before? !cover, take+award>discard bad|instead|place|before?,
      place award+back take|bad?, take award no+place, back award place take|bad? !start !villagecard !refresh,
      discard+award take blind|deck no|bad? !cover, keep|hold award unless see|go|place|hand? !structure !start !cover,
      hold+award !start !structure !slot !line
    must: >-
      place award immediately|take|sameturn bad|negative|after|take|immediately? !structure !cover !green,
      place+award negative|bad, place>take award blind|deck|display !structure !cover !green,
      place+award !on !cover !line !slot !first !before !after !green !card !structure !left !top !side !anywhere !any !empty !start !turn !order,
      place+award+take no|bad?
  placing:
  - ask: What are the rules for placing a green? Where can I place a green card? How does matching work? What can go next to a flower?
    say: On any empty space or lawn, so long as its flower shares a colour or a type with every flower above, below, left and right.
    at: Two flowers match
    must: >-
      match+beside|flower card|flower|place? !lawn !diagonal !tree !award !colour !type !only !1 !enough,
      match colour or type beside|flower|same|all? !lawn !diagonal,
      card|green|flower match beside|eachother? !place !lawn !diagonal !tree !award !colour !type !only !1 !enough
    never: place card|green|piece facedown !discard !deck !bottom !villagecard
  - ask: Why can't I place this card here? Why won't it let me place a green? Why is my move not legal?
    say: The space must be empty or a lawn, and your flower must share a colour or a type with every flower above, below, left and right.
    at: Two flowers match
  - ask: Must a card match all its neighbours? Does it have to match every adjacent flower? Must I match both neighbours? Must a card between two others match both? Must it match on all sides? Is matching one neighbour enough? Can I place a card that matches only one of two neighbours? Is it enough to match one side?
    say: A flower must share a colour or a type with every flower above, below, left and right of it.
    at: not enough
    must: >-
      match all|both|each beside|side|flower|card 4|2|3|above|left|right|between|colour|type|or? !diagonal !and !same !award,
      match between 2 both?, match above left|right all|beside?, meet all|each|both beside flower|card?,
      same type|colour or colour|type each|all beside flower|card|place?
    never: >-
      match only 1 beside|side|flower|card 2|3|enough|no|another?, match 1 enough beside|side|flower|card|only|2?,
      match 1 no|another beside|flower|card no|another|2?, match 1+beside only|2|3|ormore?,
      match 1 no another side|beside|flower|card|place?, match 1 no match side|beside|flower|another|card|place?,
      match only 2 beside 1, only match 2 flower|beside|card beside|flower? !colour !type !diagonal !lawn,
      match left|right no above place|card|on?, match above no left|right place|card|on?
    needless: only match beside row|column, match ormore 2 beside card?
  - ask: Do I match colour or type? Can a red rose go next to a yellow rose, a red petunia or a purple lilac? Is matching just the colour enough? Can different flowers of the same colour be neighbours? Can a petunia go next to a rose of the same colour? Is the same flower type enough, in a different colour? Must I match both colour and type? Do flowers have to be the same colour? Do neighbours have to be the same type? Must a rose go next to a rose? Must a whole row be one colour?
    say: 'Colour or type is enough, with each neighbour: a red rose fits beside any red flower or any rose, and beside no other flower.'
    at: Two flowers match
    needless: >-
      match|same colour and type both|beside|flower|same|match|eachother? !different !1 !no,
      match|same both colour type beside|same|match?,
      line same|1|all colour|type all|same|1|flower|match? !score !count !award,
      flower>beside>flower go|place same? !match !colour, all card|green|flower line match eachother?,
      all card|green|flower village same colour|type
    may: >-
      match|same colour only|enough|beside|flower|same|match|eachother? !type !different !rose !petunia !lilac !line !tree !award,
      match|same type only|enough|beside|flower|same|match|eachother? !colour !different !tree !line !award !oak
    does: >-
      match|same+colour different|no+type|flower enough|beside|same|match|eachother|only?,
      match|same+type different|no+colour enough|beside|same|match|eachother|only?,
      colour or type enough match|same|beside|only?, colour|type enough match|same|beside|only? !tree,
      colour|type matter place|match !tree !award !score, 2+different+colour same+type beside|match,
      2+different+type|flower same+colour beside|match,
      pond|structure|tree beside pond|structure|tree both have rose|petunia|lilac|red|yellow|purple,
      have|place different colour|type same? line !score !award !count !beside
  - ask: Can I match one neighbour by colour and another by type? Must I match all neighbours in the same way?
    say: Each neighbour is checked by itself, so one may match by colour and another by type.
    at: Two flowers match
    does: >-
      match 1 colour another type beside|1|side?, match colour another|different type beside|side? !no !same,
      card|green|flower beside 2 different colour !type !same !no !eachother !match
    needless: match all|both beside same !colour !type
  - ask: Can two identical flowers be next to each other? Can neighbours have the same colour and the same type? Can a red rose go next to another red rose?
    say: Flowers match if they share a colour, a type or both.
    at: Two flowers match
    may: same flower|card beside 2|eachother? !colour !type !different !tree
  - ask: Can flowers of a different colour and a different type be next to each other? Can I place a card that doesn't match?
    say: Flowers side by side must share a colour or a type. Two that share neither need a lawn or a gap between them, or to lie diagonally.
    at: Two flowers match
    never: >-
      different colour different type beside|eachother 2|and?,
      place no+match beside|flower|card? !diagonal !lawn !covered !tree !discard !1 !villagecard !cover,
      beside no+match 2|eachother|flower? !diagonal !lawn !covered !tree !1 !cover, no colour no type match beside?,
      2 pond|structure|tree beside no+match flower? !diagonal !lawn,
      different flower|type and colour beside both|have|pond|structure|tree|eachother? !same !diagonal !lawn
  - ask: What counts as adjacent? Which cards must match? Do diagonals count? Must diagonal cards match? Does a diagonal card that doesn't match block me? Are diagonal cards neighbours? Is the village card a neighbour?
    say: Only the greens above, below, left and right are neighbours. Diagonals don't matter, nor do awards or the village card.
    at: Diagonal cards
    never: >-
      diagonal count|matter|beside|block match|no|flower|beside|place? !award !score,
      villagecard beside count|match? !start !first, award count beside !score, diagonal limit place beside?,
      empty space block|matter match|place, beside wrap side|village?, match through lawn|empty flower|card|space?
    needless: >-
      diagonal match flower|beside|all|colour|type?, villagecard match !cover !ignore !flip !no,
      match empty space between card|flower|2|green? !no !leave
    does: >-
      diagonal no+match flower|beside|piece?, ignore diagonal match?, only above|beside count|matter match|left|right?,
      only beside see|match|count|matter !diagonal !1 !lawn,
      beside only !diagonal !1 !lawn !match !place !go !award !2 !piece !card, only see|match above left right?
  - ask: Where does my first green go? Can I place a green anywhere? Can I leave gaps between cards? Can I place a card with no neighbours? Can I start in the middle? Can I place a green in any space, such as the centre or the edge? Must a card touch another card? Must a new card be adjacent to my other cards? Do I have to place next to an existing card? Must my greens be connected? Must greens be next to each other? Must my first green go in a certain space? Must I fill spaces in order? Do I have to start next to the village card?
    say: A green may go on any empty green space. It need not touch another card, but must match any flowers that it does touch.
    at: Use any empty space
    words: isolated, centre, center
    may: >-
      place card|green|flower beside another|eachother|first|new? !match !lawn !award !diagonal !tree !pond !structure !colour !type !same !different,
      card|green beside another|eachother|all|village? !match !lawn !award !diagonal !piece !same !different !count !score,
      place|go anywhere first|empty|space|village? !award !lawn !pond !structure,
      place|go any space first|empty? !award !cover, place|go|start middle first|space? !award !villagecard,
      empty space between leave?, leave empty space, place|go no+beside another|card? !match, place itself,
      place card|green with no+beside, place|go first card|green anywhere 9|space|village? !award,
      place card|green middle no+beside, village|card|green stay beside !match !award !hand,
      place+lawn|piece !on !cover !beside !match !anywhere !award !take !line !first !score
    needless: >-
      fill|place order space|line|village|left|right|top? !award !refresh, first card|green beside villagecard|award,
      start beside villagecard, fill|full line first|before another|start? !award !score,
      first green|card go|place space|middle|top|left !award !any,
      card|green|place beside+villagecard first|start? !award !count !match,
      fill line before next|another line|top|start? !award !score,
      beside card|green !match !lawn !award !diagonal !piece !same !different !count !score !villagecard !covered
    does: place card no+match no+beside have?
  - ask: Do trees have to match? Do trees matter for placing? Must an oak be next to an oak? Can I match by tree instead of flower?
    say: Only the flower's colour and type matter for placing. Trees, ponds and structures make no difference.
    at: Diagonal cards
    needless: >-
      tree match beside|same|type|eachother? !instead !award !pair !flower !enough !make !count, feature match beside?,
      tree beside tree another|same|eachother? !match !award !pair, same tree beside 2|card? !award !pair !no
    never: >-
      tree|feature|pond|structure>matter|count place|match|beside !award !score, match tree>instead>flower same?,
      match|same tree enough place|beside?, same tree make|count match beside|place? !pair !award,
      match|same tree no|different flower|colour|type beside|place|match|same|no|different? !award !pair,
      tree|feature>matter go|place card? !award !score, match|same tree enough 2 flower|card beside place|card?,
      type structure matter
  - ask: Must a pond or a structure match its neighbours?
    say: Its flower must match theirs in colour or type, like any other. The pond or structure itself makes no difference.
    at: Diagonal cards
    must: pond|structure match beside|flower|colour|type? !lawn !cover !covered !tree !award
  - ask: Can I move a green once it is placed? Can I rearrange or swap the cards in my village? Can I take a placed card back into my hand? Can I remove a green from my village?
    say: A green never moves or leaves once placed. It can only be covered, if it is a lawn or with your village card.
    at: never move
    never: >-
      move|reorder|swap card|green|piece|lawn after|later|once|2|another|different|space|empty|end|before? !award !hand !opponent !display !row !faceup !refresh !villagecard,
      take|move|go|place back hand card|green|piece|lawn after|later|once? !award !deck,
      remove|discard card|green|piece|lawn from+village after|later|once?,
      move villagecard card|green|piece flip? !award, move card|green after|once|later !award,
      take+back card|green|piece|lawn place after|once|later? !award !deck !villagecard,
      move|swap|reorder place+card|green|piece|lawn another|different|space|empty? !award !villagecard,
      move|swap|reorder 2 card|green|piece village|place !award !hand !display,
      take+back card|green|piece|lawn !award !deck !villagecard !discard !refresh,
      remove+piece|lawn !P1..5 !setup !deck !start, take+back piece|lawn
  - ask: Which greens can be covered? Can I place a green on top of another green? Can I cover a flower card? Can I cover a pond? Can I cover a structure? Can I replace a flower that I placed? Can I build over a pond, a tree or a structure? Can I place a card on an occupied space?
    say: Normally only a lawn can be covered. Once a game, your village card's Cover lets a green go on top of any green.
    at: never move
    never: >-
      place|go full space no+villagecard?
  - ask: Must a green match the award beside it? Do I need an award on a row before placing greens there? Can a green go in an award slot? Can a lawn go in an award slot? Can I put greens in the top row or left column? Can an award go on a green space?
    say: Greens go on the nine green spaces and awards in the six slots. Awards never limit where a green may go.
    at: Use any empty space
    needless: >-
      green|card|flower match award beside|line? !structure !score,
      award>before>place line|green|first? !structure !score !take,
      award line place|go card|green|piece !score !structure !cover !slot,
      match colour|type|flower award !score !structure !line
    never: >-
      green|card|piece|lawn>award+slot !structure !score !count, place|go>award>green+space, place|go>award>middle,
      award>cover|on+green|piece|lawn place|go !structure !score !count, green|piece|lawn>cover+award !structure !score,
      place|go green|lawn|piece slot|outside !award !structure, award>go|place>middle green?,
      award>go|place>middle green?, green|piece|lawn place|go outside,
      cover+award with green|piece|lawn !structure !score, award+cover+lawn
    does: >-
      place|go award line no+card|green have? !score, place|go award empty line !score !slot,
      place|go card|green|piece line no+award above|beside|have? !score,
      place card|green award score less|negative make? !cover
  - ask: Can I place a card in another player's village? Can I trade cards with other players? Can I give a card to another player? Can I swap cards with an opponent? Can I steal an opponent's card or award?
    say: You only ever build in your own village, with cards from the rows and decks. Nothing is traded or stolen.
    never: >-
      place|give|cover|move opponent village|card|green|award|lawn|piece !see !show,
      steal opponent|card|green|award|hand|player, swap opponent card|green|award|hand,
      take opponent card|green|award hand|village? !see, pass hand left|right|opponent|take?,
      villagecard cover opponent card|green|village|piece?, take piece|lawn from opponent
  - ask: How many lawns, ponds or structures can I have? Is there a limit on lawns, ponds, structures or trees in my village? Is there a limit to how many of one flower I can have?
    say: You may have any number of each, so long as neighbouring flowers match.
    at: Use any empty space
    never: limit lawn|piece number|village? !award !score !line
    does: >-
      have|place 2..9|several+lawn|pond|structure village|line|same? !card !sameturn !turn !score !award !get !give !deck !there !game !count,
      have no+pond|lawn|structure|tree !award !score !card !flower !line,
      have several+award|tree|flower !same !line !slot !card !score !hand
  discarding:
  - ask: Can I discard even if I could play? Can I discard when a card would fit? Can I discard instead of placing? Can I choose not to place a card? Can I discard on purpose? Can I draw without placing? Can I choose to discard? Must I place a card if I can? Do I have to play a green? Can I only discard when I am stuck? Am I forced to place a card that fits?
    say: After drawing a green you may discard any card of your hand instead of placing, even if one would fit. Only solo forbids it.
    at: have to be stuck
    may: >-
      discard card|green|hand|lawn|piece|purpose|choose|action? !all !award !display !row !facedown !faceup !place !match !bottom !deck !take !score !see !show,
      discard match|place card|green|hand|lawn|piece|purpose|choose|move|space|instead|after|take? !award !and !no !before !bottom !deck !facedown,
      discard instead place|take? !award,
      place+card|green|piece|lawn>match|place space|move? !no !beside !all !cover !colour !type !award !only !1,
      place+card|green all|each|any turn take|after? !award,
      place card|green>after>take hand|action? !award !structure, take>no+place green|card !award,
      place card|green green+action,
      place+card|green !award !on !cover !beside !match !anywhere !space !first !take !hand !lawn !piece !line,
      place !award !card !green !on !cover !beside !match !anywhere !space !first !take !hand !lawn !piece !line !solo !turn !game !with !P1..
    never: only discard stuck|no match|place|move|hand?, discard only stuck|no match|place|move|hand?
    needless: stuck discard, no+place|match|move>discard
    does: >-
      take no+place green|card? !award !hand, take and discard no+match 1|get|have|card? !award !solo,
      take card|green and discard immediately? !award !place !solo
  - ask: What if I can't place any card? What if nothing in my hand fits? What do I do when I am stuck? What if I have no legal placement? What if I draw a green that I don't want?
    say: Having drawn a green, discard any one card of your hand, face down under the green deck. Or take the award action instead.
    at: slide it face down
    does: discard no place|match|move hand|card|all|take|after? !only !award !take
    must: discard take green|card no+match|place and? !award !row !display
  - ask: Where do discards go? What happens to a discarded card? Do discards go to the bottom of the deck? Can a discarded card be drawn again? Is there a discard pile? Are discards shuffled back into the deck?
    say: A discard goes face down under the green deck, where it may be drawn again. There is no discard pile.
    at: slide it face down
    does: >-
      discard bottom deck facedown|green? !empty !end !refill, discard back deck bottom? !shuffle,
      discard take|back again|later|opponent back|deck?
    never: >-
      discardpile faceup|take|see|discard?, discard shuffle deck back?, discard top|cover deck back?,
      discard remove forever?, discard display|row go|place back?, take from+discard, discard remove,
      discard bottom award+deck, take opponent discard immediately
  - ask: Which card can I discard? How many cards can I discard? Can I discard the card I just drew? Can I discard more than one card? Can I discard my whole hand? Can I discard and also place in the same turn?
    say: You discard any one card of your hand, the new one included, instead of placing. That ends your turn.
    at: the new one included
    does: >-
      discard card|green>take same|immediately|sameturn|after? !before !award !no !first,
      take>discard same|immediately|sameturn|before card|green? !award, discard any card|green hand?,
      discard turnend, discard card|green>take row|display|deck|faceup !award !no !before !and,
      take faceup|display|row|deck green|card discard and|before? !award !instead !no,
      discard+take immediately|same? !award !before !and !no !from
    never: >-
      discard 2..|several|all card|green|hand sameturn|immediately|turn|3|new? !P2..5 !forever !end,
      discard and place sameturn|both|another? !take, discard>before>place sameturn|another?, discard>before>take+award,
      discard give|get more|another turn, discard+from+display|row instead|hand|card? !take !refresh
    needless: >-
      discard same card|green take, discard card|green take only,
      discard card|green take !award !before !after !no !first !and
  - ask: Is discarding free? Is there a penalty for discarding? Does discarding cost points? Does it cost anything to discard? Is there a limit to how often I discard?
    say: A discard costs only the turn, and you may discard as often as you like.
    at: slide it face down
    never: discard negative|cost|score !structure !turn, limit discard number?
    does: >-
      discard free, discard all|each turn !forever !end !everyone, discard unlimited|again number?,
      discard cost|count turn|action all?
  secrets:
  - ask: How many cards are in my hand? What is the hand size? What is the hand limit? How many greens do I start with? How many cards do we deal? How many cards do I hold? How many greens are dealt to each player? Can I keep more than {{ HAND }} cards in my hand? Can I hold four cards?
    say: You hold {{ HAND }} greens. A green action draws one and then places or discards one, so the hand stays at {{ HAND }}.
    at: same size
    does: >-
      hand|hold ={{ HAND }} limit|only|stay|start|turnend? !award !discard !place, hand stay same,
      turnend ={{ HAND }} card hand?, hand ={{ HAND }} anytime size?, limit hand size|there? !0.. !award,
      start with hand|card|green !0.. !award !village !on
    never: >-
      hand|hold|keep {{ HAND + 1 }}.. !award !take, hand 4.. turnend|after,
      take green|card keep and|only? !place !hand !another !different !award !instead,
      hand|hold|keep {{ HAND + 1 }}.. no+match card? !award !take
  - ask: Is my hand secret? Do I keep my cards hidden? Can other players see my hand? Can I look at an opponent's hand? Must I show my hand? Are my cards face up? Are hands open?
    say: Your hand is secret. Villages, their awards and the two rows are open to all.
    at: open to all
    must: >-
      hand secret opponent|keep|everyone? !award, card secret keep !award !discard !remove,
      keep green secret !award !discard !remove !deck
    never: >-
      see|show hand opponent|everyone? !own !award, hand faceup|public !award !take !place,
      see|show opponent card !discard !award !village, award secret|facedown opponent|keep? !take !deck !start !remove,
      village secret, card faceup hand? !take !row !display !deck !refresh !villagecard !award !there !0..,
      show card|green take deck !award !display !row
    does: >-
      see opponent award|village, award public|faceup !take !start !structure !refresh !deck,
      take deck secret keep? !award, see own hand, see display|row faceup? !deck !refresh !before
  - ask: Are discards face down? Is my discard secret? Do the other players see what I discard? Must I show or reveal my discard? Are discards face up? Are discards public?
    say: A discard goes face down under the green deck, unseen by the others.
    at: what you discard
    never: >-
      see|show discard opponent|everyone|card?, discard faceup|public bottom|deck? !take !row !display !discardpile
    must: discard facedown|secret opponent|bottom|deck?
  village-card:
  - ask: What does the village card do? What are the village card's powers? What is on the back of the village card? Why flip my village card? What does flipping the village card do?
    say: Once a game, before your action, flip it to Refresh a face-up row, or to Cover any green with this turn's green. Unused, it scores {{ components.village_points }}.
    at: one of two powers
    does: >-
      villagecard have|there 2 different|choose? !cover !again !use !score, villagecard refresh or cover flip|choose?,
      flip villagecard facedown use|refresh|cover|after? !score,
      villagecard refresh flip|row|display|award|green|new? !score !cover,
      choose between refresh cover flip|villagecard?
    must: flip|use villagecard>refresh !score
    never: >-
      refresh no+villagecard|flip villagecard|flip|row|display?, refresh free,
      refresh free same|colour|all|3|display|row?
  - ask: How many points is the village card worth? How many points for the village? What does an unused village card score? What do I score for not using my village card? What if I never flip my village card? What do I get for keeping my village card? What does it cost to flip the village card? Do I lose the point if I flip my village card? Does a face-up village card score? Is the village card worth anything? Does a flipped village card score? Do I keep the point if I use my village card?
    say: A village card that is still face up scores {{ counted(components.village_points, "point") }}. A flipped one scores nothing.
    at: Left face up
    does: >-
      villagecard ={{ "$" ~ components.village_points }} faceup|keep|stay|bonus|more? !flip !use !facedown !no !refresh !cover,
      villagecard no+flip|use ={{ "$" ~ components.village_points }} faceup|keep|stay|bonus|more?,
      villagecard|refresh flip|use|facedown|refresh negative|lose|cost score|$1|$-1|bonus|after|cover|1? !no !turn !action,
      villagecard flip|use|refresh|cover $-1 score|flip|cover?,
      no+villagecard+flip ={{ "$" ~ components.village_points }} keep|bonus|more?,
      opponent no+villagecard+flip ={{ "$" ~ components.village_points }}
    never: >-
      villagecard flip|use|facedown|refresh score|$1 keep|after|cover|$1|bonus|count? !no !negative !lose !cost,
      villagecard no+flip|use negative, villagecard>score>villagecard flip|cover|refresh !negative !lose !$-1 !no,
      villagecard flip|use|refresh|cover $-2|$-3|$-5 score|flip?
  - ask: How often can I use my village card? How many times can I flip it? Can I use the village card twice? Can the village card be turned face up again? Can I use both Refresh and Cover? Can I flip my village card back? Can I use both powers? Can I use both of the village card's powers? Can I use the village card more than once a game? Can I refresh twice? Can I Cover twice? Does the village card come back?
    say: The village card works once a game, for either Refresh or Cover, and then stays face down.
    at: one of two powers
    never: >-
      villagecard|refresh again flip|cover|sameturn|later|2? !reorder,
      villagecard back flip|faceup|after|later|next|round? !cover !no,
      refresh and cover both|villagecard|sameturn|flip|same?, refresh cover before|after|later villagecard|flip|later?,
      both villagecard flip|2?, villagecard|refresh each|all turn|round flip|once|cover? !same !different,
      villagecard refresh after use !take !action, cover again villagecard? !award !lawn !space,
      villagecard faceup again|back, cover+2..|several villagecard|flip card|green|piece|flip|sameturn?,
      villagecard again, villagecard again last round|turn flip?
    does: >-
      villagecard|refresh once only|flip|cover? !turn !round,
      villagecard|refresh only 1 flip|cover? !card !row !display, villagecard stay facedown flip|after?,
      refresh villagecard flip once|game display|row? !again !2 !both !and
  - ask: When can I flip my village card? When can I Refresh? When can I Cover? Do I use the village card before or after my action? Must I declare Cover before drawing? Can I flip my village card after drawing? Can I refresh after I draw? Can I flip my village card at the end of my turn? Can I decide to Cover after seeing the card I drew? Can I use the village card on another player's turn? Can I refresh for a structure's award?
    say: Flip it only on your own turn, before your action, and so before you draw.
    at: one of two powers
    never: >-
      take|place|action|see>before>villagecard|refresh|flip cover|flip|choose|villagecard|take|deck|place|see?,
      villagecard|refresh turnend|anytime flip|cover?, villagecard|refresh opponent turn flip|cover?,
      refresh structure award villagecard|flip|take|before|after?, take>before>cover choose see?,
      see|take>before>cover choose|see|take|villagecard|flip? !award !lawn !piece,
      take first before villagecard|refresh flip|refresh|cover|row|display? !turn
    must: >-
      villagecard|refresh|flip>before>take|action|place cover|flip|choose|only|villagecard? !structure,
      villagecard|refresh start turn flip|cover|only? !first, villagecard>before>action instead during|after flip?
    may: villagecard|refresh first|last turn flip? !cover, villagecard|refresh last round flip? !again !cover !after
  - ask: Do I still get my action after a Refresh? Can I take an award after refreshing the greens? Can I take either action after a Refresh? Does using the village card take my turn? Does a Refresh count as my action? Does refreshing cost my turn? Is flipping the village card my whole turn? Must I draw from the row that I refreshed?
    say: Flipping the card isn't your action. After a Refresh take either action, from either row or deck. After Cover, take the green action.
    at: goes on as usual
    never: >-
      villagecard|refresh cost|count|take|use|end|turnend turn|action|turnend flip|all|cost? !after !before !first !last !and !opponent !each !green !award,
      refresh+action flip|villagecard? !after !before !and, refresh>all+turn, villagecard>all+turn flip?,
      refresh instead action, villagecard cover take+award instead|action|after|flip? !structure,
      villagecard cover before take+award instead|action? !structure,
      villagecard 2|more|another action|turn take|get|give? !after !before,
      villagecard cover award action total|and|take|flip? !structure !green,
      villagecard take|place 2..+green|card flip? !refresh
    does: >-
      refresh>before>action|take|turn any|green|award|sameturn|row|display|deck|villagecard|flip|another|get? !same !from,
      refresh and take|action sameturn|green|award|row|display|villagecard|flip?,
      refresh>before>take deck|blind|another|different row|display|award|green?, get go|turn|action after refresh,
      go after refresh !award !green !card !deck !bottom !row !display
    needless: >-
      take from row|display refresh same|after|green|award|new?, choose|take from new card|green|award after refresh
    must: villagecard cover green action take|after|flip?
  - ask: How does Refresh work? What is a Refresh? Where do refreshed cards go? What happens when I flip my village card for a new row? How do I get new face-up cards? Can I refresh the award row? Can I refresh the green row? Can I change the face-up cards if I don't like them? Can I replace the three cards in the row? Can I clear the display? Can I refresh both rows? Can I refresh just one card? Are refreshed cards shuffled into the deck?
    say: Flip your village card, put one whole row (greens or awards) under its deck in any order, and turn up {{ ROW }} new cards. Then take either action.
    at: goes on as usual
    may: >-
      refresh award|green|row|display|faceup|villagecard|flip|bad|3|new|all|instead? !both !only !1 !2 !and !deck !hand !village,
      swap|cover display|faceup villagecard flip|all|3|bad|row|award?,
      swap|cover|refill display|faceup|row card|3 bad|all|3|award|green|villagecard|flip? !take !place !immediately !deck !after !refill,
      villagecard flip swap award|green|card bad|any|all|3|display|row? !hand !village !place !cover !move
    never: >-
      refresh both|2 row|display villagecard|flip|sameturn|immediately|award|green? !only !short !card,
      refresh green and award both|row|display|villagecard|flip|sameturn|immediately?,
      refresh 1|2 card|green|award only|row|display|villagecard|keep|3? !short !left !have !with !get,
      refresh shuffle deck|back|after?, refresh|swap hand villagecard|flip|new|all|3? !opponent,
      refresh discard|remove|discardpile row|display?, refresh top|cover deck back?, refresh only bad card|green|award,
      refresh remove card|green|award|row|display?,
      keep card|green|award|1 refresh 3|1|row|display? !hand !villagecard !turn,
      refresh only green|award for? !1 !2 !row !display !with !have !left !bad !take, refresh start award
    does: >-
      refresh bottom deck back|row|display|award?, refresh 1 row|display only|villagecard? !card,
      refresh new|get|flip ={{ ROW }} row|display|faceup|award?,
      villagecard new award|green|card|display|row flip|get? !cover !structure,
      villagecard get|take 3 new award|green|card display|row|faceup|flip? !hand !cover !structure
    must: refresh all row|display|3 3|award?
  - ask: In what order do refreshed cards go under the deck? Do I choose the order of refreshed cards? Is the order of a Refresh public? Do the others see the order in which the cards go under? Is the order of a Refresh secret?
    say: You choose the order in which they go under the deck, and everyone sees it.
    at: Everyone sees the order
    flag: Ruling
    does: >-
      choose|any order refresh bottom|deck|row|display|back?,
      order refresh public|see|show opponent|everyone|bottom|deck|row|back?,
      see order bottom another|opponent|refresh|deck?
    never: order refresh secret|random opponent|keep|bottom|deck|row|back?
  - ask: Can I refresh a short row? Can I refresh when the deck is empty? Can I refresh a row with only two cards? Can I refresh with fewer than three cards? Can I refresh an empty row?
    say: A short row may be refreshed, even with no deck, and gets as many cards as it gave. An empty row may not.
    at: A row that is short
    flag: Ruling
    may: >-
      refresh short row|display|award|no|deck|empty?, refresh with|have|on empty+deck|card row|display|award? !end,
      refresh deck+empty row|display|award?, refresh no deck row|display|award|left?,
      refresh row|display with|have|left|get ..2 only|award?, refresh ..2+card with|left|have row|display|only?
    never: >-
      refresh empty row|display award? !deck, refresh row|display no+card left?,
      refresh short 3 back|refill|fill|row|display|get?
  - ask: How does Cover work? What does the Cover power do? Can the village card let me cover any green? Can I cover a pond or a structure with my village card?
    say: Flip your village card and take the green action. The card that you place may go on top of any green, if it matches the neighbours there.
    at: This once
    does: >-
      villagecard cover any|flip|green|card|another? !award !no !piece !lawn !match,
      villagecard cover go on any green|card|piece?
  - ask: Must a covering card still match its neighbours? Do the matching rules still apply with the village card's Cover? Must it match the card underneath? When covering, does it have to match the card below? Must I match the card that I cover? Does the village card let me ignore matching?
    say: A card placed on top must match its neighbours, but not the card beneath it.
    at: This once
    must: >-
      cover match beside villagecard|flip|all|piece|flower? !covered !lawn !no !ignore,
      villagecard cover match flip? !covered !lawn !no !ignore !above 
    needless: >-
      match covered card|flower|piece cover|villagecard|flip|colour|type? !beside !left !lawn,
      match+card|flower|green>cover villagecard|flip|colour|type? !beside !lawn,
      card>cover>match new|card|flower !beside !lawn, lawn match covered card?
    never: >-
      villagecard|cover ignore match|beside|colour|type flip|cover|beside|flower|anywhere|limit? !covered,
      villagecard|cover no+match beside|flip|cover|place? !covered !above, covered matter match|place
    does: cover ignore covered flower|card|villagecard|colour|type|match? !beside !score
  - ask: Can I change my mind after declaring Cover? Can I place normally or discard after choosing Cover? Must I cover after flipping my village card? Do I have to cover once I have declared Cover? Do I get the village card back if I don't cover?
    say: Having drawn, you may still place as usual or discard. The village card stays spent.
    at: changes your mind
    needless: >-
      cover>after>villagecard|flip cover|villagecard|flip|take?,
      cover>villagecard+cover after|flip? !lawn !piece !award !match
    does: >-
      villagecard cover discard flip|after|take|instead|before|choose|mind?,
      villagecard cover mind flip|after|take|place?,
      villagecard cover place empty space flip|after|take|instead|before?,
      villagecard cover>before>place flip|take|instead? !on !take
    never: villagecard back no+cover flip|cover|get?
  - ask: When is Cover not offered? Why can't I use Cover? Can I use Cover with no flower in my village? Can I use Cover if no green can be drawn? Can I Cover in an empty village?
    say: Cover needs a green to draw, and a flower card in your village.
    at: Cover only if
    flag: Ruling
    never: >-
      villagecard cover no flower|green flip|take|village|left?, villagecard cover empty village flip?,
      villagecard cover first turn flip?, villagecard cover only lawn flip|village?, cover empty+village
    must: village have flower villagecard cover card|display|available? !no !match !beside
  - ask: Can the village card's Cover be used on an award? Do I need my village card to cover an award or a lawn?
    say: Cover is for flower cards. An award can be covered by another award, and a lawn by any green, without the village card.
    at: This once
    never: villagecard>cover+award flip|on?, cover+award>villagecard flip?, villagecard cover use on award
    does: cover+award no+villagecard|flip villagecard|flip?
    needless: villagecard>award>on|cover another|award place? !structure, villagecard>cover+award flip|another?
  - ask: Can I skip using my village card? Is the village card optional? Must I use my village card? Do I have to flip my village card?
    say: You need never flip it. Left face up, it scores {{ counted(components.village_points, "point") }}.
    at: Left face up
    may: >-
      flip|use villagecard !cover !refresh !score !turn !award !piece,
      keep|leave|stay villagecard faceup all? !score !use !flip,
      villagecard !cover !refresh !score !turn !award !piece !have !get !there !village !start !faceup !facedown !card !count !place !go
    does: all+game no+villagecard|flip villagecard|flip? !score !win
  - ask: Can I put a green or an award on top of my village card? Does the village card count as a green? Can I move my village card?
    say: The village card stays in its corner, in no row or column. It isn't a green, and nothing goes on top of it.
    never: >-
      cover|on+villagecard place|go card|green|award|piece|lawn?, villagecard count green|card line|award|tiebreak|tie?,
      move villagecard !green !piece !card, place|go card|green middle villagecard !beside,
      villagecard+green card? !place !go !cover !take !action !refresh, villagecard count green
  scoring:
  - ask: How does scoring work? How do I add up my final score? What scores points at the end? How do I get points?
    say: Add each visible award's score for its row or column, {{ components.pond_points }} for each visible pond, and {{ components.village_points }} for a face-up village card.
    at: Each award scores
    words: total, calculate
    does: most score win
  - ask: What happens to a covered card? Do I lose a pond's points if I cover it? Does only the top card of a space count? Do covered cards count? Do covered trees count? Does a lawn under a flower count? Does the card under a lawn or another green still count? Does a covered pond still score? Does a pond under another card score? Does a covered lawn or structure count for awards? Do the trees on a card underneath count for awards? Does a covered green score?
    say: Only the top card of a space counts. A covered card counts for nothing, be it a pond, a tree, a flower or a lawn.
    at: Covered cards
    never: >-
      covered count|score|matter named|piece|lawn|another|line|cover|villagecard|after|$2|award? !no !negative !lose !tiebreak !tie !match !only,
      cover+piece|lawn|card|green score|count keep|after|$2|villagecard|award|another? !lose !negative !no !new !top,
      piece|lawn score|count card cover there? !award !new !top !lose !negative !place !villagecard !no,
      count|score covered award and|all? !no !only !piece !lose, covered pond $2|2,
      covered limit|block|matter beside go|place|card|match?, covered|cover score more high card?,
      covered card|green|piece|lawn back|discard hand|deck|cover|go?, lawn+discard cover|on place?
    does: >-
      only top count|score space|cover|covered?, lose|negative covered|cover piece score|$2|$-2|villagecard? !award,
      $-2 cover|covered pond score?, ignore covered card|green|piece|lawn|award atend|score
  - ask: Do cards left in my hand score? Do unplayed cards count at the end? Do unused cards count against me? Do I lose points for cards in my hand at the end? Does a pond in my hand count?
    say: Cards in your hand count for nothing, either way.
    at: Covered cards
    never: >-
      hand score|count|negative|matter left|piece|lawn|no|place|award|$2? !tie !tiebreak !end !nobody,
      no+place|flip card|green score|count|negative left|hand? !villagecard, left card|green score|negative hand?
  - ask: Do flowers score by themselves? Do structures score? Do flowers score? Does a row with no award score? Do greens score without an award? Are structures or lawns worth points on their own? Is there a penalty for an empty award slot?
    say: Only ponds score by themselves, {{ components.pond_points }} each. Other greens score only through awards, and a line with no award scores nothing.
    at: Each award scores
    never: >-
      flower|structure|green|tree score itself $1|$2? !pond,
      flower|structure|tree score $1|$2|$3? !award !pond !no !only !covered,
      line|flower|structure|green|tree no+award score $1|$2|negative? !pond, empty slot negative award?,
      score for each green|card $1? !award !named !tie !tiebreak !hand !piece,
      structure|tree|flower|lawn have score pond itself? !award !beside !on,
      score for all green|card !award !named !tie !tiebreak !hand !piece,
      oak|birch|willow score more oak|birch|willow than? !award !named
    does: flower|structure|tree|lawn only score award !pond
  - ask: Is there a bonus for filling my village first? Do I get points for finishing first? Is there a bonus for triggering the end?
    say: There is no bonus for a full village. It only starts the last round, and more visible greens wins a tie.
    at: Each award scores
    never: >-
      bonus|score fill|full|end first|trigger|village|all|9|space|more|bonus? !award !no !line !negative !empty !win !most !tie !pond,
      fill|full|end first win village|automatic|player?, fill|full village win first|automatic? !most !score !tie,
      fill village first win ignore score, bonus fill line automatic|there|get|score? !award !named,
      bonus trigger end get|player|score?, bonus most beside|several there|piece|colour|type?
  - ask: What do empty spaces score? What counts as an empty space? Do empty spaces cost points? Must I fill all nine spaces? Do I lose points for gaps? Is there a penalty for an unfinished village?
    say: An empty space, one with no card at all, costs points only under an award that says so.
    at: Each award scores
    never: >-
      empty space negative itself|all|score|$-1|$-3? !award !slot, empty+space>score itself|all? !award !slot !with,
      no+full village negative, negative empty space no+award itself?, negative no+full village
    needless: >-
      fill|full all|9 space village|9|all|score? !end !award !slot !line,
      fill|full village score|win? !end !award !bonus !first, 9|all full|fill win all|9|space?,
      piece|lawn|villagecard win !most !tie !more !flip !tiebreak
    does: >-
      empty space negative award !slot !all, empty space only negative award,
      score|win with+empty space village? !award !negative !line, win no+full village
  end:
  - ask: When does the game end? What triggers the end of the game? What triggers the last round? What are the end conditions? How many rounds are there? How long is a game?
    say: When a village has all nine green spaces filled, or either deck is empty, finish the round. It also ends at once if nobody can place any green.
    at: A village has a card
    does: >-
      end full|fill village|9|space all|9|space|green|trigger|last|round? !immediately !award !only !no !lawn !bonus !score !turn,
      end 9 card|green|space place|all|trigger|last|round? !immediately !award !only !lawn !turn,
      trigger last round full|fill|9 village|9|space|all?, end before 9|full someone|village|card|space?,
      end nobody place there?
    never: >-
      end only full|fill village|9|space|all?, end after 10.. round|turn, end 8 card|green|space full|fill|trigger?,
      end full|fill line trigger?, end empty hand, end empty row|display !deck,
      number|limit round|turn end|after|there? !same !everyone !discard !action, full hand end,
      round|turn limit end|after|10..|go|there? !same !discard !action !card,
      same round|turn game|go !everyone !all !place !take !refresh !award !discard !villagecard !number !structure,
      end row|display empty deck+no green|award?
    needless: everyone full|fill village end all|before?
  - ask: What happens when someone fills their village? What happens after the end is triggered? Who takes the last turn? Who still plays in the last round? Do the other players get a last turn? What happens when I place my ninth green? What happens when a player has nine cards? Does everyone get the same number of turns? Do we finish the round? Is the last round played out? Does the game end immediately when a village is full? Is it over when I have filled all nine? Is the game over at once when someone has nine greens? Does everyone get one more turn? Do I get another turn after triggering the end? Does the game end right away when the last card is drawn?
    say: Finish the turn, and play on until the first player would be next. Everyone has then had the same number of turns.
    at: Finish that round
    words: equal turns, last round, extra turn
    does: >-
      same number? turn everyone|all|end|trigger|after|last|round?,
      end round last|trigger|after|full|fill|village|deck|empty|everyone|9? !number !immediately !10.. !each,
      place round last|after|end trigger|end|after? !keep, end+turn trigger|empty|full|fill after|deck|village|end?,
      unless firstplayer next go|place|keep end|after|round?,
      player+after turn trigger|end|fill|full end|village|last|trigger?,
      end last player trigger after|immediately turn?, place round atend,
      opponent|another get turn firstplayer trigger|full|fill end|village?,
      get turn firstplayer trigger end opponent|another?, player+after go|turn full|fill village get?
    never: >-
      end immediately full|fill|9|deck|last|trigger village|9|all|space|empty|take|card|green|deck|award|last? !nobody,
      everyone another|more|last turn after|end|trigger|full|fill|village|1|last|more|another? !same,
      another|more turn trigger end after?, firstplayer another|more|last turn end|trigger after|end|trigger|last?,
      another|more turn after fill|full village|9|space|all? !opponent !everyone,
      another|more full|1 round end|keep|after? !last, firstplayer another|more|last turn after last round,
      firstplayer another|more turn after opponent fill|full village, firstplayer more turn than,
      2..+more+round after|fill|full|trigger|end|village?, place after last round keep?,
      trigger end more|another turn player|get !opponent !everyone !after !firstplayer
    must: last round deck|village|end empty|full|fill|trigger|place|after? !another !immediately !nobody !no !short
  - ask: What happens when a deck runs out? What if the green deck is empty? What if the award deck is empty? Does the game end when the award deck runs out? Does an empty deck trigger the end, with cards still in the row? Does the game end when the green deck runs out? Do we reshuffle when the deck runs out? Must both decks be empty to end the game?
    say: Either face-down deck running out triggers the end. Finish the round, so that all have had as many turns.
    at: deck runs out
    does: >-
      end|last deck empty award|green|trigger|round|any|row|display|left|faceup|1|only? !immediately !discard !refresh !both !no,
      end take last deck award|green|trigger? !immediately !discard,
      end last green|award|card deck leave|take|go trigger? !immediately !discard,
      end deck empty structure award|trigger?, end trigger immediately last card leave deck,
      structure trigger end take|empty last|deck award,
      place|end round deck empty last|after? !another !more !immediately !shuffle !no,
      end award+deck !immediately !no !both !refresh !discard !structure !only,
      end green+empty !immediately !row !display !hand !space !no
    never: >-
      shuffle deck empty discard|new|award|back?, unless both deck empty keep|place|go?,
      make new discard deck empty from?
    needless: >-
      both deck empty end trigger|before?, deck row|display empty end both|before|trigger|and and,
      both deck empty !take !action !pass !structure
  - ask: Do lawns count towards a full village? Does a lawn count as filling a space to trigger the end of the game? Does the game end if my ninth card is a lawn?
    say: A village is full with a card on all nine green spaces, and lawns count.
    at: Lawns count
    does: >-
      lawn count|fill full|fill|end|9 village|space|trigger|9|all|end|full?, end 9 lawn trigger|last?,
      lawn count 9 space?, full village have lawn
    never: lawn block full|fill|end village|count|end|trigger?
    needless: 9+flower end|full trigger|village?, all flower end|full trigger|village|9|space?, 9|last+card flower
  - ask: Must all my award slots be filled to end the game? Do I need six awards to finish? Does filling all the award slots end the game?
    say: Only the nine green spaces decide whether a village is full. Awards neither trigger the end nor delay it.
    at: Lawns count
    needless: >-
      award fill|full|6|all end slot|6|all|before|trigger|fill|full? !deck, 9 6+award end all|green|fill|full|slot?
    never: fill|full|6 award end slot|6|all|trigger? !deck, award count 9 space
  - ask: Is the end still triggered if I draw the last card and then discard? Does a discard to the empty deck cancel the end? Can I stop the game ending by discarding under an empty deck?
    say: The end is triggered the moment a deck's last card leaves it, even if a discard then goes there.
    at: has been emptied
    flag: Ruling
    never: >-
      discard block|undo|end|later empty deck end bottom|trigger|last? !take, discard refill empty deck end,
      game keep discard deck empty after?
    does: end trigger discard take|empty last|deck|bottom|after|before|empty|back?
  - ask: Can a Refresh trigger the end of the game? Can refreshing empty the deck?
    say: A Refresh puts its cards under the deck before it turns any up, so it never triggers the end.
    at: has been emptied
    flag: Ruling
    never: refresh end|empty trigger|deck|end|last|round? !row !display !after
  - ask: What if nobody can place a green? What if everyone is stuck? What if nobody can play anything? Does the game end if nobody can place any more cards?
    say: The game ends there and then if nobody can place any remaining green, from the deck, the row or any hand.
    at: stops at once
    does: end nobody place|match immediately|left|more|all|early|card? , end everyone stuck immediately?
    never: >-
      end stuck|no place|match? !nobody !everyone !full !fill !deck !award !discard !refresh,
      end 1+someone no|stuck place|only|match?
  - ask: When do we check whether nobody can place? Which cards count as remaining greens for nobody can place? Does an unused village card count as being able to place? Does nobody can place cut the last round short?
    say: 'After each turn, even in the last round: try the deck, the row and all hands in every village. A face-up village card counts as able to cover.'
    at: Whether anyone can place
    flag: Ruling
    does: >-
      villagecard nobody place count no|flip|faceup|cover|end?, nobody place last round short|end?,
      hand count nobody place end|left?, opponent hand count nobody place see|end?
  - ask: What if everyone keeps discarding? What if we all only discard for ever? Can the game go on forever?
    say: A table that only ever discards never ends the game. The rules allow it, though the bots won't do it.
    at: discarding for ever
    flag: Ruling
    words: stall, stalemate, endless, infinite
    does: forever everyone|all|discard|only|keep?, game go forever
    never: end everyone|all discard only|keep|forever?, discard forever end
  - ask: Who wins a tie? What is the tiebreaker? What if two players have the same score? What if we are still tied? How are ties broken? Can a win be shared? Do lawns count for the tie-break? Do covered cards count for the tie-break? Do cards in my hand count for the tie-break?
    say: A tie goes to the player with the most visible green cards, lawns included. If that is level too, the win is shared.
    at: In a tie
    does: >-
      tie|tiebreak most|more green|card win|count|number|village? !award !hand !covered !pond,
      tie|tiebreak match win? !most, win match, lawn tiebreak|tie count,
      tiebreak !most !more !less !award !pond !lawn !hand !covered !firstplayer !villagecard !tree !structure,
      tiebreak green|card number? !hand !covered !less !award, there tie !most !more,
      tie same number green|card both|match|2 win|match? !award !hand !most,
      tie !most !more !win !award !pond !lawn !hand !covered !firstplayer !villagecard !tree !structure !green !card,
      tie matter green|card number|most|more? !hand !covered !award, tie|win common win|tie? !most
    never: >-
      covered|hand tiebreak|tie count|matter,
      tie|tiebreak award|pond|tree|structure|firstplayer|villagecard|less|last most|more|win|count|number|faceup|no|flip|card|green?,
      tie|tiebreak first end|fill|full win|village|trigger?
  - ask: Who wins? How do I win the game? Does the highest score win?
    say: The most points wins. A tie goes to the most visible green cards, and is then shared.
    at: In a tie
    does: most win score? !tie !tiebreak !green !award !pond
    never: less win score? !tie !tiebreak
  awards:
  - ask: How do awards score? Which cards does an award score? Does an award score its row or its column? What do the top and the left awards score? Do the awards on the side score rows or columns? What does an award apply to? Does an award score my whole village?
    say: 'An award scores only the three spaces of its own line: a top slot scores its column, and a left slot its row.'
    at: six award slots
    does: >-
      top|above award column score|count|for|go only|3|slot|above? !row !left !cover,
      left|side award row score|count|only|3|slot? !column !top, award only score|count line 3|space|own?,
      award score|count 3 card|space|green only|line?,
      award score|count line !top !left !side !both !and !another !empty !full !no !piece !lawn !above
    never: >-
      top|above award row score|count slot? !column !cover !start !left,
      left|side award column score|count slot? !row !top, award score|count all village, award score|count diagonal,
      award score|count another|different line piece|lawn?, 1|same+award both row column score|count,
      award score|count opponent village|card|green?, award count|score outside line card|green|piece|line?,
      award common everyone|score|opponent? !display !row !deck,
      award score|count beside another|different line card|green|piece?, multiply award score?
  - ask: Where can I place an award? How many awards can I have? How many award slots are there? What is the award limit? Can an award go in any slot? Can awards go down the left? Can any award go on a row or a column? Can an award go on the side?
    say: An award may go in any of your six slots, three along the top and three down the left, empty or on top of another award.
    at: six award slots
    may: >-
      award any slot 6|empty? !structure !cover,
      place|go award left|side|top|row|column|anywhere slot|any|new|empty? !start !structure !cover !move !score !same !deck !2 !have,
      place|go award top row slot?, place|go award left|side slot first+turn
    does: >-
      there|have =6 award slot !deck !start !game !display !row !cover, limit =6 award slot|score?,
      award =3 top|left|side slot !start, place more|new award cover bad|previous 1?,
      have|place award top side|left both|and !score !count !same !1 !start,
      place|go award left slot start|first column|from|turn?, have 2+award same !line !slot !card !score !count,
      place|go award left|side before top covered|cover|full|fill?
    needless: place|fill award order slot? !start !refresh !reorder
    never: >-
      there|have 4..+award slot top|cover|left|side !6, matter slot award fill|first|order? !score !line,
      7..+award score|count have?
  - ask: How do I get rid of a bad award? How do I change a bad award? What if all my award slots are full? Can I cover an award with another award? Can I replace an award? Can awards be stacked? Can I change an award that I don't like for a new one? Can I take more than six awards? Can I cover an award while I still have an empty slot? Can I cover a starting award? Can I put an award on top of another one? Can I put an award on a row or column that already has one? Can I take an award when all six slots are full? Must I fill empty award slots first?
    say: A new award may go on top of any other, even while slots are empty. The covered one no longer scores.
    at: A new award
    may: >-
      cover+award another|new|start|deal|bad|negative|later|slot|different|take|first? !villagecard !structure !green !piece !lawn !score !count !covered,
      award+covered another|new|start? !score !count !villagecard,
      cover award empty slot another|new|left|start|free? !structure !only,
      cover award free|available slot another|new|left? !structure !only,
      award on another|award|full place|go slot|new? !structure !score !line,
      take|place|get award all|6 slot|6 full|fill|cover|6|another|new|all? !structure !end, take|place|get 7..+award,
      swap+award new bad?, cover+award again|several|2..|unlimited same|slot? !score !count,
      award+cover another|award|start new|place|slot|different? !structure !villagecard !score !count !green !piece !lawn,
      cover>start+award another|new? !villagecard !score,
      award>cover>previous|another new|award? !score !count !structure !villagecard,
      place|go award on line have 1|award|another !green !piece,
      cover>bad|negative|previous+award new|another? !villagecard !structure !score !count !green,
      award+cover+bad|negative|previous !structure !villagecard !green, cover good award, cover+award previous
    needless: fill|use|full empty|all slot first|before award|cover|all|6|before|first? !end, cover previous award first
    never: only cover award full|fill|no slot|all|6|empty? !structure, limit award cover number? !slot
    does: discard bad|negative award cover another|new? !instead !take !villagecard, same slot again award|use?
  - ask: What happens to the old award underneath? Does a covered award still score? Do covered awards count? Does a replaced award count? Do both stacked awards count? Can two awards score the same row? Can I have two awards on one row or one column?
    say: Only the top award of a slot scores. A covered award counts for nothing, plus or minus.
    at: A new award
    never: >-
      covered+award score|count|negative bad|negative|another?,
      award+covered score|count|negative bad|negative|another? !piece !lawn,
      cover+award score|count both|after|bad|negative|another|2? !no !end !only !lose,
      2..|both|several award same|1 line|slot score|count? !card !green, both covered award count|score,
      both award score|count cover|covered,
      score award cover !no !only !new !top !lose !negative !end !block !pond !villagecard !piece !lawn !card !green,
      covered|previous award back|discard deck|hand|cover|go? !refresh, score first|before cover+award get?
    does: only top award score|count cover|covered|slot?, cover+award end|lose|block score|negative
  - ask: Can I move an award? Can I swap two awards? Can I move an award to another slot later? Can I remove an award once it is placed? Can I change an award's position? Can I move an award from a column to a row?
    say: A placed award never moves, though a new one may cover it. By a ruling, starting awards may be reordered as your first turn begins.
    at: never moves
    never: >-
      move|swap|reorder|remove+award later|after|another|different|slot|line|2|once|empty|anytime|before|end? !start !deal !new !first !P1..5 !setup !display,
      move|swap|reorder+2 award later|slot|after?,
      award move later|after|another|different|slot|line|once? !start !deal, remove bad|negative award,
      take+back award !refresh !deck
    does: cover only discard|remove award
  - ask: Can an award score negative points? Can my total score go below zero? Can I lose points from an award? Must I score an award that loses points? Can I ignore a negative award? Does an award stop at zero?
    say: Every visible award scores. Its parts add up, and the total can be negative.
    at: can be negative
    does: >-
      award negative score|give|total|line|count? !ignore !cover !covered !place !take !empty !piece !lawn !slot,
      total|last score negative, score negative !award !piece !lawn !empty !hand !discard !villagecard !slot !card !end,
      line total|score negative !empty !no !piece !lawn, award score $0 !named !piece !lawn !empty !covered !cover !no
    must: >-
      score|count award negative|bad !ignore !cover !covered, score|count all award !village !line !card !piece,
      score|count 6 award all?
    never: >-
      ignore award negative|bad|score, award end|limit 0 score?, round negative 0 award|score|orless?,
      award end|limit|orless $0|0 score|negative?, choose award score !take !place !start, only score most award 3?,
      negative award count 0|$0
  - ask: When are awards scored? When do I score points? Does an award count greens placed before it? Do awards score immediately? Must the award be placed before the greens? Do we score during the game?
    say: Everything is scored once, at the end, so it doesn't matter whether the award or the greens came first.
    at: scored at the end
    never: >-
      award score immediately|during place|take? !negative, score during|immediately|turnend !award !pond,
      score right|immediately place card|green|piece?
    does: >-
      award|score only atend score? !hand !villagecard !piece, award score|count green|card before place|take,
      award score atend !hand !piece !covered, award count card there !deck !hand,
      award count card|green previous? !covered !hand !deck !line !no !only !tree
    needless: place award>before>green|card first|score|count?
  - ask: Can one green count for two awards? Does a card score for both its row and its column? Can a card score twice? Does a green count for its row and column?
    say: Every green lies in one row and one column, and counts for both of their awards.
    at: six award slots
    does: >-
      card|green|piece|lawn score|count both|2 award|line row|column|2|same|both? !tree !covered,
      card|green|piece|lawn score|count row and column award|both|same|again?,
      card|green score|count again award|line|same? !tree, same card|green count|score 2 different award,
      same type count|score row and column award|both?
    never: card|green only score|count 1|once award|line?
  - ask: Does an award score an incomplete line? Does an award score on an empty row? Does an award with nothing in its row still score? Must a row be full for its award to score? Do I need all three cards in a column to score it?
    say: An award scores whatever is in its line, full or not. Some take points off for empty spaces, or for having none of a thing.
    at: six award slots
    needless: >-
      line full|fill award|score score|award|before|count|all|3? !no !end !bonus,
      all 3 card|space|green line score|award fill|full|award?, award full|fill score !slot !all !end,
      3 flower award score rose|petunia|lilac? !colour !type !different
    does: >-
      award score|count no+full|fill line, award score|count empty line space?,
      award score|count line ..2 card|green only?, award no+line score
  - ask: Must flowers be next to each other to score an award? Does the order of the cards in a row matter for its award?
    say: An award counts what is in its three spaces, in any order.
    at: six award slots
    needless: beside award score|count flower|piece|eachother|same|line? !match
    never: order matter line|award score|award|line|card? !refresh !start
  - ask: How do I read the table on an award? What does 0/1/2/3 mean on an award? What are the numbers with slashes? Is an award's number exactly or at least? Are the steps of an award's table cumulative?
    say: Use the one entry for exactly your count. The entries are not added together.
    at: exactly your count
    never: award table total
  award:
  - ask: How does {{ award.title }} score? What is the {{ award.id|replace("-", " ") }} award worth?
    say: '{{ short_title(award) }}, in its row or column: {{ describe(award) }}.'
  award-cards:
  - ask: How many award cards are there? How many awards are in the box in total? How many awards are in the deck? Where is the list of all the awards?
    say: There are {{ components.awards|length }} award cards, all listed here.
    does: >-
      there|deck|game|total|have ={{ components.awards|length }} award only|different? !slot !start !display !row !remove !P1..5 !village !have
  - ask: Which awards count ponds? Which award is for ponds?
    say: >-
      {% set awards = catalogue.awards_counting(components, ["pond"]) %}Awards that name ponds:
      {{ listed(awards|map(attribute="title")|list) if awards else "none" }}. Type a title for its points.
  - ask: Which awards count birches? Which award is for birch trees?
    say: >-
      {% set awards = catalogue.awards_counting(components, ["birch"]) %}Awards that name birches:
      {{ listed(awards|map(attribute="title")|list) if awards else "none" }}. Type a title for its points.
  - ask: Which awards count oaks? Which award is for oak trees?
    say: >-
      {% set awards = catalogue.awards_counting(components, ["oak"]) %}Awards that name oaks:
      {{ listed(awards|map(attribute="title")|list) if awards else "none" }}. Type a title for its points.
  - ask: Which awards count willows? Which award is for willow trees?
    say: >-
      {% set awards = catalogue.awards_counting(components, ["willow"]) %}Awards that name willows:
      {{ listed(awards|map(attribute="title")|list) if awards else "none" }}. Type a title for its points.
  green-cards:
  - ask: How many green cards are there? What is in the green deck? How many cards are in the game? How many of each flower are there?
    say: >-
      There are {{ components.greens|length }} greens: {{ catalogue.count(components, "lawn") }} lawns, and flowers with
      {{ catalogue.count(components, "pond") }} ponds, {{ catalogue.count(components, "structure") }} structures and
      {{ components.greens|selectattr("trees")|list|length }} cards of trees. There are {{ components.awards|length }} awards.
    at: There are
    words: distribution, box
    does: >-
      there|deck|game|total ={{ components.greens|length }} green only? !space !display !row !remove !hand !P1..5 !village !end
  - ask: How many lawns are in the deck? How many lawn cards are there?
    say: The deck has {{ counted(catalogue.count(components, "lawn"), "lawn") }}.
    at: There are
    does: there|deck|game|total ={{ catalogue.count(components, "lawn") }} lawn only? !score !award
  - ask: How many ponds are in the deck? How many pond cards are there?
    say: The deck has {{ counted(catalogue.count(components, "pond"), "pond") }}, each with a flower.
    at: Its cards
    does: >-
      there|deck|game|total ={{ catalogue.count(components, "pond") }} pond only? !score !award,
      there pond all|each flower colour|type? !have
  - ask: How many structures are in the deck? How many structure cards are there?
    say: The deck has {{ counted(catalogue.count(components, "structure"), "structure") }}, each with a flower.
    at: Its cards
    does: there|deck|game|total ={{ catalogue.count(components, "structure") }} structure only? !score !award
  - ask: Which flowers come with which trees? Which cards have two trees? How many trees are on a rose, a petunia or a lilac? How many tree cards are there?
    say: In the built-in deck a petunia has one tree, a rose two alike and a lilac two unlike, on nine cards each. No card has more than two.
    at: Its cards
    does: >-
      {{ referee.tree_claims(components, true) }}
    never: >-
      {{ referee.tree_claims(components, false) }}
  - ask: Can a card have both a pond and a tree? Can a structure card have trees too?
    say: 'A flower card has just one feature: a pond, a structure, or one or two trees.'
    at: Its cards
    never: >-
      card|green|flower have|with|on pond|structure tree both|same? !beside !award !score !place !cover !go,
      card|green have|with pond structure both|same? !beside !award !score !place, pond|structure have tree !award,
      lawn have tree|pond|structure,
      lawn with|have pond|structure|tree there|have !cover !beside !place !go !score !award,
      pond+count+structure|tree|lawn|empty award|space? !named,
      structure+count+pond|tree|lawn|empty award|space? !named, tree+count+structure|pond|lawn award? !named,
      pond+structure same|count|type? !beside !on !cover !place !go !match !award !have !with !score,
      card|green have 2..+flower !beside !match
  village-cards:
  - ask: What are the names of the villages? How many village cards are there? Are all the village cards the same? Are the village cards different? Does it matter which village I pick? Does each village have its own power?
    say: 'The {{ components.villages|length }} differ only in name: {{ listed(components.villages) }}.'
    at: Only the names
    never: >-
      villagecard different each|all|own? !refresh !cover !2,
      village different each|all|card|name|villagecard? !place !award, matter village|villagecard choose|get|take,
      each village have villagecard, village name more|different|matter any|than|another|village?
    does: >-
      villagecard same all|everyone? !turn !refresh !cover,
      there|game|total ={{ components.villages|length }} villagecard
  flowers:
  - ask: What are the flower types? What colours are there? How many types and colours of flower are there?
    say: The types are rose, petunia and lilac. The colours are red, yellow and purple.
    at: Type Shape
    does: >-
      there|game|total =3 colour|type flower|different|only? !tree !award !score,
      there|game|have rose|petunia|lilac colour all|each|3? !beside !match !award !tree !pond !structure !place,
      flower red yellow purple or|and !beside !match !place !award
    never: there green+flower, there|have|game othercolour flower|rose|petunia|lilac|colour
  - ask: What do the circle, triangle and diamond mean? What do the shapes on the cards mean? What shape is a rose, a petunia or a lilac? Which symbol is which flower? How do I tell the flowers apart?
    say: A rose is in a circle, a petunia in a triangle and a lilac in a diamond.
    at: Type Shape
    words: icon, shape
    does: rose circle type?, petunia triangle type?, lilac diamond type?
    never: rose triangle|diamond type?, petunia circle|diamond type?, lilac circle|triangle type?
  - ask: Why does the rulebook say lily and blue? Is it lily or lilac? Is it blue or purple? Is a lily the same as a lilac? Is blue the same as purple?
    say: The rulebook's lily is our lilac, and its blue is our purple. They are the same cards.
    at: printed rulebook
    does: >-
      lilac>lilac same|count? !beside !match !place !on !cover !colour !tree,
      purple>purple same|count colour? !beside !match !place !flower, purple+lilac same purple+lilac,
      purple+lilac count purple+lilac, purple+lilac+purple+lilac
    never: lilac different from|than lilac, purple different from|than purple
  lawns:
  - ask: What is a lawn for? What does a lawn do? How do lawns work? Where can I place a lawn?
    say: A lawn has no flower, so it fits beside anything. It goes on an empty space or another lawn, and any green may later go on top of it.
    at: A lawn goes on
  - ask: Can a lawn go next to anything? Is a lawn wild? Can any flower go next to a lawn? Must a lawn match its neighbours? Does a lawn need to match when I place it? Does a lawn have a colour or a flower? Must I match a lawn beside my card?
    say: A lawn has no flower or colour. It fits beside anything, and anything fits beside it.
    at: never clashes
    does: >-
      lawn beside|match any|all|anywhere flower|card|colour|type|another? !cover !on !no !end,
      lawn wild match|beside|colour|type|place? !award !score !count,
      place|go lawn beside flower|card|any|another? !match !cover !on, place|go lawn any empty space,
      place|go lawn anywhere !cover, lawn between|separately flower no+match 2?,
      place|go lawn first|middle card|turn? !cover !on, lawn separately 2? colour|flower use|place?
    needless: >-
      lawn match beside|flower|colour|type? !cover !on !covered, match+lawn covered|above|cover|colour|type?,
      lawn same colour|type beside
    never: >-
      lawn have|count colour|flower|type award|named? !beside !on, lawn block beside|place|match?,
      lawn wild award|score count|colour|flower?, lawn have flower on
    may: place|go lawn|green|card|piece on empty space !award !villagecard !beside !match
  - ask: Can a lawn go on top of a flower? Can I put a lawn over another card? Can a lawn cover a card? Can I cover with a lawn? Can I cover a flower with a lawn?
    say: A lawn goes on a flower only with your village card's Cover. But any green may go on top of a lawn, if it matches the neighbours.
    at: other way round
    never: >-
      lawn>cover any|all? !villagecard !flip !piece !card !green !match !score !count !award !with !covered !another,
      cover with lawn !piece !card !green !villagecard !another
  - ask: Can I play a lawn on a rose, or a rose on a lawn? A lawn on a petunia, or a petunia on a lawn? A lawn on a lilac, or a lilac on a lawn?
    say: A flower may go on a lawn, if it matches the neighbours. A lawn goes on a flower only with your village card's Cover.
    at: other way round
  - ask: Can I use the village card's Cover to put a lawn on a flower? Can a lawn be the card that I place when I flip my village card?
    say: With your village card's Cover any green, a lawn included, may go on top of any other.
    at: A lawn goes on
    does: lawn place|use|go villagecard flip|cover? !piece !no !award
  - ask: Can I cover a lawn? Can a lawn be covered? Can a lawn be replaced by another card? Can I place a flower on top of a lawn? Can I build on top of a lawn? Can I build over a lawn later? Can a structure or a pond go on a lawn? Can I play on a lawn? Can I put a card on a lawn? Must a card on top of a lawn match its neighbours? Must a card that goes on a lawn match?
    say: Any green may go on top of a lawn, with no need for the village card. It must still match the flowers beside that space.
    at: A flower laid over
    does: >-
      lawn+covered later|another|card|green|piece? !score !count !match, place|go+on+lawn later? ,
      cover+lawn no+villagecard|flip villagecard|flip|piece?, cover+lawn free, lawn stay|leave atend !score !count
    must: cover|on+lawn match beside|piece|all? !no !ignore !covered
    needless: >-
      villagecard>cover+lawn flip|piece?, cover+lawn>villagecard flip|piece?,
      cover+lawn !award !villagecard !match !piece !flip !no !card !green
    never: cover|on+lawn no+match beside|piece?, cover|on+lawn ignore match|beside beside|piece?
    may: place+on+lawn
  - ask: Can a lawn go on another lawn? Can I cover a lawn with a lawn? Can I put a lawn on a lawn?
    say: A lawn may cover a lawn. Only the top one counts.
    at: A lawn goes on
    may: lawn cover|on lawn|another !piece !card !green !score !count !have !there
    does: lawn covered|cover again|several !villagecard !score !count, lawn cover lawn count only? 1+lawn
  - ask: Is a lawn a green card? Does a lawn count as a green for awards? Is a lawn an empty space? Does a lawn count as empty for awards?
    say: A lawn is a green card and fills its space. It is never an empty space.
    at: fills its space
    does: >-
      lawn count green|card award|line|named? !empty !covered !tie !tiebreak !end !flower,
      lawn+green card|award|count? !place !go !cover !on !beside !deck, lawn fill space
    never: >-
      lawn empty space|count award|count|same|score|named? !place !go !cover,
      lawn count pond|tree|structure|flower !covered !cover !award !named !on
  - ask: How many points is a lawn worth? What do two or three lawns score? Do lawns score by themselves? Is a lawn worth anything?
    say: >-
      A lawn scores nothing by itself, only through awards.{% if "lawns" in components.awards %}
      With {{ components.awards["lawns"].title }}, {{ describe(components.awards["lawns"]) }}.{% endif %}
    at: fills its space
    never: >-
      lawn score itself|$1|$2|$3|no|award? !covered !hand !only !2.. !award, lawn score no+award itself|$1|$2?,
      lawn negative itself? !award
  ponds:
  - ask: How many points is a pond worth? What do ponds do? How do ponds score? Do ponds score without an award? Does a pond need an award to score?
    say: Each visible pond scores {{ counted(components.pond_points, "point") }} at the end, with or without an award.
    at: wherever it lies
    does: >-
      pond ={{ "$" ~ components.pond_points }} itself|all|bonus|automatic|anywhere? !award !covered !hand !cover,
      pond ={{ "$" ~ components.pond_points }} no+award itself|line|bonus?,
      2+pond ={{ "$" ~ 2 * components.pond_points }} !each !award,
      3+pond ={{ "$" ~ 3 * components.pond_points }} !each !award,
      pond no line award ={{ "$" ~ components.pond_points }}
    needless: pond>award>score line? !and !no !again !both !cover !more !only
    never: >-
      pond only score award line?, pond score immediately, pond give|get award !score !structure,
      pond|lawn|tree give|get more|another turn|action,
      most pond|tree|lawn|structure|flower bonus get|there? !award !tie
  - ask: Does a pond score its own points as well as the pond award? Do I get points for a pond and for the award too? Does Excellence in Ponds add to a pond's own points? Do ponds score twice with the award?
    say: What an award gives for a pond comes on top of the pond's own {{ components.pond_points }}.
    at: wherever it lies
    words: stack, addition, double
    does: >-
      pond score award and|both|again|cover|more own|itself|$2|both|more|again? !no !only !covered,
      award:ponds and|more|both pond? score|itself|$2|award|cover|more?, award:ponds cover|more|and own $2 pond|score?,
      pond score cover+award $2|own? !covered !no, award:ponds cover+with pond score|$2?,
      same pond score award itself and|both?
    never: award:ponds instead pond|score|$2|award?
    depends: award:ponds cover pond $2|score? !own !with
  - ask: Must ponds be next to each other? Does it matter where a pond goes? Must a pond be in a row with an award?
    say: A pond scores {{ components.pond_points }} wherever it lies. It is placed like any green, by its flower.
    at: wherever it lies
    needless: >-
      pond line award score? !no !and, pond beside score eachother|another?, pond beside pond|eachother another? !match,
      structure beside structure|eachother another? !match,
      pond|tree|structure beside lawn|pond|tree|structure !match !colour !rose !petunia !lilac !type !flower
    never: matter pond place|go score !match !beside !award, matter>tree|feature match|beside !award !score
  - ask: Does a pond card have a flower? Does a structure have a flower that counts for awards? Which greens have a flower? Is a pond wild?
    say: Every green but a lawn has a flower, which must match its neighbours and counts for awards.
    does: >-
      pond|structure|tree have flower|colour card|all|type? !award !lawn !beside,
      pond|structure|tree flower count award, all no+lawn have flower,
      structure|tree+count+green|card !award !named !score
    never: >-
      pond|structure wild, all card|green have flower !pond !structure !tree !no !lawn,
      pond|structure anywhere no|ignore match, pond|structure|tree have no+flower|colour,
      pond|structure|tree no+flower match? !beside !on !place !go !lawn !award,
      there card|green no+flower instead|unless lawn
  structures:
  - ask: How many points is a structure worth?
    say: A structure scores nothing by itself, only through awards that count structures. Placing one brings you an award.
    at: same turn
  - ask: What does a structure do? What happens when I place a structure? Do I get a free award for a structure? Does every structure give an award? Do two structures give two awards? Do I draw an award when I place a structure? Does a structure get me an award?
    say: After placing a structure you must at once draw an award, from the row or the deck, and place it in any slot.
    at: same turn
    words: bonus, extra
    must: >-
      structure get|give|take|trigger award place|after|immediately|all|each|bonus|more|new|sameturn|another|free|again? !discard !hand !2.. !no !cover !lose !empty !deck !row !display !faceup !slot !line !later,
      structure last turn|round get|give|take award place?
    does: >-
      2 structure 2 award, structure free|bonus|more award, 2+structure award get|give another|again?,
      structure award cover|more action !discard
    never: >-
      structure 2..+award, lawn|tree give|get+award place|after|bonus|free? !score !structure,
      structure another|more turn|action, structure take|get+green|card more|another? !award,
      lawn|tree|pond give|get free|bonus award !score !structure,
      get|take another|more green|card for|after place structure
  - ask: Must I take an award after placing a structure? Is a structure's award mandatory? Must a structure's award cover one if all my slots are full? Can I skip the structure's award? Is the award for a structure optional? Can I decline or save a structure's award for later? Can I refuse the free award?
    say: You must draw and place the award at once. With all six slots full, it has to cover one.
    at: same turn
    must: >-
      structure+award place|immediately|after|bad|negative|sameturn|free|bonus|take? !discard !hand !cover !later !line !deck !faceup !display !slot !no !empty !lose !keep,
      award>structure place|immediately|after|bad|negative|sameturn|free|bonus|take|more? !discard !hand !cover !later !line !deck !faceup !display !slot !no !empty !lose !keep !score !count,
      structure award all|6 slot full|fill cover|take|6|all|place?,
      free|bonus+award take|place|immediately? !action !line !deck !row !later,
      cover+award slot full structure all|6|place?, structure+bonus sameturn|immediately
    never: >-
      structure award|bonus later|keep|hold hand|place|take|free|bonus|later? !cover !covered,
      place+structure no+take|get|award award, discard award structure take|bad? !get !give,
      green|card>instead>structure+award take?, take green structure bonus display|row|deck?,
      take green>instead>bonus|free+award
  - ask: Where does a structure's award go? Where do I draw a structure's award from? Can a structure's award be a face-up one? Can a structure's award cover another award? Must a structure's award go in the structure's row or column? Must a structure's award come from the deck? Must the free award go in the same row?
    say: It comes from the row or the deck as you choose, and goes in any slot, on top of another award if you wish.
    at: same turn
    needless: >-
      structure award same line go|place|free|bonus?,
      structure award go|place line|beside free|bonus|slot? !from !take,
      structure award go|place empty slot free|bonus?, free|bonus award same line
    may: >-
      structure award deck|faceup|display|row|blind from|take|choose|faceup|blind free|bonus|top|place|after? !empty !no !same,
      structure award cover+award|another free|bonus|place|another|start?,
      structure+award cover free|bonus|another? !villagecard !lose !keep,
      structure award any|anywhere slot|anywhere free|bonus|line?,
      structure award faceup|display|deck|blind !empty !no !same !hand !score,
      structure|bonus award go|place line no|different|another structure|have|line? !score,
      take deck|display|row structure bonus !green, structure award cover award empty slot left|free?
    does: structure+award count|score another|same award any?
  - ask: What if I place a structure and the award deck is empty? What if there are no awards left for a structure?
    say: With the award deck empty, take it from the row. If the row is empty too, you go without.
    at: go without
    flag: Ruling
    does: structure award deck empty row|display|faceup take|from|instead? !both !and
    never: >-
      structure award no left get|take|give deck|row|display?,
      structure award deck row|display>empty both|and get|take|give? !from
    may: >-
      structure award no+award left|anywhere|there|both?, structure award deck row|display empty both? !get !take !give,
      structure award no+award left|anywhere|there|both?, structure award deck row|display empty both? !get !take !give,
      structure award empty there|deck|row|both? !get !take !give !slot !from,
      no award left there? !get !take !give !end !slot !line, structure bonus no+award left there?
  - ask: Does a structure placed with Cover bring an award? Do I get an award if I cover with a structure? Do I get an award for a structure on top of a lawn or another card?
    say: A structure brings its award however it is placed, on a lawn or by Cover too.
    at: same turn
    must: >-
      structure get|give|take|trigger award villagecard|lawn !for cover|on|flip|place|after|bonus|another|free|piece? !no !lose !keep,
      cover>with+structure get|give|take award villagecard|flip|piece|lawn?,
      cover>with>structure get|give|take|trigger award
  - ask: Do I get an award for discarding a structure? Do I lose the award if I cover the structure? Do I get an award just for drawing a structure into my hand?
    say: The award comes only when a structure is placed, and it stays even if the structure is later covered.
    at: same turn
    never: >-
      discard+structure award get|give|take|trigger bonus|free?,
      lose|remove|discard|back award cover|covered structure later|villagecard?,
      take+structure get|give|trigger+award hand|only? !place, award for cover+structure get|give|take,
      structure hand give|get award
    does: keep|stay award cover|covered structure later|villagecard|after?
  trees:
  - ask: What do trees do? What are the tree species? What counts as a species? What types of tree are there? How do trees score? Do trees score by themselves?
    say: The trees are birch, oak and willow. They score only through awards, and don't affect placing.
    at: count trees, not cards
    does: there|game|total =3 type tree different|only? !award !score
    never: tree score itself|no award|no|$1?
  - ask: Do awards count tree symbols or cards? Is a card with two oaks one tree or two? Does a card with two trees count as two? Do both trees on a card count? Does a double tree card count twice?
    say: Awards count tree symbols, so a card with two trees counts as two.
    at: count trees, not cards
    does: >-
      2+tree count 2|again named|card|both|award|same|1? !pair !only, both tree count card|2|award?,
      tree count each|separately card|award|2? !pair, award count tree>instead|no>card, award:trees count instead>card,
      card 2+oak|birch|willow 2+tree count|have|on? !pair !award,
      birch|oak|willow and birch|oak|willow card 2+type count? !only
    never: >-
      2+tree count 1|once only|card|award? !pair !2.. , 2+tree>count+1 only|card|award?,
      birch|oak|willow and birch|oak|willow card count only|1 type 1|only?
  - ask: How do pairs of trees work? How many pairs are three or four trees of a species? What are like trees? Can a tree count in two pairs? Must a pair of trees be on one card? Can two different trees make a pair? Do three oaks make two pairs?
    say: 'A pair or trio is of one species, anywhere in the line, and no tree counts in two: three oaks make one pair, and four make two.'
    at: Like trees
    words: triple, symmetrical
    never: >-
      tree count|use 2|several|both+pair|trio same|1|award|again?, different tree pair 2|count|type|award? !card,
      3 tree 2 pair count|same|award?, oak birch|willow pair count|award?, birch willow pair count|award?,
      1|same+tree 2|several|both pair|trio award:symmetrical-forestry|award:consistency|count|use|award?,
      different tree pair award:symmetrical-forestry 2|count? !card,
      3 tree 2 pair award:symmetrical-forestry count|same?, oak birch|willow pair award:symmetrical-forestry count?,
      birch willow pair award:symmetrical-forestry count?,
      tree again 2? pair|trio award:symmetrical-forestry|award:consistency|award|count|use?,
      same+tree count 2+trio|pair award:consistency|award:symmetrical-forestry use?, tree 2+pair !2..+tree !4 !card
    needless: pair tree same|1 card award?, pair tree beside eachother?
    does: >-
      4 tree 2 pair count|same|award?, pair tree different card count|2|award|same?,
      2+tree pair count|same|card|award? !different !3 !4 !use, 4 tree 2 pair award:symmetrical-forestry same|count?,
      2+tree 1|same+card pair count|award? !different
    must: pair same type tree|award?
  - ask: How many trees can be in a row or column? How many trees can a card have?
    say: A card shows two trees at most, so a row or column holds up to six.
    at: count trees, not cards
    never: card|green have|with|on 3..+tree !line !award !score, line have 7..+tree
    does: card|green have|with|on 2+tree !count !score !award !rose !petunia !lilac !all, line have 6+tree
  components:
  - ask: Is Best Use of Space 1 or 2 points per card? Why does Use of Space give 2?
    say: The rulebook's example makes Best Use of Space 2 per green card, less 1 per tree. We follow it, though one owner's list says 1.
    at: disagree
    flag: Ruling
  - ask: Where do the card lists come from? How do I type in my own cards? Are the cards the same as in the real box?
    say: They follow one owner's list, never checked against a printed deck. To edit them, run hedgerow copy-data DIR.
    at: We invented no
  keys:
  - ask: How do I discard? Which key discards a card?
    say: Draw a green, pick any card of your hand and press d. It goes face down under the green deck.
    at: Discard the picked
  - ask: How do I flip my village card? Which key is Refresh? Which key is Cover?
    say: Before you draw, press c to Cover, or f to Refresh the row that the picked card is in. Space lists both.
    at: Refresh the row
  - ask: Which key picks a card? How do I choose another card in my hand?
    say: Tab or a digit picks a card, and Enter takes it. Then Tab picks from your hand, the arrows move the card, and Enter places it.
    at: Pick the next card
  - ask: What does the cross or x on a card mean? What do the tick and the plus number mean?
    say: A tick shows where the picked card may go, and what it would gain. A cross means that it can't go there or, on a card on offer, anywhere.
  - ask: What is the curtain? How do I get rid of the curtain? How do I play with open hands?
    say: The curtain hides every hand between people's turns, until the next player presses Space. Choose open hands at set-up to do without it.
    at: Lift the curtain
  - ask: Which cards are left in the deck? How do I see which cards have not come out yet?
    say: If the table allows tips, s lists the cards that you haven't seen. They may be in a deck, in a rival's hand or out of the game.
    at: not seen yet
  credits:
  - ask: Who designed the game? Who published it? What year did it come out?
    say: Peer Sylvester designed Village Green, and Osprey Games published it in 2020.
    at: Peer Sylvester
    words: designer, publisher, author
  solo:
  - ask: How does solo work? What is different in solo? What's different with one player? What are the solo rules? Is there a solo mode? Can I play solo?
    say: 'Solo is the usual game, except: no discarding, the award action only fills an empty slot, and you play until you can''t or won''t place.'
    at: must place a card
    does: >-
      solo there|place game? !green !piece !lawn !villagecard !discard !award !bot !opponent !card !hand, solo game have
  - ask: Is there a dummy player or an automa in solo?
    say: The solo game has no opponent. You play for a score, which earns a rating.
    solo: true
    never: solo dummy|bot|opponent there|have|use|place?
  - ask: What if nothing fits in solo? Must I place a card in solo? Can I discard in solo? Is discarding allowed when playing solo?
    say: Solo has no discarding. The green action must place a card, so with none that fits, choose another move or finish.
    at: must place a card
    solo: true
    never: solo discard card|green|hand|no|match|place|stuck|instead|take|after|bad|bottom|deck?
    must: >-
      solo place card|green take|after|all|action|hand? !discard !cover !on !beside !match !award !no !anywhere !lawn !piece !end !villagecard
  - ask: Where can an award go in solo? How do I replace an award in solo? Can I cover an award in solo? Can I take the award action in solo when all slots are full?
    say: In solo the award action may only fill an empty slot. Only a structure's award may cover another.
    at: only fill an empty slot
    solo: true
    never: >-
      solo cover award action|another|new|bad|take|full|slot|all|start|empty|no|negative? !structure !only !score !count,
      solo take|place award all|6|no slot full|fill|action|empty|6|all? !structure,
      solo award cover no+structure action|another?
    must: solo award empty slot only|action|place|go|fill? !structure !cover !no
  - ask: Can a structure's award cover another award in solo?
    say: In solo a structure's award may cover another, though the award action may only fill an empty slot.
    at: only fill an empty slot
    solo: true
    does: solo structure award cover another|bonus|free|take|place|after|only? !no
  - ask: When does the solo game end? How do I finish a solo game? Can I stop whenever I like in solo? Can I finish early in solo?
    say: Solo ends when you can't place any more, or don't wish to (press e). A full village or an empty deck doesn't end it.
    at: You stop when
    solo: true
    may: >-
      solo end anytime|early|choose before|action|place|full|village? !refresh !villagecard,
      solo end with+empty space|slot|village? !deck, solo end empty space left village?, solo end card left deck|hand
    does: >-
      solo end no|stuck place|move|match more|left|automatic? !villagecard !flip !full,
      solo end !full !fill !deck !9 !refresh !villagecard !cover !no !empty !keep
    never: solo limit turn|round 0..?
  - ask: What if the deck runs out in solo? Can I keep playing in solo after filling all nine spaces? Does a full village end the solo game? Does the solo game stop when my village is full? Does an empty deck end the solo game?
    say: None of the usual endings applies in solo. You play on until you finish, or have no other move.
    at: A full village
    flag: Ruling
    solo: true
    never: >-
      solo end full|fill|9 village|all|9|space|automatic|immediately|trigger|green? !before !no,
      solo end deck empty award|automatic|immediately|trigger?
    does: >-
      solo keep place|go full|fill|empty after|village|all|9|space|deck?,
      solo keep place|go full|fill|empty after|village|all|9|space|deck?, solo keep? cover lawn full village after?
    needless: solo fill|full village|9 all|9|space|before? !end
  - ask: Can I finish after a Refresh in solo? Can I finish after declaring Cover in solo?
    say: You may finish before an action or after a Refresh, but not once Cover is declared. With no other move, it is done for you.
    at: A full village
    flag: Ruling
    solo: true
    does: solo refresh>before>end immediately|villagecard|flip?
    never: solo villagecard cover end after|before|flip|instead?
  - ask: Can I flip my village card when I am stuck in solo? Can I use the village card in solo? Can I refresh to keep going in solo?
    say: You may still turn a face-up village card when you can't place, and play goes on if that makes a placement possible.
    at: You stop when
    solo: true
    does: >-
      solo villagecard|refresh stuck|no|keep flip|place|match|go|refresh|cover|faceup|move|end|keep? !score !again
  - ask: When can I draw from the deck in solo? Which face-up greens can I take in solo? Can I draw blind in solo if nothing in my hand fits? Can I take a green that I can't place in solo?
    say: To draw from the deck, a card already in your hand must fit. To take a face-up green, it or a card in your hand must fit.
    at: into a corner
    flag: Ruling
    solo: true
    never: >-
      solo take deck|blind no match|place hand|top|blind|deck|card?,
      solo take+faceup|display|row|green no match|place no|hand|faceup|row|display?, solo take deck|blind anytime
    must: >-
      solo take deck|blind hand match|place top|blind|deck|before|only? !no,
      solo have match card take deck top|green|hand? !no
    does: solo take faceup|display|row match only|hand|or|card? !no !deck !blind
  - ask: When can I use Cover in solo?
    say: Only if a card in your hand or the row could then be placed, on top of a card or as usual. The limits on drawing still hold.
    at: into a corner
    flag: Ruling
    solo: true
  - ask: How many cards are removed in solo? What is the set-up for solo? Do I take any cards out for solo?
    say: Set up as usual. For one player, remove {{ catalogue.removed(components, 1) }}.
    solo: true
    must: >-
      {{ referee.removal_claims(components, 1, true) }}
    never: >-
      {{ referee.removal_claims(components, 1, false) }}
  - ask: What is a good solo score? What does my solo score mean? What are the solo ratings? How do I win solo? What score do I need for each rating?
    say: 'Solo ratings: {% for band, title in catalogue.rating_bands(components) %}{{ band }}, {{ title }}{{ "." if loop.last else "; " }}{% endfor %}'
    at: The judges say
    words: '{{ components.ratings|map(attribute="title")|join(" ") }} {{ components.ratings|map(attribute="title")|join(" ") }}'
    does: >-
      {{ referee.rating_claims(components, true) }},
      {% set best = components.ratings[-1].least or 0 %}solo {{ best }}..|${{ best }}.. top|most rating score?,
      solo there rating, solo {{ best }}..|${{ best }}.. top|most|win rating enough|score|ormore?,
      solo {{ best }}..|${{ best }}.. win enough|score|ormore? 
    never: >-
      {{ referee.rating_claims(components, false) }},
      {% set below = (components.ratings[-1].least or 1) - 1 %}solo ..{{ below }}|$..{{ below }} top|most|win rating enough|score?
  - ask: What rating is exactly 15 points in solo? Is a score of 15 last place?
    say: The published solo table leaves out exactly 15. We count it as last place.
    at: printed ratings skip
    flag: Ruling
