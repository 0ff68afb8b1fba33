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
  - ask: What is an award? What are awards for? What do awards do?
    say: An award is a scoring card. It lies along the top or the left of your village, and scores the three greens of its column or row.
    at: You fill a
  set-up:
  - ask: How many players can play? What is the most players? What is the player limit?
    yes: Can five people play? Does the game work with two players?
    no: Can six people play?
    say: The game is for {{ PLAYER_COUNTS[0] }} to {{ PLAYER_COUNTS[-1] }} players.
  - ask: How do we set up the game? What does everyone start with? What is dealt at the start?
    say: >-
      Turn up {{ ROW }} greens and {{ ROW }} awards. Each player gets a village card, {{ STARTING_AWARDS }} face-up awards along the top
      and a secret hand of {{ HAND }} greens.
    at: Give everyone
  - ask: How many cards are removed at set-up? How many greens and awards do we remove for each number of players?
    say: >-
      Greens and awards removed unseen, by players:
      {% for n in PLAYER_COUNTS %}{{ n }}: {{ components.removed[n]|join(" and ") if components.removed[n]|sum else "none" }}{{ "." if loop.last else "; " }}{% endfor %}
    at: Greens out
  - ask: How many cards are removed with two players? What is the set-up for two players? How many greens and awards are in the decks in a two-player game?
    say: With two players, remove {{ catalogue.removed(components, 2) }}.
    at: Greens out
  - ask: How many cards are removed with three players? What is the set-up for three players? How many greens and awards are in the decks in a three-player game?
    say: With three players, remove {{ catalogue.removed(components, 3) }}.
    at: Greens out
  - ask: How many cards are removed with four players? What is the set-up for four players? Do we remove greens or awards in a four-player game?
    say: With four players, remove {{ catalogue.removed(components, 4) }}.
    at: Greens out
  - ask: How many cards are removed with five players? What is the set-up for five players? Do we remove greens or awards in a five-player game?
    say: With five players, remove {{ catalogue.removed(components, 5) }}.
    at: Greens out
  - no: Can we look at the removed cards? Do we see which cards are removed at set-up?
    yes: Are the removed cards secret? Are the removed cards random?
    say: Shuffle first, and put them away unseen.
    at: away unseen
  - ask: Who goes first? How do we choose the first player? Who gets the start player card? Which way does play go round?
    no: Does the first player change each round? Does the first player get more turns? Does the start player card move?
    say: Whoever last watered a plant goes first, or draw lots. Play goes round from them, and everyone has the same number of turns.
    at: watered a plant
    words: clockwise, turn order
  - ask: How many awards do I start with? Where do my starting awards go? How many awards are dealt at set-up?
    yes: Are my starting awards face up? Are the starting awards dealt at random?
    no: Can my starting awards go down the left side, on rows? Do I choose my starting awards?
    say: You are dealt {{ STARTING_AWARDS }} awards. They go face up along the top, one over each column.
    at: to the right of that card
  - yes: Can I reorder my starting awards? Can I rearrange my three starting awards? Can I swap or change the order of the awards that I was dealt?
    no: Must I keep my starting awards in the order dealt?
    ask: When can I reorder my starting awards?
    say: You may reorder your starting awards among the top slots (press o), once, before anything else on your first turn. It isn't your action.
    at: shuffle your starting awards
    flag: Ruling
  - ask: How big is my village? What size is the grid? How many green spaces are there? What is the layout of a village? Where does the village card go?
    no: Can I place a green outside the 3x3 grid?
    say: 'A village is 4 by 4: the village card at top left, three award slots along the top, three down the left, and nine green spaces (3 by 3).'
    at: top left corner
    words: 4x4
  - ask: How many cards are face up in the rows? How many cards are in the display? How many greens and awards do we turn up?
    say: There are two face-up rows, of {{ ROW }} greens and {{ ROW }} awards.
    at: Beside each deck
  turn:
  - ask: What can I do on my turn? What are the actions? How does a turn work? How many actions do I get? What are my options? Do I take a green or an award?
    say: 'You take one action: draw a green and then place or discard one from your hand, or draw an award and place it.'
    at: Pick any card
  - yes: Can I take an award instead of a green? Can I take an award every turn? Can I take an award on my first turn?
    no: Must I take a green every turn? Do I have to take any awards? Must I fill all my award slots? Does taking an award cost a card from my hand?
    say: Each turn you choose freely between the green action and the award action. An award costs only the turn, and slots may stay empty.
    at: Put it in any
  - no: Can I take a green and an award in the same turn? Can I do both actions? Can I take a card and an award? Do I get two actions? Can I place two greens in one turn? Can I play two cards at once? Can I draw two cards in a turn?
    ask: How many cards can I place in a turn? How many cards do I draw?
    say: A turn is one action, with one card drawn and one placed. Only a structure adds an award to a green action.
    at: If you placed a
  - no: Must I place the card that I just drew? Do I have to play the green that I took? Must I use the card that I drew?
    yes: Can I play a different card from my hand? Can I place the green I just drew immediately? Can I keep the green I drew and play another?
    say: The green that you draw joins your hand. Then place or discard any one card of your hand, new or old.
    at: new or old
  - no: Can I place a card before drawing? Can I play from my hand without drawing? Can I place first and then draw? Can I discard before drawing?
    yes: Must I draw before I place? Do I have to draw a card?
    ask: Do I draw first or place first? Do I draw before or after playing a card? When do I draw? When do I refill my hand? Do I draw back up at the end of my turn?
    say: Always draw first, and then place or discard. You don't draw again afterwards.
    at: into your hand
  - no: Can I pass? Can I skip my turn? Can I just do nothing?
    yes: Must I take an action every turn?
    ask: When does a player pass? What if I have no action at all?
    say: You pass only if neither action has a card left to draw. To stand still, draw a green and discard one.
    at: you pass
    flag: Ruling
  - no: Can I take an action with nothing to draw? Can I take the green action if there are no greens left to draw? Can I play from my hand when the deck and row are both empty?
    ask: What if there are no cards left to draw?
    say: An action needs a card to draw, in its row or its deck. Take the other action, or pass if that has none either.
    at: you pass
    flag: Ruling
  drawing:
  - yes: Can I draw blind from the deck? Can I take the top card of the deck instead of a face-up one? Can I draw a random card? Can I draw an award from the deck? Can I draw from the deck? Can I draw a face-down card?
    no: Must I take a face-up card? Do I have to draw from the row?
    ask: Where do I draw cards from?
    say: For a green or an award, take either a face-up card or the top card of that deck, unseen.
    at: each have a deck
  - no: Can I look at the top of the deck before I choose? Can I look through the deck? Can I put back a card that I drew from the deck?
    say: The decks are face down. You see the top card only once you have drawn it, and then it is yours.
    at: each have a deck
  - ask: When is the row refilled? When do we replace a face-up card that was taken? Is the display refilled before or after I place?
    yes: Is the row refilled immediately? Do I see the new card before I place?
    no: Is the row refilled at the end of the turn?
    say: A card taken from a row is replaced from its deck at once, before you place anything.
    at: fills the gap
  - ask: What if the deck is empty and the row can't be refilled? What happens to a gap in the row?
    no: Does a discard refill a gap in the row? Is a short row refilled later?
    yes: Does the row stay short? Can I still take face-up cards when the deck is empty?
    say: A gap is filled only at the moment it is made. With no deck the row stays short, even after a discard, but its cards can be taken.
    at: stays for good
    flag: Ruling
  - no: Can I keep an award in my hand? Can I hold an award for later? Do awards go into my hand? Can I discard an award that I drew? Can I draw an award and then discard it? Can I put an award back?
    yes: Must I place an award immediately? Must I place an award if it would score negative? Do I have to place an award that I drew and don't like?
    say: An award that you draw must go in a slot that same turn. It is never held or discarded.
    at: never held
  placing:
  - ask: What are the rules for placing a green? Where can I place a green card? How does matching work? What can go next to a flower?
    say: On any empty space or lawn, so long as its flower shares a colour or a type with every flower above, below, left and right.
    at: Two flowers match
  - ask: Why can't I place this card here? Why won't it let me place a green? Why is my move not legal?
    say: The space must be empty or a lawn, and your flower must share a colour or a type with every flower above, below, left and right.
    at: Two flowers match
  - yes: Must a card match all its neighbours? Does it have to match every adjacent flower? Must I match both neighbours? Must a card between two others match both? Must it match on all sides?
    no: Is matching one neighbour enough? Can I place a card that matches only one of two neighbours? Is it enough to match one side?
    say: A flower must share a colour or a type with every flower above, below, left and right of it.
    at: not enough
  - no: Must I match both colour and type? Do flowers have to be the same colour? Do neighbours have to be the same type? Must a rose go next to a rose? Must a whole row be one colour?
    yes: Is matching just the colour enough? Can different flowers of the same colour be neighbours? Can a petunia go next to a rose of the same colour? Is the same flower type enough, in a different colour?
    ask: Do I match colour or type? Can a red rose go next to a yellow rose, a red petunia or a purple lilac?
    say: 'Colour or type is enough, with each neighbour: a red rose fits beside any red flower or any rose, and beside no other flower.'
    at: Two flowers match
  - yes: Can I match one neighbour by colour and another by type?
    no: Must I match all neighbours in the same way?
    say: Each neighbour is checked by itself, so one may match by colour and another by type.
    at: Two flowers match
  - yes: Can two identical flowers be next to each other? Can neighbours have the same colour and the same type? Can a red rose go next to another red rose?
    say: Flowers match if they share a colour, a type or both.
    at: Two flowers match
  - no: Can flowers of a different colour and a different type be next to each other? Can I place a card that doesn't match?
    say: Flowers side by side must share a colour or a type. Two that share neither need a lawn or a gap between them, or to lie diagonally.
    at: Two flowers match
  - no: Do diagonals count? Must diagonal cards match? Does a diagonal card that doesn't match block me? Are diagonal cards neighbours? Is the village card a neighbour?
    ask: What counts as adjacent? Which cards must match?
    say: Only the greens above, below, left and right are neighbours. Diagonals don't matter, nor do awards or the village card.
    at: Diagonal cards
  - no: Must a card touch another card? Must a new card be adjacent to my other cards? Do I have to place next to an existing card? Must my greens be connected? Must greens be next to each other? Must my first green go in a certain space? Must I fill spaces in order? Do I have to start next to the village card?
    yes: Can I place a green anywhere? Can I leave gaps between cards? Can I place a card with no neighbours? Can I start in the middle? Can I place a green in any space, such as the centre or the edge?
    ask: Where does my first green go?
    say: A green may go on any empty green space. It need not touch another card, but must match any flowers that it does touch.
    at: Use any empty space
    words: isolated, centre, center
  - no: Do trees have to match? Do trees matter for placing? Can I put an oak next to a birch or a willow? Can I match by tree instead of flower?
    say: Only the flower's colour and type matter for placing. Trees, ponds and structures make no difference.
    at: Diagonal cards
  - yes: Must a pond or a structure match its neighbours?
    say: Its flower must match theirs in colour or type, like any other. The pond or structure itself makes no difference.
    at: Diagonal cards
  - no: Can I move a green once it is placed? Can I rearrange or swap the cards in my village? Can I take a placed card back into my hand? Can I remove a green from my village?
    say: A green never moves or leaves once placed. It can only be covered, if it is a lawn or with your village card.
    at: never move
  - no: Can I place a green on top of another green? Can I cover a flower card? Can I cover a pond? Can I cover a structure? Can I replace a flower that I placed? Can I build over a pond, a tree or a structure? Can I place a card on an occupied space?
    ask: Which greens can be covered?
    say: Normally only a lawn can be covered. Once a game, your village card's Cover lets a green go on top of any green.
    at: never move
  - no: Must a green match the award beside it? Do I need an award on a row before placing greens there? Can a green go in an award slot? Can a lawn go in an award slot? Can I put greens in the top row or left column? Can an award go on a green space?
    say: Greens go on the nine green spaces and awards in the six slots. Awards never limit where a green may go.
    at: Use any empty space
  - no: Can I place a card in another player's village? Can I trade cards with other players? Can I give a card to another player? Can I swap cards with an opponent? Can I steal an opponent's card or award?
    say: You only ever build in your own village, with cards from the rows and decks. Nothing is traded or stolen.
  - no: Is there a limit on lawns, ponds, structures or trees in my village? Is there a limit to how many of one flower I can have?
    ask: How many lawns, ponds or structures can I have?
    say: You may have any number of each, so long as neighbouring flowers match.
    at: Use any empty space
  discarding:
  - yes: Can I discard even if I could play? Can I discard when a card would fit? Can I discard instead of placing? Can I choose not to place a card? Can I discard on purpose? Can I draw without placing? Can I choose to discard?
    no: Must I place a card if I can? Do I have to play a green? Can I only discard when I am stuck? Am I forced to place a card that fits?
    say: After drawing a green you may discard any card of your hand instead of placing, even if one would fit. Only solo forbids it.
    at: have to be stuck
  - ask: What if I can't place any card? What if nothing in my hand fits? What do I do when I am stuck? What if I have no legal placement? What if I draw a green that I don't want?
    say: Having drawn a green, discard any one card of your hand, face down under the green deck. Or take the award action instead.
    at: slide it face down
  - ask: Where do discards go? What happens to a discarded card?
    no: Is there a discard pile? Are discards shuffled back into the deck?
    yes: Do discards go to the bottom of the deck? Can a discarded card be drawn again?
    say: A discard goes face down under the green deck, where it may be drawn again. There is no discard pile.
    at: slide it face down
  - yes: Can I discard the card I just drew?
    no: Can I discard more than one card? Can I discard my whole hand? Can I discard and also place in the same turn?
    ask: Which card can I discard? How many cards can I discard?
    say: You discard any one card of your hand, the new one included, instead of placing. That ends your turn.
    at: the new one included
  - no: Is there a penalty for discarding? Does discarding cost points? Does it cost anything to discard? Is there a limit to how often I discard?
    yes: Is discarding free?
    say: A discard costs only the turn, and you may discard as often as you like.
    at: slide it face down
  secrets:
  - ask: How many cards are in my hand? What is the hand size? What is the hand limit? How many greens do I start with? How many cards do we deal? How many cards do I hold? How many greens are dealt to each player?
    no: Can I keep more than {{ HAND }} cards in my hand? Can I hold four cards?
    say: You hold {{ HAND }} greens. A green action draws one and then places or discards one, so the hand stays at {{ HAND }}.
    at: same size
  - yes: Is my hand secret? Do I keep my cards hidden?
    no: Can other players see my hand? Can I look at an opponent's hand? Must I show my hand? Are my cards face up? Are hands open?
    say: Your hand is secret. Villages, their awards and the two rows are open to all.
    at: open to all
  - no: Do the other players see what I discard? Must I show or reveal my discard? Are discards face up? Are discards public?
    yes: Are discards face down? Is my discard secret?
    say: A discard goes face down under the green deck, unseen by the others.
    at: what you discard
  village-card:
  - ask: What does the village card do? What are the village card's powers? What is on the back of the village card? Why flip my village card? What does flipping the village card do?
    say: Once a game, before your action, flip it to Refresh a face-up row, or to Cover any green with this turn's green. Unused, it scores {{ components.village_points }}.
    at: one of two powers
  - ask: How many points is the village card worth? How many points for the village? What does an unused village card score? What do I score for not using my village card? What if I never flip my village card? What do I get for keeping my village card? What does it cost to flip the village card?
    no: Does a flipped village card score? Do I keep the point if I use my village card?
    yes: Do I lose the point if I flip my village card? Does a face-up village card score? Is the village card worth anything?
    say: A village card that is still face up scores {{ counted(components.village_points, "point") }}. A flipped one scores nothing.
    at: Left face up
  - no: Can I use the village card twice? Can the village card be turned face up again? Can I use both Refresh and Cover? Can I flip my village card back? Can I use both powers? Can I use both of the village card's powers? Can I use the village card more than once a game? Can I refresh twice? Can I Cover twice? Does the village card come back?
    ask: How often can I use my village card? How many times can I flip it?
    say: The village card works once a game, for either Refresh or Cover, and then stays face down.
    at: one of two powers
  - ask: When can I flip my village card? When can I Refresh? When can I Cover? Do I use the village card before or after my action?
    no: Can I flip my village card after drawing? Can I refresh after I draw? Can I flip my village card at the end of my turn? Can I decide to Cover after seeing the card I drew? Can I use the village card on another player's turn? Can I refresh for a structure's award?
    yes: Must I declare Cover before drawing?
    say: Flip it only on your own turn, before your action, and so before you draw.
    at: one of two powers
  - no: Does using the village card take my turn? Does a Refresh count as my action? Does refreshing cost my turn? Is flipping the village card my whole turn? Must I draw from the row that I refreshed?
    yes: Do I still get my action after a Refresh? Can I take an award after refreshing the greens? Can I take either action after a Refresh?
    say: Flipping the card isn't your action. After a Refresh take either action, from either row or deck. After Cover, take the green action.
    at: goes on as usual
  - ask: How does Refresh work? What is a Refresh? Where do refreshed cards go? What happens when I flip my village card for a new row? How do I get new face-up cards?
    no: Can I refresh both rows? Can I refresh just one card? Are refreshed cards shuffled into the deck?
    yes: Can I refresh the award row? Can I refresh the green row? Can I change the face-up cards if I don't like them? Can I replace the three cards in the row? Can I clear the display?
    say: Flip your village card, put one whole row (greens or awards) under its deck in any order, and turn up {{ ROW }} new cards. Then take either action.
    at: goes on as usual
  - yes: Do I choose the order of refreshed cards? Is the order of a Refresh public? Do the others see the order in which the cards go under?
    no: Is the order of a Refresh secret?
    ask: In what order do refreshed cards go under the deck?
    say: You choose the order in which they go under the deck, and everyone sees it.
    at: Everyone sees the order
    flag: Ruling
  - yes: Can I refresh a short row? Can I refresh when the deck is empty? Can I refresh a row with only two cards? Can I refresh with fewer than three cards?
    no: Can I refresh an empty row?
    say: A short row may be refreshed, even with no deck, and gets as many cards as it gave. An empty row may not.
    at: A row that is short
    flag: Ruling
  - ask: How does Cover work? What does the Cover power do?
    yes: Can the village card let me cover any green? Can I cover a pond or a structure with my village card?
    say: Flip your village card and take the green action. The card that you place may go on top of any green, if it matches the neighbours there.
    at: This once
  - yes: Must a covering card still match its neighbours? Do the matching rules still apply with the village card's Cover?
    no: Must it match the card underneath? When covering, does it have to match the card below? Must I match the card that I cover? Does the village card let me ignore matching?
    say: A card placed on top must match its neighbours, but not the card beneath it.
    at: This once
  - no: Must I cover after flipping my village card? Do I have to cover once I have declared Cover? Do I get the village card back if I don't cover?
    yes: Can I change my mind after declaring Cover? Can I place normally or discard after choosing Cover?
    say: Having drawn, you may still place as usual or discard. The village card stays spent.
    at: changes your mind
  - ask: When is Cover not offered? Why can't I use Cover?
    no: Can I use Cover with no flower in my village? Can I use Cover if no green can be drawn? Can I Cover in an empty village?
    say: Cover needs a green to draw, and a flower card in your village.
    at: Cover only if
    flag: Ruling
  - no: Can the village card's Cover be used on an award? Do I need my village card to cover an award or a lawn?
    say: Cover is for flower cards. An award can be covered by another award, and a lawn by any green, without the village card.
    at: This once
  - no: Must I use my village card? Do I have to flip my village card?
    yes: Can I skip using my village card? Is the village card optional?
    say: You need never flip it. Left face up, it scores {{ counted(components.village_points, "point") }}.
    at: Left face up
  - no: Can I put a green or an award on top of my village card? Does the village card count as a green? Can I move my village card?
    say: The village card stays in its corner, in no row or column. It isn't a green, and nothing goes on top of it.
  scoring:
  - ask: How does scoring work? How do I add up my final score? What scores points at the end? How do I get points?
    say: Add each visible award's score for its row or column, {{ components.pond_points }} for each visible pond, and {{ components.village_points }} for a face-up village card.
    at: Each award scores
    words: total, calculate
  - no: Do covered cards count? Do covered trees count? Does a lawn under a flower count? Does the card under a lawn or another green still count? Does a covered pond still score? Does a pond under another card score? Does a covered lawn or structure count for awards? Do the trees on a card underneath count for awards? Does a covered green score?
    yes: Does only the top card of a space count?
    ask: What happens to a covered card? Do I lose a pond's points if I cover it?
    say: Only the top card of a space counts. A covered card counts for nothing, be it a pond, a tree, a flower or a lawn.
    at: Covered cards
  - no: Do cards left in my hand score? Do unplayed cards count at the end? Do unused cards count against me? Do I lose points for cards in my hand at the end? Does a pond in my hand count?
    say: Cards in your hand count for nothing, either way.
    at: Covered cards
  - no: Do flowers score by themselves? Do structures score? Do flowers score? Does a row with no award score? Do greens score without an award? Are structures or lawns worth points on their own? Is there a penalty for an empty award slot?
    say: Only ponds score by themselves, {{ components.pond_points }} each. Other greens score only through awards, and a line with no award scores nothing.
    at: Each award scores
  - no: Is there a bonus for filling my village first? Do I get points for finishing first? Is there a bonus for triggering the end?
    say: There is no bonus for a full village. It only starts the last round, and more visible greens wins a tie.
    at: Each award scores
  - no: Do empty spaces cost points? Must I fill all nine spaces? Do I lose points for gaps? Is there a penalty for an unfinished village?
    ask: What do empty spaces score? What counts as an empty space?
    say: An empty space, one with no card at all, costs points only under an award that says so.
    at: Each award scores
  end:
  - ask: When does the game end? What triggers the end of the game? What triggers the last round? What are the end conditions? How many rounds are there? How long is a game?
    say: When a village has all nine green spaces filled, or either deck is empty, finish the round. It also ends at once if nobody can place any green.
    at: A village has a card
  - ask: What happens when someone fills their village? What happens after the end is triggered? Who takes the last turn? Who still plays in the last round? Do the other players get a last turn? What happens when I place my ninth green? What happens when a player has nine cards?
    yes: Does everyone get the same number of turns? Do we finish the round? Is the last round played out?
    no: Does the game end immediately when a village is full? Is it over when I have filled all nine? Is the game over at once when someone has nine greens? Does everyone get one more turn? Do I get another turn after triggering the end? Does the game end right away when the last card is drawn?
    say: Finish the turn, and play on until the first player would be next. Everyone has then had the same number of turns.
    at: Finish that round
    words: equal turns, last round, extra turn
  - ask: What happens when a deck runs out? What if the green deck is empty? What if the award deck is empty?
    yes: Does the game end when the award deck runs out? Does an empty deck trigger the end, with cards still in the row? Does the game end when the green deck runs out?
    no: Do we reshuffle when the deck runs out? Must both decks be empty to end the game?
    say: Either face-down deck running out triggers the end. Finish the round, so that all have had as many turns.
    at: deck runs out
  - yes: Do lawns count towards a full village? Does a lawn count as filling a space to trigger the end of the game? Does the game end if my ninth card is a lawn?
    say: A village is full with a card on all nine green spaces, and lawns count.
    at: Lawns count
  - no: Must all my award slots be filled to end the game? Do I need six awards to finish? Does filling all the award slots end the game?
    say: Only the nine green spaces decide whether a village is full. Awards neither trigger the end nor delay it.
    at: Lawns count
  - no: Does a discard to the empty deck cancel the end? Can I stop the game ending by discarding under an empty deck?
    yes: Is the end still triggered if I draw the last card and then discard?
    say: The end is triggered the moment a deck's last card leaves it, even if a discard then goes there.
    at: has been emptied
    flag: Ruling
  - no: Can a Refresh trigger the end of the game? Can refreshing empty the deck?
    say: A Refresh puts its cards under the deck before it turns any up, so it never triggers the end.
    at: has been emptied
    flag: Ruling
  - ask: What if nobody can place a green? What if everyone is stuck? What if nobody can play anything?
    yes: Does the game end if nobody can place any more cards?
    say: The game ends there and then if nobody can place any remaining green, from the deck, the row or any hand.
    at: stops at once
  - ask: When do we check whether nobody can place? Which cards count as remaining greens for nobody can place?
    yes: Does an unused village card count as being able to place? Does nobody can place cut the last round short?
    say: 'After each turn, even in the last round: try the deck, the row and all hands in every village. A face-up village card counts as able to cover.'
    at: Whether anyone can place
    flag: Ruling
  - ask: What if everyone keeps discarding? What if we all only discard for ever?
    yes: Can the game go on forever?
    say: A table that only ever discards never ends the game. The rules allow it, though the bots won't do it.
    at: discarding for ever
    flag: Ruling
    words: stall, stalemate, endless, infinite
  - ask: Who wins a tie? What is the tiebreaker? What if two players have the same score? What if we are still tied? How are ties broken?
    yes: Can a win be shared? Do lawns count for the tie-break?
    no: Do covered cards count for the tie-break? Do cards in my hand count for the tie-break?
    say: A tie goes to the player with the most visible green cards, lawns included. If that is level too, the win is shared.
    at: In a tie
  - ask: Who wins? How do I win the game?
    yes: Does the highest score win?
    say: The most points wins. A tie goes to the most visible green cards, and is then shared.
    at: In a tie
  awards:
  - ask: How do awards score? Which cards does an award score? Does an award score its row or its column? What do the top and the left awards score? Do the awards on the side score rows or columns? What does an award apply to?
    no: Does an award score my whole village?
    say: 'An award scores only the three spaces of its own line: a top slot scores its column, and a left slot its row.'
    at: six award slots
  - ask: Where can I place an award? How many awards can I have? How many award slots are there? What is the award limit?
    yes: Can an award go in any slot? Can awards go down the left? Can any award go on a row or a column? Can an award go on the side?
    say: An award may go in any of your six slots, three along the top and three down the left, empty or on top of another award.
    at: six award slots
  - yes: Can I cover an award with another award? Can I replace an award? Can awards be stacked? Can I change an award that I don't like for a new one? Can I take more than six awards? Can I cover an award while I still have an empty slot? Can I cover a starting award? Can I put an award on top of another one? Can I put an award on a row or column that already has one? Can I take an award when all six slots are full?
    no: Must I fill empty award slots first?
    ask: How do I get rid of a bad award? How do I change a bad award? What if all my award slots are full?
    say: A new award may go on top of any other, even while slots are empty. The covered one no longer scores.
    at: A new award
  - no: Does a covered award still score? Do covered awards count? Does a replaced award count? Do both stacked awards count? Can two awards score the same row? Can I have two awards on one row or one column?
    ask: What happens to the old award underneath?
    say: Only the top award of a slot scores. A covered award counts for nothing, plus or minus.
    at: A new award
  - no: Can I move an award? Can I swap two awards? Can I move an award to another slot later? Can I remove an award once it is placed? Can I change an award's position? Can I move an award from a column to a row?
    say: A placed award never moves, though a new one may cover it. By a ruling, starting awards may be reordered as your first turn begins.
    at: never moves
  - yes: Can an award score negative points? Can my total score go below zero? Can I lose points from an award? Must I score an award that loses points?
    no: Can I ignore a negative award? Does an award stop at zero?
    say: Every visible award scores. Its parts add up, and the total can be negative.
    at: can be negative
  - ask: When are awards scored? When do I score points?
    no: Do awards score immediately? Must the award be placed before the greens? Do we score during the game?
    yes: Does an award count greens placed before it?
    say: Everything is scored once, at the end, so it doesn't matter whether the award or the greens came first.
    at: scored at the end
  - yes: Can one green count for two awards? Does a card score for both its row and its column? Can a card score twice? Does a green count for its row and column?
    say: Every green lies in one row and one column, and counts for both of their awards.
    at: six award slots
  - no: Must a row be full for its award to score? Do I need all three cards in a column to score it?
    yes: Does an award score an incomplete line? Does an award score on an empty row? Does an award with nothing in its row still score?
    say: An award scores whatever is in its line, full or not. Some take points off for empty spaces, or for having none of a thing.
    at: six award slots
  - no: Must flowers be next to each other to score an award? Does the order of the cards in a row matter for its award?
    say: An award counts what is in its three spaces, in any order.
    at: six award slots
  - ask: How do I read the table on an award? What does 0/1/2/3 mean on an award? What are the numbers with slashes? Is an award's number exactly or at least?
    no: Are the steps of an award's table cumulative?
    say: Use the one entry for exactly your count. The entries are not added together.
    at: exactly your count
  award:
  - ask: How does {{ award.title }} score? What is the {{ award.id|replace("-", " ") }} award worth?
    say: '{{ short_title(award) }}, in its row or column: {{ describe(award) }}.'
  award-cards:
  - ask: How many award cards are there? How many awards are in the box in total? How many awards are in the deck? Where is the list of all the awards?
    say: There are {{ components.awards|length }} award cards, all listed here.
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
  - ask: How many lawns are in the deck? How many lawn cards are there?
    say: The deck has {{ counted(catalogue.count(components, "lawn"), "lawn") }}.
    at: There are
  - ask: How many ponds are in the deck? How many pond cards are there?
    say: The deck has {{ counted(catalogue.count(components, "pond"), "pond") }}, each with a flower.
    at: Its cards
  - ask: How many structures are in the deck? How many structure cards are there?
    say: The deck has {{ counted(catalogue.count(components, "structure"), "structure") }}, each with a flower.
    at: Its cards
  - ask: Which flowers come with which trees? Which cards have two trees? How many trees are on a rose, a petunia or a lilac? How many tree cards are there?
    say: In the published deck a petunia has one tree, a rose two alike and a lilac two unlike, on nine cards each. No card has more than two.
    at: Its cards
  - no: Can a card have both a pond and a tree? Can a structure card have trees too?
    say: 'A flower card has just one feature: a pond, a structure, or one or two trees.'
    at: Its cards
  village-cards:
  - no: Are the village cards different? Does it matter which village I pick? Does each village have its own power?
    yes: Are all the village cards the same?
    ask: What are the names of the villages? How many village cards are there?
    say: 'The {{ components.villages|length }} differ only in name: {{ listed(components.villages) }}.'
    at: Only the names
  flowers:
  - ask: What are the flower types? What colours are there? How many types and colours of flower are there?
    say: The types are rose, petunia and lilac. The colours are red, yellow and purple.
    at: Type Shape
  - ask: What do the circle, triangle and diamond mean? What do the shapes on the cards mean? What shape is a rose, a petunia or a lilac? Which symbol is which flower? How do I tell the flowers apart?
    say: A rose is in a circle, a petunia in a triangle and a lilac in a diamond.
    at: Type Shape
    words: icon, shape
  - yes: Is a lily the same as a lilac? Is blue the same as purple?
    ask: Why does the rulebook say lily and blue? Is it lily or lilac? Is it blue or purple?
    say: The rulebook's lily is our lilac, and its blue is our purple. They are the same cards.
    at: printed rulebook
  lawns:
  - ask: What is a lawn for? What does a lawn do? How do lawns work? Where can I place a lawn?
    say: A lawn has no flower, so it fits beside anything. It goes on an empty space or another lawn, and any green may later go on top of it.
    at: A lawn goes on
  - yes: Can a lawn go next to anything? Is a lawn wild? Can any flower go next to a lawn?
    no: Must a lawn match its neighbours? Does a lawn need to match when I place it? Does a lawn have a colour or a flower? Must I match a lawn beside my card?
    say: A lawn has no flower or colour. It fits beside anything, and anything fits beside it.
    at: never clashes
  - no: Can a lawn go on top of a flower? Can I put a lawn over another card? Can a lawn cover a card? Can I cover with a lawn? Can I cover a flower with a lawn?
    say: A lawn goes on a flower only with your village card's Cover. But any green may go on top of a lawn, if it matches the neighbours.
    at: other way round
  - ask: Can I play a lawn on a rose, or a rose on a lawn? A lawn on a petunia, or a petunia on a lawn? A lawn on a lilac, or a lilac on a lawn?
    say: A flower may go on a lawn, if it matches the neighbours. A lawn goes on a flower only with your village card's Cover.
    at: other way round
  - yes: Can I use the village card's Cover to put a lawn on a flower? Can a lawn be the card that I place when I flip my village card?
    say: With your village card's Cover any green, a lawn included, may go on top of any other.
    at: A lawn goes on
  - yes: Can I cover a lawn? Can a lawn be covered? Can a lawn be replaced by another card? Can I place a flower on top of a lawn? Can I build on top of a lawn? Can I build over a lawn later? Can a structure or a pond go on a lawn? Can I play on a lawn? Can I put a card on a lawn? Must a card on top of a lawn match its neighbours? Must a card that goes on a lawn match?
    say: Any green may go on top of a lawn, with no need for the village card. It must still match the flowers beside that space.
    at: A flower laid over
  - yes: Can a lawn go on another lawn? Can I cover a lawn with a lawn? Can I put a lawn on a lawn?
    say: A lawn may cover a lawn. Only the top one counts.
    at: A lawn goes on
  - yes: Is a lawn a green card? Does a lawn count as a green for awards?
    no: Is a lawn an empty space? Does a lawn count as empty for awards?
    say: A lawn is a green card and fills its space. It is never an empty space.
    at: fills its space
  - ask: How many points is a lawn worth? What do two or three lawns score?
    no: Do lawns score by themselves? Is a lawn worth anything?
    say: >-
      A lawn scores nothing by itself, only through awards.{% if "lawns" in components.awards %}
      With {{ components.awards["lawns"].title }}, {{ describe(components.awards["lawns"]) }}.{% endif %}
    at: fills its space
  ponds:
  - ask: How many points is a pond worth? What do ponds do? How do ponds score?
    yes: Do ponds score without an award?
    no: Does a pond need an award to score?
    say: Each visible pond scores {{ counted(components.pond_points, "point") }} at the end, with or without an award.
    at: wherever it lies
  - yes: Does a pond score its own points as well as the pond award? Do I get points for a pond and for the award too? Does Excellence in Ponds add to a pond's own points? Do ponds score twice with the award?
    say: What an award gives for a pond comes on top of the pond's own {{ components.pond_points }}.
    at: wherever it lies
    words: stack, addition, double
  - no: Must ponds be next to each other? Does it matter where a pond goes? Must a pond be in a row with an award?
    say: A pond scores {{ components.pond_points }} wherever it lies. It is placed like any green, by its flower.
    at: wherever it lies
  - yes: Does a pond card have a flower? Does a structure have a flower that counts for awards? Does every green have a flower?
    no: Is a pond wild?
    say: Every green but a lawn has a flower, which must match its neighbours and counts for awards.
  structures:
  - ask: How many points is a structure worth?
    say: A structure scores nothing by itself, only through awards that count structures. Placing one brings you an award.
    at: same turn
  - ask: What does a structure do? What happens when I place a structure?
    yes: Do I get a free award for a structure? Does every structure give an award? Do two structures give two awards? Do I draw an award when I place a structure? Does a structure get me an award?
    say: After placing a structure you must at once draw an award, from the row or the deck, and place it in any slot.
    at: same turn
    words: bonus, extra
  - yes: Must I take an award after placing a structure? Is a structure's award mandatory? Must a structure's award cover one if all my slots are full?
    no: Can I skip the structure's award? Is the award for a structure optional? Can I decline or save a structure's award for later? Can I refuse the free award?
    say: You must draw and place the award at once. With all six slots full, it has to cover one.
    at: same turn
  - no: Must a structure's award go in the structure's row or column? Must a structure's award come from the deck? Must the free award go in the same row?
    yes: Can a structure's award be a face-up one? Can a structure's award cover another award?
    ask: Where does a structure's award go? Where do I draw a structure's award from?
    say: It comes from the row or the deck as you choose, and goes in any slot, on top of another award if you wish.
    at: same turn
  - ask: What if I place a structure and the award deck is empty? What if there are no awards left for a structure?
    say: With the award deck empty, take it from the row. If the row is empty too, you go without.
    at: go without
    flag: Ruling
  - yes: Does a structure placed with Cover bring an award? Do I get an award if I cover with a structure? Do I get an award for a structure on top of a lawn or another card?
    say: A structure brings its award however it is placed, on a lawn or by Cover too.
    at: same turn
  - no: Do I get an award for discarding a structure? Do I lose the award if I cover the structure? Do I get an award just for drawing a structure into my hand?
    say: The award comes only when a structure is placed, and it stays even if the structure is later covered.
    at: same turn
  trees:
  - ask: What do trees do? What are the tree species? What counts as a species? What types of tree are there? How do trees score?
    no: Do trees score by themselves?
    say: The trees are birch, oak and willow. They score only through awards, and don't affect placing.
    at: count trees, not cards
  - yes: Does a card with two trees count as two? Do both trees on a card count? Does a double tree card count twice?
    ask: Do awards count tree symbols or cards? Is a card with two oaks one tree or two?
    say: Awards count tree symbols, so a card with two trees counts as two.
    at: count trees, not cards
  - no: Can a tree count in two pairs? Must a pair of trees be on one card? Can two different trees make a pair? Do three oaks make two pairs?
    ask: How do pairs of trees work? How many pairs are three or four trees of a species? What are like trees?
    say: 'A pair or trio is of one species, anywhere in the line, and no tree counts in two: three oaks make one pair, and four make two.'
    at: Like trees
    words: triple, symmetrical
  - ask: How many trees can be in a row or column? How many trees can a card have?
    say: A card shows two trees at most, so a row or column holds up to six.
    at: count trees, not cards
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
  - ask: How does solo work? What is different in solo? What's different with one player? What are the solo rules?
    yes: Is there a solo mode? Can I play solo?
    say: 'Solo is the usual game, except: no discarding, the award action only fills an empty slot, and you play until you can''t or won''t place.'
    at: must place a card
  - no: Can I discard in solo? Is discarding allowed when playing solo?
    yes: Must I place a card in solo?
    ask: What if nothing fits in solo?
    say: Solo has no discarding. The green action must place a card, so with none that fits, choose another move or finish.
    at: must place a card
    solo: true
  - no: Can I cover an award in solo? Can I take the award action in solo when all slots are full?
    ask: Where can an award go in solo? How do I replace an award in solo?
    say: In solo the award action may only fill an empty slot. Only a structure's award may cover another.
    at: only fill an empty slot
    solo: true
  - yes: Can a structure's award cover another award in solo?
    say: In solo a structure's award may cover another, though the award action may only fill an empty slot.
    at: only fill an empty slot
    solo: true
  - ask: When does the solo game end? How do I finish a solo game?
    yes: Can I stop whenever I like in solo? Can I finish early in solo?
    say: Solo ends when you can't place any more, or don't wish to (press e). A full village or an empty deck doesn't end it.
    at: You stop when
    solo: true
  - no: Does a full village end the solo game? Does the solo game stop when my village is full? Does an empty deck end the solo game?
    yes: Can I keep playing in solo after filling all nine spaces?
    ask: What if the deck runs out in solo?
    say: None of the usual endings applies in solo. You play on until you finish, or have no other move.
    at: A full village
    flag: Ruling
    solo: true
  - yes: Can I finish after a Refresh in solo?
    no: Can I finish after declaring Cover in solo?
    say: You may finish before an action or after a Refresh, but not once Cover is declared. With no other move, it is done for you.
    at: A full village
    flag: Ruling
    solo: true
  - yes: Can I flip my village card when I am stuck in solo? Can I use the village card in solo? Can I refresh to keep going in solo?
    say: You may still turn a face-up village card when you can't place, and play goes on if that makes a placement possible.
    at: You stop when
    solo: true
  - ask: When can I draw from the deck in solo? Which face-up greens can I take in solo?
    no: Can I draw blind in solo if nothing in my hand fits? Can I take a green that I can't place in solo?
    say: To draw from the deck, a card already in your hand must fit. To take a face-up green, it or a card in your hand must fit.
    at: into a corner
    flag: Ruling
    solo: true
  - ask: When can I use Cover in solo?
    say: Only if a card in your hand or the row could then be placed, on top of a card or as usual. The limits on drawing still hold.
    at: into a corner
    flag: Ruling
    solo: true
  - ask: How many cards are removed in solo? What is the set-up for solo? Do I take any cards out for solo?
    say: Set up as usual. For one player, remove {{ catalogue.removed(components, 1) }}.
    solo: true
  - ask: What is a good solo score? What does my solo score mean? What are the solo ratings? How do I win solo? What score do I need for each rating?
    say: 'Solo ratings: {% for band, title in catalogue.rating_bands(components) %}{{ band }}, {{ title }}{{ "." if loop.last else "; " }}{% endfor %}'
    at: The judges say
    words: '{{ components.ratings|map(attribute="title")|join(" ") }} {{ components.ratings|map(attribute="title")|join(" ") }}'
  - ask: What rating is exactly 15 points in solo? Is a score of 15 last place?
    say: The published solo table leaves out exactly 15. We count it as last place.
    at: printed ratings skip
    flag: Ruling
