# The format is explained in hedgerow/help/faq.yaml.
synonyms:
  '': token, tile, pergola game, in pergola, meeple, marker
  ladybug: ladybird, lady bug, lady bird, beetle
  lily: lilypad, lily pad, pad, water lily
  leaf: leaves
  insect: bug, critter
  dragonfly: dragon fly
  hollyhock: holly hock, stalk
  magnolia: tree, magnolia tree
  piece: branch, segment
  level: height, tier, floor, storey, layer
  high: tall, higher, highest, taller, tallest
  large: big, bigger
  small: little
  loose: flying, in the air, homeless, unplaced, floating, stray, unlanded, hovering, fly loose, flying around, flying loose, free flying
  land: perch, sit, settle
  free: open, available, unoccupied
  full: fill, complete, filled up
  partial: partly, partially, half, incomplete, half full, not full, half filled, partly filled, partially filled, unfilled
  pot: honey pot, honeypot, jar, honey jar
  cascade: waterfall, fountain, water track, stream
  drop: droplet, water drop, raindrop
  drip: water drip
  jump: hop, leap
  bird: bird flight
  birdhouse: bird house, nest
  flutter: insect flutter
  lantern: lamp
  twin: twin lantern, doubling lantern, double lantern, copy, duplicating lantern, duplicate lantern
  swap: switch, exchange, change action, change the action, different action, another action, other action
  pile: deck
  bottom: end of the cascade, end of the waterfall, end of the track
  unused: unspent, not used, face up lantern
  used: spent, flipped
  hold: capacity, fit
  share: occupy, occupied, block
  pair: couple
  unpaired: odd, lone, unmatched, spare
  turn: round
  pass: skip my turn, skip a turn, skip turn, do nothing
  place: grow, add, attach
  howmany player: player count
  garden: board, tableau
  real box: my copy, my box, my set, my edition
  small buttercup: pink flower, pink buttercup
  large buttercup: blue buttercup
  lavender flower: purple flower
  spend: pay for, pay the, use up, hand in
  flower: bloom, blossom
  bump: kick, push, evict, knock
broader:
  insect: bee, butterfly, ladybug
  land: place
  flutter: move
  plant: hollyhock, magnolia, buttercup, lavender
  colour: red, yellow, blue
  tool: shovel, rake, trowel, hoe
pages:
  overview:
  - ask: How do you play? What is the aim of the game? What is the object of the game? What is the game about?
    say: Each turn take a tool, add its two items to your garden, and do its action. After {{ counted(components.turns, "turn") }} each, the best-scoring garden wins.
    at: take one of four
  - no: Is anything secret? Is there any hidden information? Are gardens hidden from other players?
    yes: Is all information public? Can I look at other players' gardens?
    say: Nobody holds a secret. Only the order of the tools to come, and the leaves under each pile's top, are hidden from everyone.
  - no: Can I steal from another player? Can I trade with other players? Can I move insects in an opponent's garden?
    say: You only ever change your own garden. Players compete for tools, leaves and the pond's dragonflies.
  set-up:
  - ask: How many players can play? What is the most players? What is the player limit?
    no: Can five people play?
    say: The game is for 1 to 4 players.
  - ask: How do we set up the game?
    say: Deal four tools, make {{ LEAF_PILES }} piles of leaves and put four dragonfly stacks on the pond. Each player takes a frog, two drops, a birdhouse and four pots.
    at: Shuffle each kind
  - ask: What does each player start with? What is in my garden at the start?
    no: Do I start with any plants, insects or lanterns?
    say: An empty garden with your frog in it, two drops at the top of your own cascade, a birdhouse and four empty honey pots.
    at: Take four empty
  - ask: Who goes first? How do we choose the first player? Which way does play go round?
    no: Does the first player change each round?
    say: Whoever last worked in a garden goes first, or draw lots. Play goes round from them.
    at: goes first
    words: clockwise, turn order
  - ask: Which tools are used with two players? What is the set-up for a two-player game? Do we use the rakes with two players?
    say: Two players use the {{ components.tool_order[2]|join(", then the ") }}, each kind shuffled separately.
    at: Tools, in order
  - ask: Which tools are used with three players? What is the set-up for a three-player game? Do we use the trowels with three players?
    say: Three players use the {{ components.tool_order[3]|join(", then the ") }}, each kind shuffled separately.
    at: Tools, in order
  - ask: Which tools are used with four players? What is the set-up for a four-player game? When do the trowels come in?
    say: Four players use the {{ components.tool_order[4]|join(", then the ") }}, each shuffled separately. The trowels' place is our guess.
    at: Where the trowels
    flag: Ruling
  - no: Are all the tools shuffled together? Do we mix the shovels, rakes and hoes?
    ask: In what order are the tools drawn? How is the tool pile made? Which tools come first?
    say: 'Shuffle each kind separately, and draw the kinds in order: {{ components.tool_order[4]|join(", ") }}. Fewer than four players leave some kinds out.'
    at: Shuffle each kind
  - ask: In which direction are the first tools dealt? How are the action spaces filled at set-up?
    say: Deal one tool to each of the four action spaces, from right to left.
    at: Shuffle each kind
  - ask: What order are the action spaces in? Which action is on the left, and which on the right? What are the four actions? What actions are there? What are the spaces under the tools?
    say: From left to right the actions are {{ listed(catalogue.action_names(components)) }}. That order is our own.
    at: order of the action spaces
    flag: Ours
  - ask: How are the dragonflies set up? How many dragonflies are in each stack? How many medium dragonflies are used with two, three or four players?
    yes: Are the dragonfly stacks placed at random?
    say: >-
      Four stacks, one per plant, go at random on the dragonfly lilies. Top first, each is {{ components.pond.stacks[2]|join(", ") or "empty" }};
      with four players, {{ components.pond.stacks[4]|join(", ") or "empty" }}.
    at: Make a stack
  - no: Can the supply run out? Are the pieces limited? Is there a limit on bees, butterflies or ladybugs?
    ask: What if we run out of bees, butterflies or ladybugs? What if there are no hollyhock or magnolia pieces left in the supply?
    say: The supply of plants, insects and lanterns never runs out. Use anything as a stand-in.
    at: never run out
    flag: Ruling
  - no: Is there a height limit? Can a hollyhock be too tall? Is there a limit to the size of my garden? Is there a limit to how many buttercups, lavender or insects I can have?
    ask: How tall can a hollyhock grow? How high or wide can the magnolia be?
    say: A garden has no limit of height or width.
    at: never run out
    flag: Ruling
  turn:
  - ask: What do I do on my turn? What are the steps of a turn? How does a turn work?
    say: Pick one of the four tools, place its two items, do the action of the space it was on, then slide the tools right and draw a new one.
    at: Pick any
  - yes: Can I take any tool? Is every tool available? Can I pick any of the four tools?
    no: Does a tool cost anything? Must I take the rightmost tool? Can I take two tools? Can I draw a tool blind from the pile? Can I plant before I pick a tool?
    ask: Which tool can I take? How many tools do I take in a turn?
    say: Your turn begins by taking any one of the four tools on the action spaces, for free.
    at: Pick any
  - yes: Can I place the two items in either order? Can I plant first and then land the insect from the same tool on it? Can I place the insect before the plant?
    no: Must I place a tool's items in order?
    ask: Which item on a tool do I place first? What order do I place the two items in? Does the order of the items matter?
    say: You gain and place a tool's two items one at a time, in either order. So an insect can land on the plant that came with it.
    at: Enrich
  - yes: Must I take both items on a tool? Do I get both things on the tool? Do I have to place a plant?
    no: Can I skip an item? Can I take only one item? Can I refuse a plant? Can I take a tool and not use one of its items? Can I save an item for later?
    ask: How many items do I get from a tool?
    say: You gain both of the tool's items, and place them at once.
    at: Enrich
  - no: Can I do the action before placing the items? Can I do the action first? Can I act first and plant afterwards?
    yes: Must I place the items before the action? Do plants from this turn's tool count for the action?
    ask: Which comes first, the items or the action?
    say: Place both items first, and then do the action. The new plants and insects already count for it.
    at: Enrich
  - ask: Which action do I do? What decides my action?
    no: Can I choose any action?
    say: You do the action of the space that your tool was on. Only a swap lantern lets you do another.
    at: Act as the space
  - yes: Must I do the action? Is the action mandatory?
    no: Can I skip the action? Can I pass?
    ask: Which actions are optional?
    say: You must take a tool, and a bird flight, frog jump or water drip must be done. Only flutters and lanterns are optional.
    at: be skipped
    flag: Ruling
  - no: Can I skip the frog jump? Is the frog jump optional? Can my frog stay where it is? Can the frog stay on the same lily?
    yes: Must the frog jump? Do I have to move my frog?
    say: The frog must jump to another lily if it can. Only flutters and lanterns are optional.
    at: be skipped
    flag: Ruling
  - no: Can I skip the water drip? Is the water drip optional?
    yes: Must I move a drop? Do I have to drip?
    say: A water drip must be done. Only flutters and lanterns are optional.
    at: be skipped
    flag: Ruling
  - no: Can I skip the bird flight? Can I refuse a leaf? Is the bird flight optional?
    yes: Must I take a leaf? Do I have to do the bird flight?
    say: A bird flight must be done. Only flutters and lanterns are optional.
    at: be skipped
    flag: Ruling
  - ask: What happens at clean-up? What happens to the tools that are left? What happens to a tool that nobody takes? Which way do the tools slide? How do the tools move along? Where does the new tool go? When and how are the tools refilled?
    say: At the end of your turn, slide the tools right to close the gap, and draw a new one for the leftmost space.
    at: Clean up
    words: replace, replenish
  - ask: What happens to the tool that I took? What do I do with used tools? What do I do with the tool afterwards? What happens to a tool after I use it?
    yes: Do I keep the tool? Do I keep used tools?
    no: Do tools score points? Is the tool discarded?
    say: You keep the tool, which counts your turns. It scores nothing.
    at: Clean up
  - no: Can I look at the next tools? Can I see which tool is coming?
    yes: Is the order of the tools secret?
    say: The order of the tools to come is hidden from everyone.
    at: Clean up
  end:
  - ask: When does the game end? How many turns does each player get? How many tools does each player take in a game? How many rounds are there? How long is a game? What triggers the end?
    yes: Does everyone get the same number of turns?
    no: Can the game end early?
    say: The game ends when every player has had {{ counted(components.turns, "turn") }}. Then the gardens are scored.
    at: Nothing ends
  - ask: What if the tools run out? What if there is no tool to draw on the last turn?
    say: There are just enough tools. After the game's last turn there is none to draw, and none is needed.
    at: Nothing ends
  - ask: Who wins a tie? What if we are tied?
    no: Is there a tiebreaker?
    yes: Is a tie shared?
    say: There is no tie-break. Players tied for the most points share the win.
    at: no tie-break
  - ask: Who wins? How do I win the game?
    say: The most points after {{ counted(components.turns, "turn") }} each wins. A tie is shared.
    at: no tie-break
  scoring:
  - ask: How does final scoring work? What scores points at the end? How do I add up my score?
    say: Add up hollyhocks, magnolia, buttercups, lavender, butterflies, ladybugs, bees, dragonflies, leaf colours, full pots and cascade bonuses.
    at: total
    words: total, calculate, categories
  - ask: When are points scored? When do we count points?
    no: Do I score during the game? Do I get points immediately?
    yes: Is everything scored only at the end?
    say: Points are awarded only at the end, for the garden as it then stands.
    at: finished garden counts
  hollyhocks:
  - ask: How do hollyhocks score? What is a set of hollyhocks worth? What is a single hollyhock worth? What are two hollyhocks on a level worth? How many points for three, two or one colour of hollyhock on a level? What do red, yellow and blue score together?
    say: >-
      Each level across the columns is a set: three colours score {{ entry(tables.hollyhock_sets, 3) }},
      two {{ entry(tables.hollyhock_sets, 2) }} and one {{ entry(tables.hollyhock_sets, 1) }}.
    at: Colours on a level
    words: red, yellow, blue, row, single
  - ask: Where does a hollyhock go? How do I place a hollyhock? How many hollyhock columns can I have? What colours are the hollyhocks?
    no: Can I mix hollyhock colours in a column? Can I start a second column of the same colour? Can a red hollyhock go on top of a yellow or blue one? Can I have a fourth column? Can I stack different colours of hollyhock?
    say: A hollyhock goes on top of its own colour's column. There is one column each for red, yellow and blue, so three at most.
    at: one column
    words: stack
  - yes: Can my hollyhock columns be different heights?
    no: Must the hollyhock columns be the same height?
    say: Each column grows by itself, to any height. A level scores by how many colours reach it.
    at: Colours on a level
  - no: Can I move a plant once it is placed? Can I rearrange my magnolia or hollyhocks? Can I move a flower? Can a flutter move a plant?
    say: Plants never move once placed. Only bees, butterflies and ladybugs can be moved, by flutters.
  - yes: Can I place a hollyhock on top of one with a butterfly? Can I grow a branch from a piece with a ladybug on it?
    no: Does a butterfly move up when the hollyhock grows? Does an insect block a plant from growing?
    say: Insects never block growth. They stay on their own piece and level until a flutter moves them.
    at: one column
  magnolias:
  - ask: How do magnolias score? What is a magnolia piece worth? What does the lowest magnolia piece score? What does a magnolia on level 4 score? How many points is a magnolia branch on level 4 or 5?
    say: Each magnolia piece, single or double, scores by level. Level {{ catalogue.in_words(tables.magnolias) }}.
    at: Each piece
    words: high, bottom, one, two, three, six
  - ask: Where does a magnolia piece go? How do I grow the magnolia? How do I tell what level a branch is on?
    yes: Can a branch go on any open bud? Can I put a magnolia anywhere on the tree? Can the magnolia grow sideways? Can I add a branch to a lower bud? Can a double branch go on a single, or a single on a double?
    no: Must a magnolia piece go on the top? Must I fill a level before going higher? Must the branches be balanced?
    say: The first piece starts the tree, on level 1. Each later one goes on any open bud, one level above the piece that has the bud.
    at: any free bud
  - no: Can I start a second magnolia tree? Can I have two magnolia trees?
    yes: Can my first magnolia piece be a double?
    ask: What level is the first magnolia piece? What level is the trunk? How many magnolia trees can I have? Where does my first magnolia go?
    say: You have one tree. Your first piece, single or double, starts it on level 1, and every later piece goes on a bud.
    at: the trunk
  - ask: What is the difference between a single and a double branch? How many buds does a magnolia piece have?
    no: Does a double branch count as two pieces? Does a double magnolia score double? Do open buds score?
    say: A single has one bud and a double has two. Either is one piece, for scoring and for the pond, and holds one ladybug.
    at: has one bud
  - ask: What is a bud? What is an open bud?
    say: A bud is the place on a magnolia piece where another can grow, one level higher. A single has one, and a double two.
    at: any free bud
  buttercups:
  - ask: How do buttercups score? What is a pair of buttercups worth? What does a buttercup with no bees score? What makes a buttercup pair? What do a small and a large buttercup score together?
    no: Do two small buttercups make a pair? Do two large buttercups score? Does an unpaired buttercup score? Is a buttercup with no partner worth anything? Do buttercups need bees to score?
    say: Each pair of one small and one large buttercup scores {{ tables.buttercup_pair }}. One without a partner scores only through its bees.
    at: without a partner
    words: single, pink, blue
  - yes: Does a buttercup score for its pair and for its bees? Do buttercups with bees still score as a pair?
    say: 'Pairs and bees are scored separately: {{ tables.buttercup_pair }} for each pair of buttercups, and more for each one that is full of bees.'
    at: without a partner
  - ask: Where do buttercups go? Which buttercup is pink, and which blue? What goes on the pergola?
    say: Buttercups go on the pergola, in any order. Small ones are pink and hold one bee; large ones are blue and hold two.
    at: climb the pergola
  - no: Must buttercups be next to each other to pair? Does the order of buttercups on the pergola matter? Can a buttercup be in two pairs?
    say: Any small buttercup pairs with any large one, wherever they hang, and each counts in one pair. A pair scores {{ tables.buttercup_pair }}.
    at: without a partner
  lavender:
  - ask: How does lavender score? What is a lavender leaf worth?
    yes: Does an unpaired lavender leaf score? Does lavender score without bees? Does a single lavender leaf score? Does one lavender leaf on its own score? Is lavender worth anything by itself?
    no: Must lavender be in a pair to score? Does lavender need bees to score?
    say: Each lavender leaf scores {{ tables.lavender_leaf }}, paired or not. A lavender flower scores only when full of bees.
    at: paired or not
  - ask: What happens when I complete a lavender pair? What do I get for a second lavender leaf? How do I get a lavender flower? How does lavender work? Do I take a flower or a dragonfly for lavender?
    no: Can I take both the lavender flower and the dragonfly?
    say: Every second leaf completes a pair. At once add to it either a lavender flower or a small dragonfly.
    at: paired or not
  - no: Can I wait to choose the lavender flower or dragonfly? Can I change my lavender choice later? Can I swap a small dragonfly for a flower later?
    yes: Must I choose immediately when I complete a lavender pair?
    say: You choose the flower or the small dragonfly as soon as the pair is made, and it is final.
    at: paired or not
  - no: Does a lavender flower score by itself? Does an empty lavender flower score?
    ask: What is a lavender flower worth? What is a full lavender worth? What does a lavender flower with three bees score?
    say: A lavender flower scores {{ tables.full_flowers["lavender"] }} when it holds all {{ BEE_SPACES["lavender"] }} bees, and nothing otherwise.
    at: until it is full
  insects:
  - ask: Where do insects land? Which insect goes on which plant? What do I do when I gain an insect?
    yes: Do I choose where an insect lands?
    say: 'On any free space of its kind that you choose: butterflies on hollyhocks, ladybugs on the magnolia, bees on buttercups or lavender flowers.'
    at: Lands on
  - ask: What if there is no free space for an insect? What is a loose insect? What if I get a butterfly with no hollyhock, a ladybug with no magnolia or a bee with no flower? What if all my flowers are full? What if I gain a bee, butterfly or ladybug and have nowhere to put it?
    no: Do I lose an insect if there is no room?
    yes: Can I take an insect with no plant for it?
    say: With no free space of its kind it flies loose in your garden, and stays loose until a flutter moves it.
    at: With no free space
  - yes: Must an insect land if there is a free space? Do I have to place an insect? Do I have to place a bee, butterfly or ladybug?
    no: Can I leave an insect loose on purpose? Can I choose to keep a bee loose? Can I keep an insect in the air although there is a space? Can I refuse an insect?
    say: If there is a free space of its kind, the insect must land. You only choose which space.
    at: by choice
  - no: Does a loose insect land automatically when I get a new plant? Do loose insects land by themselves when a space opens? Can I put a loose bee, butterfly or ladybug on a new plant for free?
    ask: How do I land a loose insect later? When can loose insects land?
    say: A loose insect stays loose, even when a space appears, until you move it with a flutter.
    at: With no free space
  - no: Do loose insects score? Is a loose bee, butterfly or ladybug worth points? Is there a penalty for loose insects? Do loose insects cost negative points?
    ask: What happens to loose insects at the end? What are loose insects worth?
    say: Loose insects score nothing by themselves, and cost nothing. They do count for the butterflies and ladybugs pots, and for insect sets.
    at: no points of its own
  - yes: Do loose insects count for honey pots? Do loose butterflies or ladybugs count when a pot is scored?
    say: Loose butterflies and ladybugs count when their pots are scored. But loose bees don't help to fill a pot.
    at: no points of its own
  - ask: How do I gain insects? Where do bees, butterflies and ladybugs come from? Which insect do I get? Can I choose which insect I get?
    say: You gain the insect shown on a tool, leaf, lily or cascade space. You choose only at the cascade's bottom, or with no leaves left.
    at: When you gain one
  butterflies:
  - ask: How do butterflies score? What is a butterfly worth? What does a butterfly on level 4 score? What does a butterfly on level 2 score? What is the best level for a butterfly? What is a butterfly at the top worth? How many points is a butterfly on level 1, 2 or 4?
    yes: Do butterflies score more higher up?
    say: Each butterfly scores by its hollyhock's level. Level {{ catalogue.in_words(tables.butterflies) }}.
    at: Each butterfly
    words: five, top
  - ask: What does a butterfly on level 3 score? How much is a butterfly at height 3? Is a butterfly on the third level worth 2 or 3 points?
    say: A butterfly on level 3 scores {{ entry(tables.butterflies, 3) }}. The video gives that level two values, and we took the lower.
    at: two different values
    flag: Ruling
  - ask: Where do butterflies go? How many butterflies fit on a hollyhock?
    no: Can a butterfly land on a magnolia, a buttercup or lavender? Can two butterflies share a hollyhock? Can two butterflies go on one flower? Must butterflies be on different colours? Must a butterfly go on the top hollyhock? Does the hollyhock's colour matter to a butterfly?
    say: Butterflies land only on hollyhocks, one on each piece, of any colour or level.
    at: One fits
  ladybugs:
  - ask: How do ladybugs score? What is a ladybug worth? What is a row of ladybugs worth? How many points are two, three or four ladybugs on the same level? What does a ladybug alone on its level score? What is one ladybug by itself worth?
    no: Do ladybugs score by height? Do ladybugs score more higher up? Does the level matter for ladybugs?
    say: >-
      Each ladybug scores by how many share its level, at any height. With {{ catalogue.in_words(tables.ladybugs, "more") }}.
    at: Each ladybug
  - ask: Where do ladybugs go? How many ladybugs fit on a magnolia piece? How many ladybugs per branch?
    no: Can a ladybug land on a hollyhock, a buttercup or lavender? Can a double branch hold two ladybugs?
    say: Ladybugs land only on the magnolia, one on each piece, single or double.
    at: fits on each
  - no: Must ladybugs be next to each other to score together? Must ladybugs be on the same branch? Do ladybugs on different levels count together?
    say: All the ladybugs on one level count together, whichever branches they are on. Each level is scored by itself.
    at: share a level
  bees:
  - ask: How do bees score? What is a bee worth? What is one bee by itself worth? What is a small buttercup with a bee worth? What is a large buttercup with two bees worth? What is a full flower worth? How many points is a full small or large buttercup with its bees?
    say: >-
      Only full flowers score: a small buttercup (1 bee) {{ tables.full_flowers["small"] }}, a large one (2 bees) {{ tables.full_flowers["large"] }},
      and a lavender flower (3 bees) {{ tables.full_flowers["lavender"] }}.
    at: Scores when full
  - no: Does a partly filled flower score? Does one bee on a large buttercup score? Does a large buttercup with only one bee score anything? Do two bees on a lavender flower score? Do bees score if the flower is not full?
    yes: Must a flower be full for its bees to score?
    say: Bees score only on a full flower. A large buttercup needs both its bees, and a lavender flower all three.
    at: a space left
  - ask: Where do bees go? How many bees fit on a flower? How many bees does a small or large buttercup hold? How many bees go on a lavender flower? How many bees does it take to fill a flower?
    no: Can a bee land on a hollyhock or a magnolia? Can a bee land on a lavender leaf? Must I fill one flower with bees before starting another?
    yes: Can I split my bees between flowers?
    say: 'A bee takes any free space on a flower: a small buttercup holds one, a large buttercup two, and a lavender flower three. Nothing else holds bees.'
    at: Scores when full
  dragonflies:
  - ask: How do dragonflies score? What is a small dragonfly worth? What is a medium dragonfly worth? What is a small, medium or large dragonfly worth? How many points is a large dragonfly?
    say: A small dragonfly scores {{ tables.dragonflies["small"] }}, a medium {{ tables.dragonflies["medium"] }} and a large {{ tables.dragonflies["large"] }}.
    at: Size Scores
  - ask: How do I get dragonflies? How do I get a large dragonfly? Where do small dragonflies come from? How do I get a large or medium dragonfly?
    say: Small ones come from lavender pairs. For a large or medium one, jump your frog to a dragonfly lily with enough of its plant.
    at: Small ones come
  - no: Can I flutter a dragonfly? Can dragonflies move? Can a dragonfly be loose? Does a dragonfly need a space on a plant?
    ask: Where do I put a dragonfly?
    say: A dragonfly needs no space and never moves, so it can't flutter.
    at: Small ones come
  - no: Can I choose a dragonfly as my insect of choice?
    ask: Which insects can I pick for an insect of my choice?
    say: An insect of your choice is a bee, a butterfly or a ladybug, never a dragonfly.
    at: Small ones come
  - yes: Can I have several small dragonflies? Can I take a small dragonfly for every lavender pair?
    no: Do small dragonflies count against the pond's limit?
    say: Every lavender pair may give a small dragonfly. The limit of one from each stack is only for the pond.
    at: Small ones come
  honey:
  - ask: How do I get honey? When do I fill a honey pot? When do I get honey? What happens at 4, 7 or 9 bees? How many bees do I need for a honey pot? What are the honey thresholds? What triggers honey? When do I get the second or third pot?
    say: Fill one pot of your choice the moment you first have {{ listed(tables.honey_thresholds|map("string")|list, "and") }} bees on buttercups.
    at: Count the bees
    words: four, seven, nine, immediately
  - no: Can I fill all four honey pots? Can I fill the fourth pot? Is there a fourth pot at 10 or more bees? Do more bees fill another pot?
    ask: How many honey pots can I fill? What is the limit on pots?
    say: You fill {{ counted(tables.honey_thresholds|length, "pot") }} at most, at {{ listed(tables.honey_thresholds|map("string")|list) }} bees on buttercups.
    at: Count the bees
  - no: Do bees on lavender count for honey? Do loose bees count towards filling a honey pot? Do loose bees make honey? Must a buttercup be full for its bees to make honey? Does a honey pot need full flowers?
    ask: Which bees count for honey?
    say: Only bees on buttercups make honey, whether the flower is full or not. Bees on lavender and loose bees don't.
    at: Count the bees
  - no: Do I lose a honey pot if bees leave? Does a pot empty if I move bees off my buttercups? Do I lose honey if I flutter a bee to lavender? Do I lose honey if I fall below the threshold?
    yes: Does a pot stay full if I flutter bees away? Does a threshold reached between two flutters count?
    say: A pot stays full if bees leave, so even a threshold touched between two flutters counts.
    at: never lost
  - no: Do I get another pot for reaching the same threshold again? Can I move a bee off and back on to fill a second pot? Do I fill another pot if I drop below 4 bees and come back?
    say: Each threshold fills a pot only the first time that you reach it.
    at: never lost
  - yes: Do I choose which honey pot to fill? Must I choose the pot immediately? Can two players choose the same pot?
    no: Must pots be filled in order? Can I fill the same pot twice? Can I change my pot later? Can I wait until the end to choose a pot? Does another player's pot block mine?
    say: Choose any one of your own empty pots, at once, whatever others have chosen. The choice is final.
    at: Count the bees
  - ask: How do honey pots score? What are the four honey pots? What does honey do? What is honey for?
    no: Does an empty pot score? Do pots that I didn't fill score?
    say: 'Only full pots score: {% for pot in Pot %}{{ catalogue.rate(game, pot) }}{{ "." if loop.last else "; " }}{% endfor %}'
    at: Scores, if full
  - no: Do I spend bees to fill a honey pot? Are bees removed when I make honey?
    yes: Do bees that made honey still score?
    say: The bees stay on their buttercups, and still score if the flower is full.
    at: Count the bees
  - yes: Can I flutter a bee onto a buttercup to make honey? Can a flutter fill a honey pot?
    say: A bee counts however it reaches a buttercup, by a flutter too. Fill the pot the moment the count first reaches a threshold.
    at: Count the bees
  pot-butterflies:
  - ask: What does the butterflies pot score?
    yes: Do loose butterflies count for the butterfly pot? Do butterflies score twice with the pot?
    say: If full, it scores {{ catalogue.rate(game, prize) }}, landed or loose, on top of their usual points.
    at: landed or loose
  pot-ladybugs:
  - ask: What does the ladybugs pot score?
    yes: Do loose ladybugs count for the ladybug pot? Do ladybugs score twice with the pot?
    say: If full, it scores {{ catalogue.rate(game, prize) }}, landed or loose, on top of their usual points.
    at: landed or loose
  pot-lanterns:
  - ask: What does the lanterns pot score?
    yes: Do used lanterns count for the lantern pot? Do unused lanterns count for the honey pot?
    say: If full, it scores {{ catalogue.rate(game, prize) }}, used or not.
    at: used or not
  pot-leaves:
  - ask: What does the leaves pot score? Does the leaf pot round up or down?
    no: Do lavender leaves count for the leaves pot? Must leaves be different colours for the leaf pot?
    say: If full, it scores {{ catalogue.rate(game, prize) }} in your birdhouse, of any colours, rounded down. Lavender doesn't count.
    at: whatever its colour
    words: odd
  flutter:
  - ask: What is a flutter? How does the insect flutter action work? How many insects can I move? Can I move three insects? How many flutters do I get? How do I move insects?
    yes: Can I move an insect that has landed? Can I flutter a bee and a butterfly? Can I flutter two different types of insect?
    say: Move up to two different bees, butterflies or ladybugs, landed or loose, one after the other, each to a free space of its kind.
    at: A flutter takes
  - no: Can I move insects at any time? Can I move an insect for free? Can I rearrange my insects at the end of the game?
    ask: When can I move an insect?
    say: Insects move only by a flutter, from the insect flutter action or from a leaf that shows one.
    at: A flutter takes
  - no: Can I flutter the same insect twice? Can I move one insect two times? Can both flutters be used on the same bee?
    yes: Must the two flutters be different insects?
    say: The two flutters must move two different insects, though they may be of the same kind.
    at: go twice
  - yes: Can I flutter two bees from the same flower? Can I move two insects of the same type? Can I flutter two butterflies or two ladybugs?
    say: Any two insects will do, of one kind or not. Two bees on one flower are different insects.
    at: Two bees on
    flag: Ruling
  - no: Must I flutter? Do I have to use both flutters? Must I move two insects?
    yes: Can I skip the flutter? Is fluttering optional? Can I flutter only one insect? Can I move just one insect?
    ask: What if I have no insect to flutter? What if there is nothing to flutter? What if there is no free space to flutter to?
    say: Flutters are optional. Make two, one or none. Each needs a free space to go to.
    at: one, or none
  - yes: Can I flutter a loose insect? Can a flutter move a loose bee, butterfly or ladybug onto a plant?
    say: A flutter moves a landed or a loose insect to a free space of its kind. It is the only way to land a loose one.
    at: A flutter takes
  - no: Can a flutter make an insect loose? Can I flutter an insect off its flower into the air? Can I take an insect off its plant and leave it loose? Can I bump an insect out of its space?
    say: A flutter always ends on a free space. It never sets an insect loose.
    at: never in the air
    flag: Ruling
  - yes: Can a flutter go any distance? Can I move a bee from a buttercup to lavender? Can I flutter a butterfly to a higher level or another column? Can I move a ladybug to another level?
    no: Must a flutter go to an adjacent space?
    ask: How far can an insect flutter?
    say: An insect may flutter to any free space of its kind in your garden, however far.
    at: A flutter takes
  - yes: Can the second flutter use the space that the first has left?
    no: Can two insects swap places? Are the two flutters simultaneous?
    say: Flutters go one after the other, each to a free space. The second may take the space just left, but two can't swap directly.
    at: one after the other
  - ask: Why is a flutter along the same level not offered? Can I make a flutter that changes nothing?
    say: A flutter that changes no level and no flower's count of bees would make no difference, so it isn't offered.
    at: change nothing
    flag: Ruling
  bird-flight:
  - ask: What does the bird flight do? How do I get leaves? Which leaf can I take?
    yes: Can I take a leaf from any pile? Do I choose the leaf? Do I get the insect on the leaf?
    say: Take the top leaf of any pile and gain its insect. If it shows a flutter, you may then make one. Keep the leaf in your birdhouse.
    at: Take the top
  - no: Can I look through the leaf piles? Can I see the leaves underneath? Can I take a leaf from under the top one? Can I dig in the leaf pile?
    say: Only the top leaf of each pile may be looked at or taken.
    at: Take the top
  - ask: What does the flutter symbol on a leaf do? How many flutters does a leaf give?
    yes: Can a leaf's flutter move any insect? Is the flutter on a leaf optional?
    no: Must a leaf's flutter move the insect that I just gained? Must I use the leaf's flutter? Is the flutter on a leaf mandatory? Can I use the leaf's flutter before gaining its insect?
    say: After gaining the leaf's insect you may make one flutter, with any bee, butterfly or ladybug, the new one included.
    at: shows a flutter
    words: icon, arrow
  - ask: What if the leaves run out? What if there are no leaves left? What if a leaf pile is empty?
    no: Is an empty leaf pile refilled?
    say: Take from another pile. With no leaf left in any pile, gain a bee, a butterfly or a ladybug of your choice instead.
    at: every pile is empty
  leaves:
  - ask: How do leaves score? What does the birdhouse score? What are different leaf colours worth? What is the birdhouse for? What are two leaves of one colour worth? Why collect leaves?
    no: Does a second leaf of the same colour score? Do duplicate leaf colours count?
    yes: Can I take a leaf of a colour that I already have? Can I have two leaves of the same colour?
    say: Each different colour of leaf in your birdhouse scores {{ tables.leaf_colour }}. Repeats are allowed, but count only for the leaves pot.
    at: second leaf
  - ask: How many leaves are there? How are the leaf piles set up? How many piles of leaves are there?
    yes: Are the leaves face up?
    say: Shuffle the {{ components.leaves|length }} leaves into {{ LEAF_PILES }} even piles, face up. Only the tops may be looked at.
  - ask: How many leaf colours are there? What colours are the leaves? What is on the leaves?
    say: 'There are {{ counted(components.leaf_colours|length, "colour") }}: {{ listed(components.leaf_colours) }}. Each leaf shows an insect, and some a flutter.'
    at: built-in leaves
    flag: Ours
  - no: Are lavender leaves the same as birdhouse leaves? Do lavender leaves count as a leaf colour?
    say: Birdhouse leaves come from the bird flight. Lavender leaves are plants, and count for neither the birdhouse nor the leaves pot.
    at: second leaf
  frog-jump:
  - ask: What does the frog do? How does the frog jump work? Where can the frog jump? Where can the frog go? How far does the frog move? How does the frog move?
    no: Can the frog jump over a lily? Can the frog jump two spaces? Can the frog jump anywhere after its first jump?
    yes: Must the frog jump to an adjacent lily?
    say: The first jump goes to any lily, and later ones to a lily that shares a side with the frog's. You gain its insect or dragonfly.
    at: share a side
  - ask: Where does the frog start? Where does my frog go at set-up? Where can the frog's first jump go?
    no: Does the frog start on the pond?
    yes: Can the first jump go to any lily? Can the frog go anywhere on its first move?
    say: The frog starts in your garden. Its first jump goes to any lily, though a dragonfly lily still needs enough of its plant.
    at: does not start
  - ask: Can the frog jump diagonally? Which lilies are adjacent? Do diagonal lilies count as neighbours?
    say: >-
      The frog jumps to a lily that shares a side with its own{% if catalogue.six_sided(components.pond) %}. These lilies have six
      sides, so that includes the slanting ones above and below{% else %}, as the page on the pond lists them{% endif %}.
    at: share a side
  - yes: Can two frogs share a lily? Can I jump to a lily with another player's frog on it? Can I land on an occupied lily? Can frogs be on the same lily? Can my frog jump onto another frog?
    no: Does another frog block mine?
    say: Frogs may share a lily, and never block each other.
    at: block each other
    flag: Ruling
  - yes: Can the frog jump to an empty lily? Can the frog land where the dragonflies are gone? Can I land on a dragonfly lily with no dragonflies left?
    ask: What if the dragonflies on a lily are all gone?
    no: Do I need the plants to land on an empty dragonfly lily? Are dragonflies refilled?
    say: You may land on a lily with no dragonfly left, and take nothing. By a ruling, it needs no plants.
    at: no dragonfly left
  - no: Can I take a second dragonfly from the same lily? Can I get both dragonflies of one stack? Can I have two dragonflies of the same requirement? Can I take the same dragonfly twice? Can I take both the large and the medium dragonfly from one lily?
    yes: Can I land on a dragonfly lily again when I already have its dragonfly?
    ask: How many dragonflies can I get from the pond? Is there a limit on dragonflies?
    say: You may have one dragonfly from each of the four stacks. If you already have that one, you may land there but take nothing.
    at: already have one
  - yes: Do I have to take the top dragonfly?
    ask: Which dragonfly do I take from the stack? Who gets the large dragonfly? What does the second player to reach a dragonfly lily get? Do I get the large or the medium one?
    say: You take the top one. The first player to land there gets the large dragonfly, and later ones a medium while any is left.
    at: already have one
  - yes: Can my first jump go to a dragonfly lily, if I have the plants? Does the dragonfly requirement apply to the first jump?
    no: Can I land on a dragonfly lily without enough plants? Can I land on a dragonfly lily with only three of its plant? Can I jump to a dragonfly with fewer than four hollyhocks? Can I pass through a dragonfly lily if I don't meet its requirement?
    say: You can't land on a stack of dragonflies without enough of its plant ({{ catalogue.needs(components.pond) }}), even with your first jump.
    at: is shut
  - yes: Can the frog jump back to a lily that it has visited? Do I gain the insect again on the same lily? Can the frog return to the previous lily? Can the frog go back?
    no: Is an insect lily used up?
    ask: What does an insect lily give? What do I get for landing on a lily? What do I gain from a frog jump?
    say: An insect lily gives its insect every time that a frog lands there, and you may go back to one.
    at: every time
  - ask: What if my frog has nowhere to jump? What if the frog is stuck and can't move?
    say: It stays where it is and gains nothing. That can't happen on our pond.
    at: no jump
    flag: Ruling
  - no: Can the frog go back to my garden? Does the frog leave the pond after a jump? Does the frog score points?
    say: The frog stays on its lily until your next frog jump, which starts from there. It scores nothing itself.
    at: share a side
  pond:
  - ask: What do I need to land on a dragonfly lily? How many plants do I need for a dragonfly? What are the requirements for the pond's dragonflies? What do I need to get a dragonfly from the pond? When can the frog take a dragonfly? How many hollyhocks, magnolias or buttercups does a dragonfly need?
    say: You need at least {{ catalogue.needs(components.pond) }} of the plant that its dragonflies show, of any colours or sizes. Lavender counts leaves.
    at: you need at least
    words: four
  - no: Must the hollyhocks for a dragonfly be the same colour? Must the four buttercups be the same size? Do lavender flowers count for the dragonfly requirement? Do I spend or lose the plants to take a dragonfly? Does a dragonfly cost plants?
    ask: Does the lavender dragonfly count leaves or pairs?
    say: Any colours and sizes count towards a dragonfly, and you keep the plants. Lavender counts leaves, not flowers or pairs.
    at: Any colours
  - ask: Why can't I take a dragonfly? Why can't my frog jump to that lily?
    say: A dragonfly needs {{ catalogue.needs(components.pond) }} of its plant, and you get one from each stack at most. After your first jump, the lily must also be next to your frog's.
    at: you need at least
  - ask: How many lilies are in the pond? What is the layout of the pond?
    yes: Is the pond shared by everyone?
    say: The one shared pond has {{ components.pond.lilies|length }} lilies. Four hold dragonflies, and the rest show insects.
    at: built-in pond
    flag: Ours
  water-drip:
  - ask: How do drops move? What does the water drip action do? How many drops do I have? How many steps does a drop move? How does the cascade work? How does the water work? What is the water drip for?
    yes: Can I choose either drop? Can I move the second drop before the first reaches the bottom? Can I move the same drop every time? Do I get an insect each time a drop moves?
    no: Do both drops move? Can I drip with both drops? Can I move both drops in one action?
    say: Move either of your two drops one step down a path of your own cascade, and gain the insect shown there.
    at: Move either
  - no: Can a drop move sideways or back up? Can a drop go up? Can a drop skip a space? Can a drop move again from the bottom?
    say: A drop only moves one step down, along a path. Once at the bottom it stays there.
    at: Move either
    words: backwards, uphill, upwards
  - no: Can my two drops share a space? Can both drops be on the same space? Can both drops end on the same bottom bonus? Can I score the same cascade bonus twice?
    say: Your two drops never share a space, except the start. So they end on two different bonuses.
    at: same space
  - ask: What happens when a drop reaches the bottom? Which insect do I get at the bottom of the cascade? Which bottom space can a drop go to from the last row?
    yes: Do I gain an insect when a drop reaches the bottom? Can I choose any bottom space?
    say: From the last row it goes to any free one of the three bottom spaces. Gain a bee, butterfly or ladybug; the space's bonus scores at the end.
    at: last row
  - ask: What if both my drops are at the bottom? What does a water drip do once both drops have finished?
    yes: Can I still take the water drip with both drops at the bottom?
    say: With both drops at the bottom, the action just gives you a bee, a butterfly or a ladybug of your choice.
    at: both drops are at
  - ask: What if neither drop can move? What if both drops are blocked?
    say: You gain a bee, a butterfly or a ladybug of your choice. On our cascade that happens only with both at the bottom.
    at: both drops blocked
    flag: Ruling
  cascade:
  - ask: What are the cascade bonuses? What do the bottom spaces score? What is at the bottom of the cascade? How do drops score?
    no: Does a drop score if it hasn't reached the bottom? Does a drop score halfway down?
    say: 'Only a drop on a bottom space scores: {% for bonus in Bonus %}{{ catalogue.rate(game, bonus) }}{{ "." if loop.last else "; " }}{% endfor %}'
    at: Bonus Scores
  - yes: Does each player have their own cascade? Can two players get the same cascade bonus?
    no: Is the cascade shared? Do other players' drops block mine?
    ask: Where do my drops start?
    say: Everyone has their own cascade, with two drops that start at its top. Other players never block you.
    at: moves a drop
  - ask: How many drips does it take to reach the bottom? How many moves is it to the bottom? What is the layout of the cascade? How many spaces are in the cascade? How many paths are there?
    say: >-
      {{ counted(components.cascade.paths[components.cascade.rows[0][0]]|length, "path") }} leave the start, and a drop takes
      {{ counted(components.cascade.rows|length - 1, "drip") }} to reach the bottom. The insects on the way are ours.
    at: Leads to
  bonus-dragonflies:
  - ask: What does the dragonflies bonus score? What is the dragonfly space at the bottom of the cascade worth?
    yes: Do small dragonflies count for the cascade bonus?
    say: With a drop on it, it scores {{ catalogue.rate(game, prize) }} of any size, on top of their own points.
    at: whatever its size
  bonus-honey:
  - ask: What does the honey bonus score? What is the honey pot space at the bottom of the cascade worth?
    say: With a drop on it, it scores {{ catalogue.rate(game, prize) }}, on top of what the pots score.
    at: Every full
  bonus-insect-sets:
  - ask: What is an insect set? What does the insect sets bonus score? What is the set space at the bottom of the cascade worth?
    yes: Do loose insects count for the insect set bonus?
    no: Do dragonflies count in an insect set?
    say: A set is a bee, a butterfly and a ladybug, landed or loose. With a drop on it, the bonus scores {{ catalogue.rate(game, prize) }}.
    at: A set is
  lanterns:
  - ask: What do lanterns do? What are the four types of lantern? How do I get lanterns?
    say: 'Lanterns come on tools, and each works once: an extra drip, an extra jump, a twin of an insect just gained, or a swap of your action.'
    at: Drip lantern
  - yes: Can I use a lantern on the turn that I gain it? Can I use a lantern immediately? Can I use a lantern that I just got? Can I use a lantern the same turn I get it? Can I save a lantern for later? Are lanterns optional?
    no: Must I use a lantern? Can I use a lantern on another player's turn? Do lanterns expire?
    ask: When can I use a lantern?
    say: Use a lantern on any turn of your own, the one in which you gain it included, or never.
    at: any turn of yours
  - yes: Can I use several lanterns in one turn? Can I use two lanterns in the same turn?
    no: Is there a limit on lanterns?
    ask: How many lanterns can I use in a turn? How many lanterns can I have?
    say: You may hold any number, and use several in one turn. By a ruling, only one of them may be a swap.
    at: several in a turn
  - no: Can I use a lantern twice? Are lanterns reusable? Do lanterns recharge? Is a used lantern discarded?
    ask: What happens to a lantern after I use it? How many times can a lantern be used?
    say: Each lantern works once. Keep it, face down, since it still counts for the lanterns pot.
    at: Used or not
  - no: Do lanterns score points? Are unused lanterns worth anything at the end?
    say: Lanterns score only through a full lanterns pot, at {{ catalogue.rate(game, "lanterns") }}, used or not.
    at: Used or not
  - yes: Can lanterns chain? Can one lantern trigger another? Can I use two jump lanterns in a row? Can I use two twin lanterns on one insect? Can I twin twice? Can I use two drip lanterns? Can I use two of the same lantern?
    say: 'What a lantern gives can set off another: two jump lanterns make three jumps, and two twin lanterns three insects.'
    at: Lanterns chain
    flag: Ruling
    words: combo, stack
  - yes: Can I use a jump or drip lantern after a swap? Can a swapped action be followed by its own lantern?
    say: A swapped-in action can be followed by its own lantern.
    at: Lanterns chain
    flag: Ruling
  - no: Can I use two swap lanterns in one turn? Can I swap twice?
    say: Only one swap a turn.
    at: Lanterns chain
    flag: Ruling
  - ask: In what order do things happen when I gain an insect? Do I fill the honey pot before or after the twin lantern? Does the twin come before a leaf's flutter?
    say: Land the insect, fill a honey pot if one is due, then twin it if you wish. A leaf's flutter, or a drip or jump lantern, comes last.
    at: first land it
    flag: Ruling
  - no: Does using a lantern cost my action? Does a lantern take my turn?
    say: Lanterns are free to use. Drip, jump and twin add to your turn, and a swap changes which action you do.
    at: any turn of yours
  lantern-drip:
  - ask: What does the drip lantern do? Which lantern gives an extra drip? When can I use the water lantern?
    yes: Can the drip lantern move the other drop? Can the drip lantern move the same drop again?
    no: Can I use the drip lantern without a water drip action?
    say: Right after a water drip, it gives you another, with either drop, and its insect too.
    at: straight after
  lantern-jump:
  - ask: What does the jump lantern do? Which lantern gives an extra jump? When can I use the frog lantern?
    yes: Do I gain from both lilies with the jump lantern?
    no: Can I use the jump lantern without a frog jump action?
    say: Right after a frog jump, it gives you another frog jump. You gain from both lilies.
    at: straight after
  lantern-swap:
  - ask: What does the swap lantern do? What is a swap for? When do I use the swap lantern?
    no: Do I get both actions with the swap lantern? Can I use the swap lantern after my action? Does the swap lantern change the tool's items?
    yes: Can I do a different action than my tool's, with a lantern?
    say: After placing the tool's items and before the action, it lets you do one of the other three actions instead.
    at: items are placed
  lantern-twin:
  - ask: What does the twin lantern do? When can I use the twin lantern? Which lantern doubles an insect?
    yes: Can I twin an insect from a tool, a leaf, the frog or the cascade? Does the twin lantern work on an insect from any source? Can I double a bee that I got from the pond? Must the twin be the same type of insect?
    no: Can the twin lantern double a plant?
    say: Right after you gain and place a bee, butterfly or ladybug, from any source, it gives you another of that kind.
    at: straight after
  - no: Can I twin a dragonfly? Can a lantern double a dragonfly?
    say: A dragonfly can't be doubled. The twin lantern works only on a bee, butterfly or ladybug just gained.
    at: straight after
    flag: Ruling
  - no: Can I use the twin lantern after a flutter? Does a flutter count as gaining an insect? Can I double an insect that I moved?
    say: A flutter gains nothing, so it can't set off a twin lantern.
    at: straight after
    flag: Ruling
  - yes: Can I twin a loose insect? Can I double an insect that had no space to land?
    say: An insect just gained and left loose counts as placed, and can be doubled.
    at: straight after
    flag: Ruling
  tools:
  - ask: How many tools are there? What is on a tool? How many shovels, rakes, trowels and hoes are there?
    say: >-
      There are {{ components.tools.values()|map("length")|sum }} tools, each with two items:
      {% for kind, pile in components.tools.items() %}{{ pile|length }} {{ kind }}{{ "." if loop.last else ", " }}{% endfor %} Which items is our own design.
    at: An item is
  - no: Does the type of tool matter? Is a shovel different from a rake or a hoe? Do shovels, rakes, trowels or hoes do anything special?
    say: A tool's kind only decides when it comes out. What counts is its two items, and the space that it is on.
    at: An item is
  components:
  - ask: Which components are made up? Why don't the tools or the pond match my real box? Why are the pieces different from the real box? How do I type in my own tiles?
    say: The tools' items, the leaves, the pond, the cascade's insects and the order of actions are ours. To edit them, run hedgerow copy-data DIR.
    at: made these up
    flag: Ours
  keys:
  - ask: How do I end my turn?
    say: After the action, press Enter to end your turn. Space does it too, if only a lantern or a flutter is on offer.
    at: or end your turn
  - ask: How do I turn down a lantern or a flutter? Which key skips a flutter?
    say: Press Space to turn down a lantern or a flutter. A lantern that you turn down is kept for later.
    at: Turn down a lantern
  - ask: How do I place the other item first? Which key uses a swap lantern? How do I look at the pond or the cascade?
    say: Tab places the tool's other item first, uses a swap lantern, or looks round the table, according to the step you are on.
    at: Place the other item first
  - ask: How do I see a breakdown of my score? How do I see what each part of my garden scores?
    say: Press s to show what each part of the garden scores.
    at: Show how everything
  credits:
  - ask: Who designed the game? Who published it? What year did it come out?
    say: Michał Gołąb Gołębiowski and Przemek Wojtkowiak designed Pergola, and Rebel Studio published it in 2025.
    at: Rebel Studio
    words: designer, publisher, author
  solo:
  - ask: How does solo work? What is different in solo? What are the solo rules?
    yes: Is there a solo mode? Can I play solo?
    say: Set up as for two, and play {{ counted(components.turns, "turn") }}. At each clean-up the rightmost tool left is removed too, and two new ones are drawn.
    at: When you clean up
    flag: Ours
  - ask: Which tool is removed in solo? How does clean-up work in solo? How many new tools are drawn in solo? How are tools refilled in solo?
    say: The rightmost of the three remaining tools leaves the game too. Draw two new ones, the first going further right; none after the last turn.
    at: When you clean up
    flag: Ours
    solo: true
    words: discard
  - ask: How do I set up solo? Which tools are used in solo? How many dragonflies are used in solo?
    say: Set up as for two players, with the {{ components.tool_order[1]|join(", then the ") }}.
    at: When you clean up
    flag: Ours
    solo: true
  - ask: How many turns are there in solo? When does the solo game end?
    say: A solo game lasts {{ counted(components.turns, "turn") }}, and nothing is drawn after the last.
    at: When you clean up
    flag: Ours
    solo: true
  - no: Are the solo rules official? Is this the published solo game? Is this the real solo game? Is there an automa or a dummy opponent in solo?
    say: We couldn't get the published solo rules, so these are our own, to the same outline. You play alone, for a score.
    at: not able to read
    flag: Ours
  - ask: What is the 1000 Point Club? How does the campaign work? How do I win solo? What is a good solo score?
    say: Your solo scores add up, with a bonus for each achievement when first met, until they reach {{ campaign.goal if campaign else "the goal" }}. Fewer games is better.
    at: add up from game
    flag: Ours
  - ask: What are achievements? How do achievements score?
    no: Can I earn an achievement twice? Does an achievement's bonus count in every game?
    say: An achievement is a condition on a finished solo garden. Its bonus is added to the campaign only the first time that you meet it.
    at: add up from game
    flag: Ours
