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
  - ask: Is all information public? Can I look at other players' gardens? Is anything secret? Is there any hidden information? Are gardens hidden from other players?
    say: Nobody holds a secret. Only the order of the tools to come, and the leaves under each pile's top, are hidden from everyone.
    never: >-
      secret there|keep|have|opponent|between? !tool !leaf !order !pile,
      garden|lantern|pot|birdhouse secret opponent|keep?
    does: >-
      public all|garden? !tool !leaf, see opponent garden|lantern|pot|birdhouse|leaf|cascade,
      see eachother garden|lantern|pot|birdhouse|cascade, see everyone|opponent !tool !leaf !pile,
      count opponent insect|plant|leaf|lantern|score !pot !bonus !for
  - ask: Can I steal from another player? Can I trade with other players? Can I move insects in an opponent's garden?
    say: You only ever change your own garden. Players compete for tools, leaves and the pond's dragonflies.
    never: >-
      steal opponent|insect|plant|dragonfly|lantern|tool|leaf|item|player,
      move|flutter|place|take|swap|give|land opponent insect|plant|garden|lantern|dragonfly|leaf !frog !lily !same !pot !after !turn,
      give|flutter|move|place insect|plant|lantern|leaf|tool|dragonfly opponent garden? !frog !lily !same !pot !after !turn !score !dragonfly,
      team play?,
      share plant|insect|lantern|tool|leaf|garden|dragonfly opponent|P2..4 !lily !pile !pond !space !level !frog !drop,
      take|give opponent tool|pot|item from? !same !after !before !turn !block !choose
  set-up:
  - ask: How many players can play? What is the most players? What is the player limit? Can five people play?
    say: The game is for 1 to 4 players.
    may: P1..4 !tool !dragonfly !use !pile !turn !pot !frog, only P2..4 play
    never: P5..
    does: >-
      limit|orless P4, 1 P4 orless?,
      solo !tool !turn !score !club !achievement !dummy !bot !opponent !real !round !rightmost !setup !win !end
  - ask: How do we set up the game?
    say: Deal four tools, make {{ LEAF_PILES }} piles of leaves and put four dragonfly stacks on the pond. Each player takes a frog, two drops, a birdhouse and four pots.
    at: Shuffle each kind
  - ask: What does each player start with? What is in my garden at the start? Do I start with any plants, insects or lanterns?
    say: An empty garden with your frog in it, two drops at the top of your own cascade, a birdhouse and four empty honey pots.
    at: Take four empty
    never: >-
      start|setup plant|insect|lantern garden? !tool !magnolia !column !another !2 !lily !level, start|setup pot full,
      tool setup|start get|have everyone? !shovel !rake !trowel !hoe !4 !space,
      card have|there|get|take|refill|keep secret|tool|turnend|start?,
      start|setup with|have dragonfly|leaf !pile !pond !lily !tool 
    does: >-
      start|setup empty garden|pot 4?,
      have|start|there|everyone =4 pot everyone|empty|start|own? !again !reach !fill !full !bee !score !all,
      everyone birdhouse|frog have|get own?,
      everyone|separately garden place|have|get own|separately|everyone? !insect !plant !start !frog,
      start|setup with|have|get frog|drop|birdhouse 2? !lily !pond !bottom !move !jump !same !first !another
  - ask: Who goes first? How do we choose the first player? Which way does play go round? Does the first player change each round?
    say: Whoever last worked in a garden goes first, or draw lots. Play goes round from them.
    at: goes first
    words: clockwise, turn order
    does: gardened firstplayer|start|first last?, firstplayer random
    never: >-
      firstplayer swap|move|pass round|turn, firstplayer more turn, youngest firstplayer|start|first,
      firstplayer swap|different between|round|each|turn?, turn order swap|different between|round|each|turn?,
      turn order tool choose|matter|set|take?, last player more|another turn,
      firstplayer bonus|score|more|less get? !dragonfly !tie
  - ask: Which tools are used with two players? What is the set-up for a two-player game? Do we use the rakes with two players?
    say: Two players use the {{ components.tool_order[2]|join(", then the ") }}, each kind shuffled separately.
    at: Tools, in order
    does: >-
      {{ referee.tool_claims(components, 2, true) }}
    never: >-
      {{ referee.tool_claims(components, 2, false) }}
    needless: >-
      {% for kind in components.tools if kind not in components.tool_order[2] %}P2 {{ kind.removesuffix("s") }} !remove,{% endfor %}
  - ask: Which tools are used with three players? What is the set-up for a three-player game? Do we use the trowels with three players?
    say: Three players use the {{ components.tool_order[3]|join(", then the ") }}, each kind shuffled separately.
    at: Tools, in order
    does: >-
      {{ referee.tool_claims(components, 3, true) }}
    never: >-
      {{ referee.tool_claims(components, 3, false) }}
  - ask: Which tools are used with four players? What is the set-up for a four-player game? When do the trowels come in?
    say: Four players use the {{ components.tool_order[4]|join(", then the ") }}, each shuffled separately. The trowels' place is our guess.
    at: Where the trowels
    flag: Ruling
    does: >-
      {{ referee.tool_claims(components, 4, true) }},
      {% for kind in components.tool_order[4] if kind not in components.tool_order[3] %}{{ kind.removesuffix("s") }} only P4,{% endfor %}
    never: >-
      {{ referee.tool_claims(components, 4, false) }}
  - ask: In what order are the tools drawn? How is the tool pile made? Which tools come first? Are all the tools shuffled together? Do we mix the shovels, rakes and hoes?
    say: 'Shuffle each kind separately, and draw the kinds in order: {{ components.tool_order[4]|join(", ") }}. Fewer than four players leave some kinds out.'
    at: Shuffle each kind
    never: >-
      {{ referee.order_claims(components, false) }},
      shuffle|different tool and all|type|1|pile|setup? !separately !each,
      shuffle all tool 1|pile|type|setup? !separately !each
    must: shuffle tool separately type|setup|pile?
    does: >-
      {{ referee.order_claims(components, true) }},
      {{ components.tool_order[4][0].removesuffix("s") }} empty>before>tool any|take|all?
  - ask: In which direction are the first tools dealt? How are the action spaces filled at set-up?
    say: Deal one tool to each of the four action spaces, from right to left.
    at: Shuffle each kind
    does: fill|place|tool right>left tool|action|space setup|first|start? !slide
    never: fill|place|tool left>right tool|action|space setup|first|start? !slide
  - ask: What order are the action spaces in? Which action is on the left, and which on the right? What are the four actions? What actions are there? What are the spaces under the tools?
    say: From left to right the actions are {{ listed(catalogue.action_names(components)) }}. That order is our own.
    at: order of the action spaces
    flag: Ours
    does: >-
      there|have|game =4 action|tool space|choose|available|different? !turn !take !item !type,
      {{ referee.action_claims(components, true) }}
    never: >-
      {{ referee.action_claims(components, false) }}, action space move|swap|shuffle|random !lantern !tool,
      choose|swap order action garden|space? !item !place !lantern
  - ask: How are the dragonflies set up? How many dragonflies are in each stack? How many medium dragonflies are used with two, three or four players? Are the dragonfly stacks placed at random?
    say: >-
      Four stacks, one per plant, go at random on the dragonfly lilies. Top first, each is {{ components.pond.stacks[2]|join(", ") or "empty" }};
      with four players, {{ components.pond.stacks[4]|join(", ") or "empty" }}.
    at: Make a stack
    does: >-
      dragonfly pile|lily random setup?, large dragonfly top|ontop pile|medium|lily|setup? !take,
      there|have =4 dragonfly pile|lily pond? !P1..4 !medium, {{ referee.stack_claims(components) }},
      dragonfly place random setup?
    never: medium dragonfly top|ontop pile|setup? !large !take
  - ask: What if we run out of bees, butterflies or ladybugs? What if there are no hollyhock or magnolia pieces left in the supply? Can the supply run out? Are the pieces limited? Is there a limit on bees, butterflies or ladybugs?
    say: The supply of plants, insects and lanterns never runs out. Use anything as a stand-in.
    at: never run out
    flag: Ruling
    never: >-
      supply|piece|insect|plant empty|limit supply|there|number? !get !take !pair !leave !lily !flower !score !space !pile !pot !level !high !flutter !loose !land
    does: >-
      supply unlimited insect|plant?,
      get|take insect|plant empty supply|piece insect|plant? !pot !space !lily !leaf !pile !flower !land !loose !on,
      insect|plant|piece unlimited !high !level !loose !flutter !have !pot !dragonfly !score
  - ask: How tall can a hollyhock grow? How high or wide can the magnolia be? Is there a height limit? Can a hollyhock be too tall? Is there a limit to the size of my garden? Is there a limit to how many buttercups, lavender or insects I can have?
    say: A garden has no limit of height or width.
    at: never run out
    flag: Ruling
    never: >-
      limit level|high|size|garden hollyhock|magnolia|column|number? !insect !score !lantern,
      limit buttercup|lavender pergola|number|insect? !pot !dragonfly !bee, pergola limit
    does: >-
      hollyhock|magnolia|garden unlimited high|level|column?,
      hollyhock|magnolia|column place|go|have L5.. ormore|high? !score !insect,
      hollyhock|magnolia|column high|level than|ormore 3..|L3.. !score !insect !$0..,
      hollyhock|magnolia|column keep+place high|ormore|colour|unlimited? !insect !score, garden any|unlimited size
    needless: fit garden
  turn:
  - ask: What do I do on my turn? What are the steps of a turn? How does a turn work?
    say: Pick one of the four tools, place its two items, do the action of the space it was on, then slide the tools right and draw a new one.
    at: Pick any
    does: cleanup last step, turn tool>item>action>cleanup
  - ask: Which tool can I take? How many tools do I take in a turn? Can I take any tool? Is every tool available? Can I pick any of the four tools? Does a tool cost anything? Must I take the rightmost tool? Can I take two tools? Can I draw a tool blind from the pile? Can I plant before I pick a tool?
    say: Your turn begins by taking any one of the four tools on the action spaces, for free.
    at: Pick any
    may: >-
      take|choose any tool 4|available?,
      take|choose leftmost|rightmost|left|right|first|last tool !slide !discard !remove, tool free take?,
      take|choose tool on+end
    never: >-
      tool cost take|more|leftmost|rightmost|new?,
      take|choose 2..|several tool sameturn|turn|immediately? !item !new !4 !any,
      take tool blind|pile|top instead|pile|top|blind? !new, place>before>take|choose tool plant|item? !action,
      only take|choose leftmost|rightmost tool, plant>before>take|choose tool, tool negative take?,
      reorder tool !plant !item, P2|opponent take same tool, money there|use|cost|tool|take?,
      dice there|use|tool|take|turn?,
      take all tool match|same|immediately|sameturn immediately|type? !item !action !turn, cost overjump tool,
      take 2..|several tool lantern have|use|sameturn? !item,
      later tool take|keep|choose? !item !lantern !plant !insect !use
    must: take|choose tool all|each|1|only|turn? !rightmost !leftmost !item !action !pile !insect !plant !new !lantern
    does: all tool available, take|choose tool block opponent purpose?
  - ask: Which item on a tool do I place first? What order do I place the two items in? Does the order of the items matter? Can I place the two items in either order? Can I plant first and then land the insect from the same tool on it? Can I place the insect before the plant? Must I place a tool's items in order?
    say: You gain and place a tool's two items one at a time, in either order. So an insect can land on the plant that came with it.
    at: Enrich
    may: >-
      item any|choose order 2|both|tool?,
      place insect|plant>before>plant|insect tool|same|item|first|land|sameturn? !action !loose !flutter,
      place insect|plant|item first tool|2|any|choose|right|left? !action !magnolia !before,
      insect plant same tool land|place|go|on sameturn|immediately|first? !loose,
      plant first insect have|land|go|place sameturn|tool|same? !action !before
    needless: item order place tool|2|left|right? !any !choose, item left right place|order?
    never: item order matter, matter item first|order place|tool?
  - ask: How many items do I get from a tool? Must I take both items on a tool? Do I get both things on the tool? Do I have to place a plant? Can I skip an item? Can I take only one item? Can I refuse a plant? Can I take a tool and not use one of its items? Can I save an item for later?
    say: You gain both of the tool's items, and place them at once.
    at: Enrich
    must: >-
      both|2|all item tool|take|place|use|get? !order !action !only !same !before !first, both tool take|place|get,
      place plant|item immediately|tool|take? !action !insect !on !before !first !after !order !level !bud !column !ontop !top !another !2 !new !space,
      item tool|take|1|use? !order !action !only !later !discard !keep !same !before !first !swap !lantern !3.. !after,
      take plant tool,
      plant take|place? !tool !insect !dragonfly !lily !score !count !go !on !have !there !get !same !level !first !loose !limit !empty !hollyhock !magnolia !buttercup !lavender !flower
    never: >-
      only 1 item take|place|use|tool?, later|discard item|plant tool|keep|place|1|hold? !move !loose, tool 3..+item,
      tool no+place|use|take item 1?, leave item loose|no place?, choose item on tool !order !first,
      take only 1 tool later|discard|leave another item?,
      keep|later|hold later place !insect !lantern !leaf !flutter !pot !lavender, leave item !place !loose !first,
      place|take only plant|insect tool? !on !flower !space !land !dragonfly
    does: tool have|give|show =2 item all?
  - ask: Which comes first, the items or the action? Must I place the items before the action? Do plants from this turn's tool count for the action? Can I do the action before placing the items? Can I do the action first? Can I act first and plant afterwards?
    say: Place both items first, and then do the action. The new plants and insects already count for it.
    at: Enrich
    never: >-
      action|jump|drip|flutter|bird>before>item|plant|place tool|place|first|frog|2|both|item|plant? !lantern !insect,
      action first item|plant|place|before|tool?, action between item 2|place?, action>first>item>after take|place?,
      action>first>item take|place? !after, action first plant after
    must: item|plant|place>before>action|jump|drip|flutter|bird tool|place|first|frog|2|both|item|plant? !lantern
    does: plant|item count action|dragonfly sameturn|tool|new place|sameturn|tool|lily|jump|frog?
  - ask: Which action do I do? What decides my action? Can I choose any action?
    say: You do the action of the space that your tool was on. Only a swap lantern lets you do another.
    at: Act as the space
    never: >-
      choose any action !lantern !swaplantern, swap action no+lantern|swaplantern tool|space|than?,
      action tool type|item matter, 2..|both|several action sameturn|turn? !lantern !swaplantern,
      choose any action no+lantern|swaplantern, swap both action,
      choose action separately|different tool than? !lantern !swaplantern, action tool type get?,
      action different|another space take|use|choose? !lantern !swaplantern,
      any|different|another action no+lantern|swaplantern take|tool|choose?, type tool choose action
    must: action space tool same|under|match|take? !swap !move !lantern !slide !4 !fill, action under tool
    does: >-
      tool choose action !type, action matter tool|space space|under|tool? !type !item, action from|matter space,
      space take|tool matter|choose action from|tool|take? !lantern !swaplantern,
      same action successive|previous|again|opponent player|turn|take|last|choose? !swaplantern !lantern !sameturn !swap,
      action|jump|drip|bird|flutter|frog successive take|choose|same? !lantern !lily !insect,
      action matter space no tool itself|level|type?
  - ask: Which actions are optional? Must I do the action? Is the action mandatory? Can I skip the action? Can I pass?
    say: You must take a tool, and a bird flight, frog jump or water drip must be done. Only flutters and lanterns are optional.
    at: be skipped
    flag: Ruling
    must: >-
      action tool|take|all? !space !item !before !first !lantern !flutter !swap !any !choose !jump !drip !bird !under !plant !move !there
    never: pass, take tool no+action
  - ask: Must the frog jump? Do I have to move my frog? Can I skip the frog jump? Is the frog jump optional? Can my frog stay where it is? Can the frog stay on the same lily?
    say: The frog must jump to another lily if it can. Only flutters and lanterns are optional.
    at: be skipped
    flag: Ruling
    must: >-
      jump frog|action|space|take|tool? !lily !dragonfly !lantern !first !insect !pond !back !beside !garden !score,
      move frog action? !lily !lantern !first !pond !back !garden,
      frog action? !jump !lily !pond !have !get !score !start !garden !go !move !on !share !land !stay !there !lantern !everyone !own,
      jump take tool under frog, frog jump bad lily|all?
    never: >-
      frog stay same|lily|instead|jump|action? !stuck !no !pond !between,
      jump same lily frog? !opponent !another !back !again !2 !dragonfly
  - ask: Must I move a drop? Do I have to drip? Can I skip the water drip? Is the water drip optional?
    say: A water drip must be done. Only flutters and lanterns are optional.
    at: be skipped
    flag: Ruling
    must: >-
      drip action|take|tool? !drop !lantern !insect !both !bottom,
      move drop action|drip|1? !both !same !any !2 !lantern !bottom !insect !step !space !first !another !back !sideways,
      drop insect? !move !go !bottom !space !score !share !same !both !2 !have !there !get !give !start !lantern !driplantern !path !step !cascade !back !sideways !stay !choose
  - ask: Must I take a leaf? Do I have to do the bird flight? Can I skip the bird flight? Can I refuse a leaf? Is the bird flight optional?
    say: A bird flight must be done. Only flutters and lanterns are optional.
    at: be skipped
    flag: Ruling
    must: >-
      bird action|take|tool? !leaf !lantern !insect !pile,
      take leaf bird|action? !pile !colour !same !top !under !2 !no !insect !flutter !any,
      leaf bird|take? !pile !colour !score !insect !flutter !pot !have !there !go !place !birdhouse !count !top !keep !choose !symbol !show !see !any !lavender
  - ask: What happens at clean-up? What happens to the tools that are left? What happens to a tool that nobody takes? Which way do the tools slide? How do the tools move along? Where does the new tool go? When and how are the tools refilled?
    say: At the end of your turn, slide the tools right to close the gap, and draw a new one for the leftmost space.
    at: Clean up
    words: replace, replenish
    does: >-
      tool slide|move right after|turnend|cleanup|left|space|fill|all? !new,
      new tool leftmost|left space|go|place|cleanup|after|turnend? !right !2,
      refill|take new|refill tool turnend|cleanup|after|all? !last !2 !right !rightmost !immediately,
      tool slide|move after|turnend|cleanup|fill|space? !left !right, tool stay no|nobody take|choose,
      left+tool slide !right, tool slide refill after|all|choose|take?,
      new tool after|turnend turn|go? !last !2 !right !rightmost
    never: >-
      tool slide|move+left after|turnend|cleanup|space? !right,
      new tool rightmost|right space|go|place|cleanup? !slide !left !leftmost,
      new tool same|free space take|go|place|cleanup?,
      discard|remove rightmost|left|no|all tool take|turnend|cleanup|use|P2..4|left?, refill tool immediately,
      all tool refill|discard|swap round|turn|turnend !setup, refill+tool purpose|choose|bad|all|free|action,
      refill tool all? !after !turnend !cleanup !new !slide !take !turn !choose !space !solo
  - ask: What happens to the tool that I took? What do I do with used tools? What do I do with the tool afterwards? What happens to a tool after I use it? Do I keep the tool? Do I keep used tools? Do tools score points? Is the tool discarded?
    say: You keep the tool, which counts your turns. It scores nothing.
    at: Clean up
    does: keep tool take|after|use?
    never: >-
      tool score|count left|keep|take|$1|use? !item !plant !turn,
      discard|back tool take|after|use|pile|bottom|under? !rightmost !left, tool again use same?
  - ask: Is the order of the tools secret? Can I look at the next tools? Can I see which tool is coming?
    say: The order of the tools to come is hidden from everyone.
    at: Clean up
    never: >-
      see next|pile|order tool pile|order|before?, next tool see|public|faceup, tool pile faceup|public|see, see tool go
    does: secret tool order|pile|next
  end:
  - ask: When does the game end? How many turns does each player get? How many tools does each player take in a game? How many rounds are there? How long is a game? What triggers the end? Does everyone get the same number of turns? Can the game end early?
    say: The game ends when every player has had {{ counted(components.turns, "turn") }}. Then the gardens are scored.
    at: Nothing ends
    does: >-
      ={{ components.turns }} turn|round everyone|end|after|only|last|take? !solo,
      ={{ components.turns }} tool everyone|each|total|game take|end? !there !shovel !rake !trowel !hoe !sameturn !turn,
      same number? turn|round everyone|all|P1..4? !lantern !tool !insect,
      same turn|round !lantern !tool !insect !action !plant !flutter !jump !drip !leaf !pot !place !use !order
    never: >-
      end early, end pot|drop|leaf|dragonfly full|fill|bottom|empty|all|3|both|reach|pile|trigger? !score !count,
      more|less|different turn|round P1..4 number? !lantern,
      end pot|drop|leaf|dragonfly fill|full|bottom|empty 2|3|4|all|both|fill|full|trigger|reach|pile? !score !count,
      more|P3..4 less turn|round player?, end pond|pile|supply empty,
      number|player matter|swap number turn|round player|count|everyone?,
      end reach bottom cascade|drop|someone? !score !count !bonus, someone|player more|another+turn get? !lantern
  - ask: What if the tools run out? What if there is no tool to draw on the last turn?
    say: There are just enough tools. After the game's last turn there is none to draw, and none is needed.
    at: Nothing ends
    never: take|refill tool last turn after|new?
  - ask: Who wins a tie? What if we are tied? Is a tie shared? Is there a tiebreaker?
    say: There is no tie-break. Players tied for the most points share the win.
    at: no tie-break
    never: >-
      tiebreak most|more|insect|dragonfly|pot|win|lantern|firstplayer?,
      tie most|more|firstplayer insect|dragonfly|pot|lantern|firstplayer|plant|leaf win?
    does: >-
      tie share win?, share win, tie both win, 2|several|P2 win tie|same? !score !most,
      tie !most !more !win !insect !dragonfly !pot !firstplayer !lantern
  - ask: Who wins? How do I win the game?
    say: The most points after {{ counted(components.turns, "turn") }} each wins. A tie is shared.
    at: no tie-break
    does: most win score? !tie !insect !dragonfly !pot
    never: less win score?
  scoring:
  - ask: How does final scoring work? What scores points at the end? How do I add up my score?
    say: Add up hollyhocks, magnolia, buttercups, lavender, butterflies, ladybugs, bees, dragonflies, leaf colours, full pots and cascade bonuses.
    at: finished garden counts
    words: total, calculate, categories
    needless: >-
      have|get each|all plant type|1? !score !dragonfly !insect,
      each+plant have|get? !score !dragonfly !insect !land !pot,
      plant|insect|dragonfly|pot|lantern|leaf win !most !tie !more
  - ask: Is there a bonus for having the most of something? Is there a prize for the tallest plant?
    say: Nothing is scored against other players. Each garden scores by its own pieces, pots and cascade bonuses.
    never: >-
      bonus most|high there|get|score insect|plant|dragonfly|lantern|leaf|pot|column|most? !bottom !drop !level !win,
      score for+most insect|plant|dragonfly|lantern|leaf|pot !bottom !drop !level !win,
      bonus|score first bottom|fill|end for reach|pot|cascade|more|bonus? !dragonfly !insect !plant,
      bonus for more column|hollyhock|magnolia|plant there?
  - ask: When are points scored? When do we count points? Is everything scored only at the end? Do I score during the game? Do I get points immediately?
    say: Points are awarded only at the end, for the garden as it then stands.
    at: finished garden counts
    never: >-
      score during|immediately|turnend plant|insect|dragonfly|place|pot|fill|take|bottom|bonus|drop|reach?,
      negative there|score|any? !insect !loose !lantern !plant !tool !pot !leaf !drop !frog !dragonfly,
      score round anytime|between|each there?
    does: >-
      score|count atend only|all? !insect !plant !lantern !loose !dragonfly !tool !frog !pot !leaf !drop,
      later|unless|leave atend|end score|total|count all|everyone|count|score|total|leave? !insect !plant !lantern !pot !leaf !drop
  hollyhocks:
  - ask: How do hollyhocks score? What is a set of hollyhocks worth? What is a single hollyhock worth? What are two hollyhocks on a level worth? How many points for three, two or one colour of hollyhock on a level? What do red, yellow and blue score together?
    say: >-
      Each level across the columns is a set: three colours score {{ entry(tables.hollyhock_sets, 3) }},
      two {{ entry(tables.hollyhock_sets, 2) }} and one {{ entry(tables.hollyhock_sets, 1) }}.
    at: Colours on a level
    words: red, yellow, blue, row, single
    does: >-
      {% for n in (1, 2,
      3) %}hollyhock|level|set {{ n }}+colour|hollyhock|different !red !yellow !blue =${{ entry(tables.hollyhock_sets,
      n) }} all|different|same|only|colour|level|set|hollyhock|L1..? !leaf !insect !dragonfly !magnolia,
      {% endfor %}red yellow blue hollyhock|level|set|and =${{ entry(tables.hollyhock_sets,
      3) }} all|same|level|hollyhock|set?, hollyhock|level|set full|all =${{ entry(tables.hollyhock_sets,
      3) }} colour|level|set|hollyhock? !insect !magnolia !flower !2,
      hollyhock alone|itself =${{ entry(tables.hollyhock_sets, 1) }} level|colour? !insect,
      hollyhock level|set score same|each|colour? !insect !high !more, hollyhock score no+butterfly|insect,
      colour>colour hollyhock|level =${{ entry(tables.hollyhock_sets, 2) }} same|level|only? !insect !3,
      level only|1 colour =${{ entry(tables.hollyhock_sets, 1) }} hollyhock|only? !insect !leaf !2 !3,
      1+hollyhock =${{ entry(tables.hollyhock_sets, 1) }} only|level? !insect, set only 2 colour hollyhock?,
      {% for n in (2, 3, 4) %}{{ n }}+full+level|set hollyhock =${{ n * entry(tables.hollyhock_sets,
      3) }} !each !insect, {% endfor %}, hollyhock score !insect !$0.. !level !high !more !same !column !colour !set,
      hollyhock set count level !insect !$0..
    never: >-
      hollyhock score more high level? !insect, 2..|several+red|yellow|blue set hollyhock|count|same? !and,
      same colour hollyhock set count|2|3?, 2..3+red|yellow|blue hollyhock $6 set? !and !butterfly,
      set 3 same colour score|count|hollyhock? !leaf
    needless: >-
      all|3 colour hollyhock score 3|all|level|set? !insect !$0..,
      hollyhock>butterfly>score !level !L1.. !$0.. !more !high, all|3 colour level score all|3? !insect !$0..,
      hollyhock full set score !$0.. !insect
  - ask: Where does a hollyhock go? How do I place a hollyhock? How many hollyhock columns can I have? What colours are the hollyhocks? Can I mix hollyhock colours in a column? Can I start a second column of the same colour? Can a red hollyhock go on top of a yellow or blue one? Can I have a fourth column? Can I stack different colours of hollyhock?
    say: A hollyhock goes on top of its own colour's column. There is one column each for red, yellow and blue, so three at most.
    at: one column
    words: stack
    never: >-
      different colour hollyhock same|1 column,
      different colour hollyhock|column same|1|ontop|pile|column !level !score !dragonfly !butterfly,
      2|another|new column same|colour hollyhock|start|colour|same? !butterfly !different,
      red ontop|on yellow|blue hollyhock|column?, yellow ontop|on blue hollyhock|column?, 4..+column hollyhock|start?,
      4..+hollyhock+column start?, hollyhock any column !butterfly,
      hollyhock bottom|under|between column|another? !score !butterfly, 2+red|yellow|blue column hollyhock?,
      magnolia|buttercup|lavender ontop|on hollyhock go|place !insect,
      hollyhock ontop|on magnolia|buttercup|lavender|pergola go|place !insect,
      another|2|new red|yellow|blue column beside first|start|hollyhock? !butterfly,
      split colour|hollyhock column 2|several? 
    must: >-
      hollyhock same|own colour column|ontop|top go|place|match? !butterfly !dragonfly,
      hollyhock go|place ontop|top column|colour? !red !yellow !blue !butterfly !different,
      red>go|place>red hollyhock|column|ontop? !butterfly, yellow>go|place>yellow hollyhock|column|ontop? !butterfly,
      blue>go|place>blue hollyhock|column|ontop? !butterfly
    does: >-
      =3 column hollyhock|only|limit?, there|game =3 colour hollyhock only|different? !score,
      same colour hollyhock pile|ontop|column|eachother ontop|eachother? !different !butterfly !dragonfly !2 !another !level,
      have only 1 colour hollyhock !score, place|go red+hollyhock on+red, place|go yellow+hollyhock on+yellow,
      place|go blue+hollyhock on+blue, hollyhock pile colour !different !butterfly
  - ask: Can my hollyhock columns be different heights? Must the hollyhock columns be the same height?
    say: Each column grows by itself, to any height. A level scores by how many colours reach it.
    at: Colours on a level
    does: >-
      different level|high column hollyhock? !butterfly !score, column different !colour !same !butterfly !score,
      column high than another 1|hollyhock? !score !butterfly
    needless: same level|high column hollyhock|all? !butterfly !score
  - ask: Can I move a plant once it is placed? Can I rearrange my magnolia or hollyhocks? Can I move a flower? Can a flutter move a plant?
    say: Plants never move once placed. Only bees, butterflies and ladybugs can be moved, by flutters.
    never: >-
      move|reorder|remove|flutter+plant later|after|once|another|different|bud|column|level|flutter? !insect !loose,
      plant move later|after|once? !insect !loose !flutter,
      swap+plant later|after? !lantern !swaplantern !flower !lavender !dragonfly !item
  - ask: Can I place a hollyhock on top of one with a butterfly? Can I grow a branch from a piece with a ladybug on it? Does a butterfly move up when the hollyhock grows? Does an insect block a plant from growing?
    say: Insects never block growth. They stay on their own piece and level until a flutter moves them.
    at: one column
    does: >-
      place hollyhock ontop|top butterfly another|new?,
      place magnolia ladybug from|bud new|another|ontop? !land !go !hollyhock, magnolia>bud>ladybug
    never: >-
      butterfly+move|sideways place+hollyhock automatic|new|ontop|top? !on,
      butterfly move|sideways hollyhock place automatic|new|ontop|top? !flutter !loose,
      insect block plant|bud|place place|another|ontop|new|plant?, butterfly+move place+hollyhock !on !flutter !loose,
      butterfly+move+hollyhock+place
  magnolias:
  - ask: How do magnolias score? What is a magnolia piece worth? What does the lowest magnolia piece score? What does a magnolia on level 4 score? How many points is a magnolia branch on level 4 or 5?
    say: Each magnolia piece, single or double, scores by level. Level {{ catalogue.in_words(tables.magnolias) }}.
    at: Each piece
    words: high, bottom, one, two, three, six
    does: >-
      {% for n in range(1, 9) %}magnolia L{{ n }} =${{ entry(tables.magnolias,
      n) }} ormore|single|double|only? !ladybug, {% endfor %}magnolia L1 3 =${{ entry(tables.magnolias,
      3) }} only? !ladybug, magnolia score more high level? !ladybug, magnolia score no+ladybug|insect,
      magnolia score itself|level? !ladybug !bud !double !single !same !all,
      first|low|bottom magnolia =${{ entry(tables.magnolias, 1) }} !ladybug,
      magnolia limit =${{ tables.magnolias[-1] }} score|piece? !ladybug,
      {% set top = tables.magnolias|length %}magnolia L{{ top }}.. L{{ top }}.. same score !ladybug
    never: >-
      magnolia score same all|level !ladybug !double, low|first|bottom magnolia $2..,
      {% set top = tables.magnolias|length %}magnolia L{{ top }}.. more L{{ top }}.. score than? !ladybug
    needless: magnolia>ladybug>score
  - ask: Where does a magnolia piece go? How do I grow the magnolia? How do I tell what level a branch is on? Can a branch go on any open bud? Can I put a magnolia anywhere on the tree? Can the magnolia grow sideways? Can I add a branch to a lower bud? Can a double branch go on a single, or a single on a double? Must a magnolia piece go on the top? Must I fill a level before going higher? Must the branches be balanced?
    say: The first piece starts the tree, on level 1. Each later one goes on any open bud, one level above the piece that has the bud.
    at: any free bud
    may: >-
      any bud open|free|magnolia|choose|level? !ladybug, magnolia low bud|level open|free? !ladybug !score,
      magnolia sideways, double ontop|on single magnolia|bud? !ladybug, double on|ontop double magnolia?,
      2..|several magnolia same level !ladybug !score, place|go low bud,
      magnolia anywhere magnolia|bud|open|free? !ladybug, place|go low bud after|back high|magnolia|later?
    needless: >-
      magnolia place|go top|high|ontop bud|level? !ladybug !score !1,
      fill|full level before|first magnolia|high|next|all|bud? !ladybug !hollyhock, magnolia same high,
      bud full|fill all|magnolia? !level !before, magnolia balanced
    must: magnolia go|place bud open|free? !no !any !low !high !first !ladybug
    never: magnolia no bud open|free|place? !first, 2..|several magnolia same|1 bud, magnolia anywhere no+bud
    does: magnolia 1 level high bud|than?
  - ask: What level is the first magnolia piece? What level is the trunk? How many magnolia trees can I have? Where does my first magnolia go? Can my first magnolia piece be a double? Can I start a second magnolia tree? Can I have two magnolia trees?
    say: You have one tree. Your first piece, single or double, starts it on level 1, and every later piece goes on a bud.
    at: the trunk
    never: >-
      2|another|new|several+magnolia start|separately|have first|low? !bud !level !ladybug !dragonfly !single !double !score
    may: first|start magnolia double|single
    does: first|start magnolia L1, only 1 magnolia !ladybug !bud !score
  - ask: What is the difference between a single and a double branch? How many buds does a magnolia piece have? Does a double branch count as two pieces? Does a double magnolia score double? Do open buds score?
    say: A single has one bud and a double has two. Either is one piece, for scoring and for the pond, and holds one ladybug.
    at: has one bud
    does: >-
      double =2 bud magnolia|open?, single =1 bud magnolia|open|only?, double single score same magnolia?,
      double count+1 magnolia|only|dragonfly?, 2+magnolia from|on double magnolia|1|bud|same? !ladybug !score,
      double =2 place|space open magnolia? !ladybug
    never: >-
      double count 2|again magnolia|dragonfly|lily? !ladybug !bud,
      double magnolia score double|more|again single|than? !ladybug, double>score>double magnolia?,
      bud score open|empty|free|no|use|$1?, double score more single magnolia|than? !ladybug !bud,
      single magnolia score less double, 2+magnolia from|on single magnolia|1|bud|same? !level !ladybug !score
    needless: fill|use both|2|all bud double before|first|go|high|magnolia?
  - ask: What is a bud? What is an open bud?
    say: A bud is the place on a magnolia piece where another can grow, one level higher. A single has one, and a double two.
    at: any free bud
  buttercups:
  - ask: How do buttercups score? What is a pair of buttercups worth? What does a buttercup with no bees score? What makes a buttercup pair? What do a small and a large buttercup score together? Do two small buttercups make a pair? Do two large buttercups score? Does an unpaired buttercup score? Is a buttercup with no partner worth anything? Do buttercups need bees to score?
    say: Each pair of one small and one large buttercup scores {{ tables.buttercup_pair }}. One without a partner scores only through its bees.
    at: without a partner
    words: single, pink, blue
    does: >-
      buttercup pair =${{ tables.buttercup_pair }} small|large? !no !bee !2 !same,
      small large =${{ tables.buttercup_pair }} buttercup|pair? !bee !dragonfly !more !same,
      buttercup score no+bee pair? !1 !alone !more, {% for n in (2, 3,
      4) %}{{ n }} buttercup+pair =${{ n * tables.buttercup_pair }} !each !small !large !bee, {% endfor %},
      empty buttercup score pair, small buttercup blue and =${{ tables.buttercup_pair }} pair? !bee !hollyhock
    must: >-
      pair small large buttercup? !2 !bee !score, buttercup pair score !bee !no !2 !small !large,
      small large buttercup pair score !bee !no !2,
      each|different|both size buttercup pair
    never: >-
      2|both+small|large pair|score buttercup|count|score|$3|same? !bee !dragonfly,
      small+small pair buttercup|count|score|$3? !bee !large, large+large pair buttercup|count|score|$3? !bee !small,
      pair same size|colour buttercup 2|count|score?, buttercup no+pair score itself|$1|$3|left? !bee,
      1|alone|itself buttercup score itself|alone|small|large|$1|$3|no|pair? !bee,
      alone|1|itself buttercup no+bee score alone|itself|small|large?, 3..+small|large buttercup score|pair !bee !and,
      small|large buttercup $1|$2|$3 score? !bee !pair !full !and !2.. !dragonfly !fill, no+pair buttercup no+bee score,
      more+small|large|buttercup score no+bee buttercup|small|large?
    needless: >-
      buttercup>bee>score pair? !full !no !fill !1 !2 !small !large !and,
      buttercup bee pair make|score|count? !and !full !no
  - ask: Does a buttercup score for its pair and for its bees? Do buttercups with bees still score as a pair?
    say: 'Pairs and bees are scored separately: {{ tables.buttercup_pair }} for each pair of buttercups, and more for each one that is full of bees.'
    at: without a partner
    does: >-
      buttercup pair bee score and|both|with both|again|full? !no, no+pair buttercup bee score|land|hold full?
  - ask: Where do buttercups go? Which buttercup is pink, and which blue? What goes on the pergola?
    say: Buttercups go on the pergola, in any order. Small ones are pink and hold one bee; large ones are blue and hold two.
    at: climb the pergola
    does: >-
      buttercup pergola go|place|on !order, small buttercup>small, large buttercup>blue, large>blue buttercup,
      more small>than>large buttercup have? !score !bee !hold
    never: >-
      small buttercup>blue, small buttercup>large buttercup !and !score !pair !bee !or,
      magnolia|hollyhock|lavender pergola go|place|on
    needless: buttercup place|take|get pair !score
  - ask: Must buttercups be next to each other to pair? Does the order of buttercups on the pergola matter? Can a buttercup be in two pairs?
    say: Any small buttercup pairs with any large one, wherever they hang, and each counts in one pair. A pair scores {{ tables.buttercup_pair }}.
    at: without a partner
    needless: buttercup beside pair eachother?
    never: >-
      buttercup order matter pergola?, buttercup 2|several pair same|count|1 !score !small,
      1|same+buttercup 2|several+pair count?, buttercup>2|several+pair count? !score
  lavender:
  - ask: How does lavender score? What is a lavender leaf worth? Does an unpaired lavender leaf score? Does lavender score without bees? Does a single lavender leaf score? Does one lavender leaf on its own score? Is lavender worth anything by itself? Must lavender be in a pair to score? Does lavender need bees to score?
    say: Each lavender leaf scores {{ tables.lavender_leaf }}, paired or not. A lavender flower scores only when full of bees.
    at: paired or not
    does: >-
      lavender =${{ tables.lavender_leaf }} itself|alone|1|all? !pair !bee !flower !dragonfly !no,
      lavender no+pair|bee|flower|lavflower =${{ tables.lavender_leaf }} itself|alone|1|left|last?,
      lavender pair =${{ 2 * tables.lavender_leaf }} !no !each !only !flower !dragonfly !sprig,
      3|5|7+lavender score no|pair? !$0.. !bee, {% for n in range(2,
      9) %}{{ n }}+lavender =${{ n * tables.lavender_leaf }} !each !flower !bee !dragonfly !pair, {% endfor %},
      each|both lavender score pair sprig? !no !flower !dragonfly !$0.. !only
    needless: lavender pair score !no !flower !dragonfly !$0.., lavender>bee>score !full !3 !no !2 !fill
    never: lavender only score pair, flower|lavflower count leaf|sprig lavender score|pair?
  - ask: What happens when I complete a lavender pair? What do I get for a second lavender leaf? How do I get a lavender flower? How does lavender work? Do I take a flower or a dragonfly for lavender? Can I take both the lavender flower and the dragonfly?
    say: Every second leaf completes a pair. At once add to it either a lavender flower or a small dragonfly.
    at: paired or not
    does: >-
      lavender pair|2 flower or dragonfly small|choose|fill|each|all|immediately? !both !later !swap,
      lavender pair|2 get|give|take|choose|place flower|dragonfly small|fill|instead|flower|dragonfly|all? !both !and !later !swap !large !medium !bee !lily !count !score,
      choose lavflower or dragonfly small?, dragonfly instead lavflower small|take?,
      get 2|pair lavender all|each|bonus|fill? !score !flower !dragonfly !insect !$0..,
      2|4|6|8+lavender pair fill|make|another? !score !dragonfly !flower !$0..,
      lavender dragonfly small !or !count !twin !instead !swap !lily !4, 2|pair lavender give bonus all|each?,
      get|have|take several|2..|another lavflower, 4 lavender give|get 2 choose|bonus sprig?
    never: >-
      both|and flower dragonfly lavender|lavflower pair|small|2|fill|both? !or !score,
      lavender pair large|medium dragonfly, 1|each|all lavender get|give flower|dragonfly only|small? !pair !2,
      lavender+dragonfly medium|large !lily !4 !pond, lavflower automatic !bee !land
    needless: >-
      take|choose+lavflower pair|lavender|2? !or !and !both !dragonfly !later,
      bee get|take|choose lavflower !score !on !land, 3 lavender for flower|lavflower sprig? !bee
  - ask: Must I choose immediately when I complete a lavender pair? Can I wait to choose the lavender flower or dragonfly? Can I change my lavender choice later? Can I swap a small dragonfly for a flower later?
    say: You choose the flower or the small dragonfly as soon as the pair is made, and it is final.
    at: paired or not
    never: >-
      later|swap flower|dragonfly lavender|lavflower pair|choose|small|later|dragonfly|flower|swap|fill?,
      later|swap choose lavender pair|later|swap?, swap small dragonfly flower later?,
      lavender pair no flower|dragonfly take|choose|leave|no? !score !count, lavender pair empty leave|stay? !flower,
      later lavender pair choose unless|atend|score|end
    must: >-
      immediately choose|place lavender|lavflower pair|flower|dragonfly|fill|small|2?,
      choose flower or dragonfly immediately
  - ask: What is a lavender flower worth? What is a full lavender worth? What does a lavender flower with three bees score? Does a lavender flower score by itself? Does an empty lavender flower score?
    say: A lavender flower scores {{ tables.full_flowers["lavender"] }} when it holds all {{ BEE_SPACES["lavender"] }} bees, and nothing otherwise.
    at: until it is full
    never: lavflower score itself|empty $1|$2|$8|no|bee?, lavflower score no+bee $1|$2|$8|itself?
    does: >-
      lavflower|lavender full|fill|3 =${{ tables.full_flowers["lavender"] }} bee|3|full|all|flower? !no !sprig !dragonfly !pot !buttercup,
      lavflower only score bee|full full|3|bee|all?, lavflower =$8 !no !empty !itself !bee !1..2
  insects:
  - ask: Where do insects land? Which insect goes on which plant? What do I do when I gain an insect? Do I choose where an insect lands?
    say: 'On any free space of its kind that you choose: butterflies on hollyhocks, ladybugs on the magnolia, bees on buttercups or lavender flowers.'
    at: Lands on
    does: >-
      choose insect land|space|place|go free|flower|plant? !loose !any !drop !bottom !leaf !no, insect any free space,
      choose empty|free flower|plant|space insect land|place|go
    never: any insect any plant|flower|space place|land|go !free
    must: insect free space own|same type land|place?
    needless: >-
      place|land|go insect small|large|first|same+flower|buttercup new|first? !score !pot !2 !only !no !full !hold !fit
  - ask: What if there is no free space for an insect? What is a loose insect? What if I get a butterfly with no hollyhock, a ladybug with no magnolia or a bee with no flower? What if all my flowers are full? What if I gain a bee, butterfly or ladybug and have nowhere to put it? Can I take an insect with no plant for it? Do I lose an insect if there is no room?
    say: With no free space of its kind it flies loose in your garden, and stays loose until a flutter moves it.
    at: With no free space
    does: >-
      insect loose no space|plant|free free|stay|go|get|keep|garden|full|available? !score !count !flutter !twin !lantern !pot !automatic,
      take|get|keep insect no space|plant free|garden|land|tool|available? !score !twin !lantern !flutter,
      insect loose full all|plant|flower|space? !score !pot !count, keep|get|take insect no+place|go|land,
      several|unlimited|2.. loose insect have,
      have|take|get|keep insect no+plant|flower|space have|get? !score !twin !lantern !flutter !pot !count,
      take|get insect all flower|plant|space full !pot !score !twin 
    never: >-
      lose|discard|back insect no space|plant|land free|supply|available|place? !pot, limit loose insect|number?
  - ask: Must an insect land if there is a free space? Do I have to place an insect? Do I have to place a bee, butterfly or ladybug? Can I leave an insect loose on purpose? Can I choose to keep a bee loose? Can I keep an insect in the air although there is a space? Can I refuse an insect?
    say: If there is a free space of its kind, the insect must land. You only choose which space.
    at: by choice
    must: >-
      insect land|place free|space|available free|space|immediately|plant|available|get? !no !flutter !any !choose !automatic !later !new !loose,
      land|place+insect immediately|get|new? !plant !flutter !loose !no !before !first !after !choose !twin,
      take|get insect !plant !flutter !loose !no !drop !drip !leaf !lily !bottom !choose !twin !jump !frog !bird !tool !any !bee !butterfly !ladybug,
      insect get|take|place? !plant !flutter !loose !no !drop !drip !leaf !lily !bottom !choose !twin !jump !frog !bird !tool !any !score !have !there !go !on !land !pot !move !type !set !count !space,
      insect land new|get? !no !plant !loose !flutter !choose !automatic !score !count !lily !frog !drop !set !pot !twin !same !any !level,
      land|place insect only free space plant|lavflower|get? !no !flutter !loose
    never: >-
      leave|keep|choose|stay|purpose insect loose free|space|purpose|choose|instead|later space|free|land|plant|available|purpose|later? !no !flutter !new,
      leave|keep+insect+loose !no !flutter, insect later place|land|keep|hold !loose !flutter !move,
      later+insect !loose !flutter !twin !move, block insect land from !plant !opponent !dragonfly
  - ask: How do I land a loose insect later? When can loose insects land? Does a loose insect land automatically when I get a new plant? Do loose insects land by themselves when a space opens? Can I put a loose bee, butterfly or ladybug on a new plant for free?
    say: A loose insect stays loose, even when a space appears, until you move it with a flutter.
    at: With no free space
    never: >-
      loose land|go|move|place automatic|itself|immediately|free|new insect|plant|space|new|later|free|open|automatic|get|available|itself? !flutter !twin !lantern !score,
      loose land|go|move|place no+flutter insect|plant|space|new|later|free?,
      loose land|place|move later|anytime insect|plant|space|free|get? !flutter
    does: >-
      loose stay flutter unless insect|plant|space|new?,
      loose stay insect|new|plant|space|get? !purpose !choose !free !no
    must: >-
      flutter>land|place loose insect|only|space|plant?, loose>flutter>land insect|only|space|plant?,
      flutter>land|place>loose insect|only?
  - ask: What happens to loose insects at the end? What are loose insects worth? Do loose insects score? Is a loose bee, butterfly or ladybug worth points? Is there a penalty for loose insects? Do loose insects cost negative points?
    say: Loose insects score nothing by themselves, and cost nothing. They do count for the butterflies and ladybugs pots, and for insect sets.
    at: no points of its own
    never: >-
      loose score|negative insect|itself|$1|$-1|count? !pot !set !bonus !no !dragonfly,
      no+land insect score|negative itself?, loose discard|lose|remove insect|turnend? !flutter !pot,
      loose butterfly|ladybug score level|high !pot, loose insect lose|discard|loose turnend
  - ask: Do loose insects count for honey pots? Do loose butterflies or ladybugs count when a pot is scored?
    say: Loose butterflies and ladybugs count when their pots are scored. But loose bees don't help to fill a pot.
    at: no points of its own
    does: loose insect count|score pot !bee !fill !threshold, loose insect count for !bee !pot !set !score
  - ask: How do I gain insects? Where do bees, butterflies and ladybugs come from? Which insect do I get? Can I choose which insect I get?
    say: You gain the insect shown on a tool, leaf, lily or cascade space. You choose only at the cascade's bottom, or with no leaves left.
    at: When you gain one
    does: get|give insect tool show? !no !choose
  butterflies:
  - ask: How do butterflies score? What is a butterfly worth? What does a butterfly on level 4 score? What does a butterfly on level 2 score? What is the best level for a butterfly? What is a butterfly at the top worth? How many points is a butterfly on level 1, 2 or 4? Do butterflies score more higher up?
    say: Each butterfly scores by its hollyhock's level. Level {{ catalogue.in_words(tables.butterflies) }}.
    at: Each butterfly
    words: five, top
    does: >-
      {% for n in (1, 2, 4, 5, 6, 7, 8) %}butterfly L{{ n }} =${{ entry(tables.butterflies,
      n) }} ormore|hollyhock|only?, {% endfor %}butterfly score more|matter high|level hollyhock|level|low|than?,
      butterfly level|high score|matter hollyhock? !same !pot, butterfly low|bottom =${{ entry(tables.butterflies,
      1) }} level|hollyhock|only? !more !pot !drop, butterfly L2 3|L3 =${{ entry(tables.butterflies,
      2) }} both|same|hollyhock?, butterfly L2 3|L3 same score,
      butterfly limit =${{ tables.butterflies[-1] }} score? !pot
    never: >-
      butterfly score more same level several|2..?, butterfly score same all|level !L1..,
      butterfly all $1.. !pot !L1.. !level !high !low
    must: butterfly go|land on hollyhock !top !high !low !level !colour !2.. !score !same !any !ontop !free
  - ask: What does a butterfly on level 3 score? How much is a butterfly at height 3? Is a butterfly on the third level worth 2 or 3 points?
    say: A butterfly on level 3 scores {{ entry(tables.butterflies, 3) }}. The video gives that level two values, and we took the lower.
    at: two different values
    flag: Ruling
    does: butterfly L3 =${{ entry(tables.butterflies, 3) }} hollyhock|only?
  - ask: Where do butterflies go? How many butterflies fit on a hollyhock? Can a butterfly land on a magnolia, a buttercup or lavender? Can two butterflies share a hollyhock? Can two butterflies go on one flower? Must butterflies be on different colours? Must a butterfly go on the top hollyhock? Does the hollyhock's colour matter to a butterfly?
    say: Butterflies land only on hollyhocks, one on each piece, of any colour or level.
    at: One fits
    never: >-
      2..|several+butterfly same|1|share hollyhock|flower|space|piece !level !column !score,
      butterfly colour matter hollyhock?
    needless: >-
      butterfly different|same|match colour hollyhock?,
      butterfly top|high hollyhock|column|go|land|place level|space|free? !score !flutter !move !more,
      butterfly low|bottom go|land|place hollyhock|level|space|free|first? !score !drop,
      butterfly ontop hollyhock go|land|place !another
    does: >-
      butterfly any hollyhock|colour|level hollyhock|colour|level? !score,
      butterfly same level|column 2|3|several|place|go? !score !flutter !move
  ladybugs:
  - ask: How do ladybugs score? What is a ladybug worth? What is a row of ladybugs worth? How many points are two, three or four ladybugs on the same level? What does a ladybug alone on its level score? What is one ladybug by itself worth? Do ladybugs score by height? Do ladybugs score more higher up? Does the level matter for ladybugs?
    say: >-
      Each ladybug scores by how many share its level, at any height. With {{ catalogue.in_words(tables.ladybugs, "more") }}.
    at: Each ladybug
    does: >-
      {% for n in range(2, 6) %}{{ n }}+ladybug each =${{ entry(tables.ladybugs,
      n) }} same|level|share|magnolia|ormore|L1..? !different, {{ n }}+ladybug total =${{ n * entry(tables.ladybugs,
      n) }} same|level|share|magnolia|L1..? !different !each, {{ n }} ormore ladybug =${{ entry(tables.ladybugs,
      n) }} same|level|share|magnolia|each?, {% endfor %}2+ladybug $4 same|level|magnolia? !each !different,
      3+ladybug $9 same|level|magnolia? !each !different, ladybug alone|itself|1 =${{ entry(tables.ladybugs,
      1) }} level|magnolia|only|L1..|alone|itself? !loose !pot,
      ladybug score more same|share|several level|magnolia|several? !high, ladybug score more several,
      4+ladybug ${{ 4 * entry(tables.ladybugs, 4) }} same|level|magnolia? !each !different,
      ladybug limit =${{ tables.ladybugs[-1] }} score? !pot, {% for n in range(2,
      6) %}ladybug each with+{{ n }} level =${{ entry(tables.ladybugs, n) }} same|ormore|magnolia? !different,
      {% endfor %}
    never: >-
      ladybug score|matter high more|level|magnolia|low|than? !same, ladybug score more L1.. than|L1..?,
      ladybug level matter magnolia|score? !same !number !several,
      ladybug score level magnolia? !same !number !several !0.. !L1.. !$0.. !share !alone !each,
      ladybug L2.. $2..3 magnolia|score? !2.. !each !several, ladybug score more double
  - ask: Where do ladybugs go? How many ladybugs fit on a magnolia piece? How many ladybugs per branch? Can a ladybug land on a hollyhock, a buttercup or lavender? Can a double branch hold two ladybugs?
    say: Ladybugs land only on the magnolia, one on each piece, single or double.
    at: fits on each
    never: >-
      double 2..+ladybug magnolia|hold|fit? !score, 2..|several+ladybug same|1|share magnolia|piece !level !score,
      ladybug go|land|place on+bud open|free? !block !magnolia
    does: double =1 ladybug only|magnolia|hold|fit? !score, ladybug same level 2..|several? !score !count !flutter !move !$0..
  - ask: Must ladybugs be next to each other to score together? Must ladybugs be on the same branch? Do ladybugs on different levels count together?
    say: All the ladybugs on one level count together, whichever branches they are on. Each level is scored by itself.
    at: share a level
    needless: >-
      ladybug beside score|count|eachother|level|magnolia?, ladybug same magnolia score|count,
      ladybug same magnolia on? !level !2 !several
    never: >-
      ladybug different level count|and score|2|count?, ladybug different level $2..|$4 2|3|each|score?,
      loose ladybug count level magnolia|several|score? !pot, ladybug different level count several score|and?
    does: ladybug separately|different magnolia same level count|score and?
  bees:
  - ask: How do bees score? What is a bee worth? What is one bee by itself worth? What is a small buttercup with a bee worth? What is a large buttercup with two bees worth? What is a full flower worth? How many points is a full small or large buttercup with its bees?
    say: >-
      Only full flowers score: a small buttercup (1 bee) {{ tables.full_flowers["small"] }}, a large one (2 bees) {{ tables.full_flowers["large"] }},
      and a lavender flower (3 bees) {{ tables.full_flowers["lavender"] }}.
    at: Scores when full
    does: >-
      small bee|full =${{ tables.full_flowers["small"] }} buttercup|full|1|fill|bee? !no !pair !dragonfly !large,
      large full|fill|bee !1 =${{ tables.full_flowers["large"] }} buttercup|full|2|bee|both? !no !pair !dragonfly !small,
      full small buttercup bee pair =${{ tables.full_flowers["small"] }} no? !and !large !total 
    never: >-
      bee score itself !full !flower, negative free space flower|plant,
      bee $1 each score? !pot !full !set !small !large !flower,
      1|itself bee large $1.. buttercup|score|itself? !pot !full !2
  - ask: Must a flower be full for its bees to score? Does a partly filled flower score? Does one bee on a large buttercup score? Does a large buttercup with only one bee score anything? Do two bees on a lavender flower score? Do bees score if the flower is not full?
    say: Bees score only on a full flower. A large buttercup needs both its bees, and a lavender flower all three.
    at: a space left
    never: >-
      no+full|fill flower|bee|lavender score|count no|bee|flower|lavender|large|$1..? !pot !threshold !set,
      1+bee large|lavflower|lavender score only|buttercup|flower|$1..? !pot,
      2+bee lavflower|lavender score only|flower|$1..|3? !pot !buttercup
    must: >-
      flower full|fill bee score only|all? !no !pot !small !large,
      large ={{ BEE_SPACES["large"] }} bee score|full buttercup? !$0.. !only !1,
      lavflower ={{ BEE_SPACES["lavender"] }} bee score|full !$0.. !only !1 !2
    does: bee only score full flower|buttercup?
  - ask: Where do bees go? How many bees fit on a flower? How many bees does a small or large buttercup hold? How many bees go on a lavender flower? How many bees does it take to fill a flower? Can I split my bees between flowers? Can a bee land on a hollyhock or a magnolia? Can a bee land on a lavender leaf? Must I fill one flower with bees before starting another?
    say: 'A bee takes any free space on a flower: a small buttercup holds one, a large buttercup two, and a lavender flower three. Nothing else holds bees.'
    at: Scores when full
    needless: fill|full flower before|first another|start|next|1|bee? !pot !score
    does: >-
      split bee flower|between|different?, small =1 bee hold|fit|space|only buttercup|only? !score !pot,
      large =2 bee hold|fit|space|only buttercup|only? !score !pot
  dragonflies:
  - ask: How do dragonflies score? What is a small dragonfly worth? What is a medium dragonfly worth? What is a small, medium or large dragonfly worth? How many points is a large dragonfly?
    say: A small dragonfly scores {{ tables.dragonflies["small"] }}, a medium {{ tables.dragonflies["medium"] }} and a large {{ tables.dragonflies["large"] }}.
    at: Size Scores
    does: >-
      {% for size,
      points in tables.dragonflies.items() %}{{ size }} dragonfly =${{ points }} only|lavender? !bonus !bottom !more !than,
      {% endfor %}large>more>medium|small dragonfly score than?,
      dragonfly score !small !medium !large !bonus !bottom !same !$0.., dragonfly score no+land|space
    never: >-
      dragonfly score same all|size?, small|medium>more>large dragonfly score than?,
      dragonfly ${{ tables.dragonflies.values()|max + 1 }}.. !bonus !bottom !0..,
      dragonfly $2|$4 !bonus !bottom !0.. !and
  - ask: How do I get dragonflies? How do I get a large dragonfly? Where do small dragonflies come from? How do I get a large or medium dragonfly?
    say: Small ones come from lavender pairs. For a large or medium one, jump your frog to a dragonfly lily with enough of its plant.
    at: Small ones come
    never: >-
      small dragonfly pond|lily|frog get|take|from|jump? !count, large|medium dragonfly lavender from pair?,
      dragonfly get|give|take tool|leaf|drip|bird from|give|show|on !lily !lavender, dragonfly on|from tool,
      get dragonfly|lantern all|each turn
    does: >-
      small dragonfly from lavender pair|only? !twin, large|medium dragonfly from pond|lily only? !have,
      dragonfly from+lavender ={{ "$" ~ tables.dragonflies["small"] }} pair|small|only? !lily !pond !large !medium !4
  - ask: Where do I put a dragonfly? Can I flutter a dragonfly? Can dragonflies move? Can a dragonfly be loose? Does a dragonfly need a space on a plant?
    say: A dragonfly needs no space and never moves, so it can't flutter.
    at: Small ones come
    never: >-
      flutter|move dragonfly small|medium|large|action|later|leaf? !frog !jump !lily !twin,
      dragonfly loose !insect !count,
      dragonfly space|plant land|go|place|take|have|use|on free? !lily !frog !jump !4 !pond !bottom !cost !lose !count !pile !pair !enough !same,
      dragonfly cost space, lose|discard dragonfly !plant !pot !lavender
    needless: dragonfly space free? !bottom !drop !score !lily
    does: keep dragonfly !small !lavender !plant !loose
  - ask: Which insects can I pick for an insect of my choice? Can I choose a dragonfly as my insect of choice?
    say: An insect of your choice is a bee, a butterfly or a ladybug, never a dragonfly.
    at: Small ones come
    never: >-
      choose dragonfly insect|bottom drop|drip|reach|both|take|instead? !bonus !space !score,
      insect bottom dragonfly get|choose reach|cascade|drop? !bonus !space !score !count !set !or
  - ask: Can I have several small dragonflies? Can I take a small dragonfly for every lavender pair? Do small dragonflies count against the pond's limit?
    say: Every lavender pair may give a small dragonfly. The limit of one from each stack is only for the pond.
    at: Small ones come
    does: 2..|several|unlimited small dragonfly, small dragonfly all|each pair lavender?
    never: >-
      small dragonfly count limit pond?, limit small dragonfly,
      small dragonfly block dragonfly pond|lily lavender|pair|take|get?
  honey:
  - ask: How do I get honey? When do I fill a honey pot? When do I get honey? What happens at 4, 7 or 9 bees? How many bees do I need for a honey pot? What are the honey thresholds? What triggers honey? When do I get the second or third pot?
    say: Fill one pot of your choice the moment you first have {{ listed(tables.honey_thresholds|map("string")|list, "and") }} bees on buttercups.
    at: Count the bees
    words: four, seven, nine, immediately
    does: >-
      {% for n in tables.honey_thresholds %}{{ n }}+bee pot buttercup|fill|reach|immediately|ormore|enough|another|{{ "first" if loop.first else loop.index }}? !lavender !lavflower !loose !again !back,
      {{ "first" if loop.first else loop.index }}+pot ={{ n }} bee|buttercup|fill|reach|enough|ormore? !again,
      {% endfor %}pot {{ tables.honey_thresholds|join(" ") }} bee|buttercup|fill|threshold?,
      pot fill immediately bee|reach|threshold? !choose,
      bee buttercup pot count|fill|make|get only|small|large|threshold? !no !full !flutter !move !lose !0..,
      pot trigger immediately,
      4|7|9 buttercup+bee pot fill|get|immediately|reach? !lavender !loose !again !back !2 !1 !3
    never: >-
      ..{{ tables.honey_thresholds[0] - 1 }}+bee pot buttercup|fill|enough|first|reach? !lavender !large !small,
      butterfly|ladybug fill+pot count|threshold?, {% for n in range(1,
      13) if n not in tables.honey_thresholds %}{{ n }}+bee for+pot buttercup?, {% endfor %},
      2+pot immediately|sameturn bee|7|4|9|fill?,
      pot for butterfly|ladybug|dragonfly|leaf|lantern get|fill 0..? !score !count !there !$0..,
      pot for 0..+plant get|fill? !bee, {% for n in range(1,
      13) if n not in tables.honey_thresholds %}get+pot+{{ n }}+bee !have !ormore !first !enough !with, {% endfor %}
  - ask: How many honey pots can I fill? What is the limit on pots? Can I fill all four honey pots? Can I fill the fourth pot? Is there a fourth pot at 10 or more bees? Do more bees fill another pot?
    say: You fill {{ counted(tables.honey_thresholds|length, "pot") }} at most, at {{ listed(tables.honey_thresholds|map("string")|list) }} bees on buttercups.
    at: Count the bees
    never: >-
      all|4+pot fill|full|get all|4|bee|10..|more|enough? !score !empty !start,
      10..+bee pot another|4|fill|more|buttercup?, 4+pot 10..+bee, 10..+bee fill|get last+pot,
      get|fill 4+pot !bee !start !everyone !have !empty !each
    does: >-
      limit|only|orless =3 pot fill|full? !bee, fill 2..3|several pot !bee !same !sameturn !immediately,
      there limit pot number? !score !bee
  - ask: Which bees count for honey? Do bees on lavender count for honey? Do loose bees count towards filling a honey pot? Do loose bees make honey? Must a buttercup be full for its bees to make honey? Does a honey pot need full flowers?
    say: Only bees on buttercups make honey, whether the flower is full or not. Bees on lavender and loose bees don't.
    at: Count the bees
    never: >-
      bee lavender|lavflower pot|threshold count|fill|make|4|7|9|flower? !score !move !flutter !lose !stay !keep,
      loose bee pot|threshold count|fill|make|4|7|9?, all bee count pot|threshold fill? !buttercup, pot fill no+bee,
      pot all|each 4 bee
    needless: buttercup|flower full pot bee|count|make|fill? !no !score
    does: >-
      bee no+full buttercup|large count pot|threshold buttercup|large|fill?,
      1+bee large count pot|threshold buttercup|only?, pot only buttercup bee from|count|fill|make? !full
  - ask: Does a pot stay full if I flutter bees away? Does a threshold reached between two flutters count? Do I lose a honey pot if bees leave? Does a pot empty if I move bees off my buttercups? Do I lose honey if I flutter a bee to lavender? Do I lose honey if I fall below the threshold?
    say: A pot stays full if bees leave, so even a threshold touched between two flutters counts.
    at: never lost
    never: >-
      lose|empty pot bee|threshold leave|move|flutter|lavender|lavflower|buttercup|under|drop|..9|orless|again|after|later|back|low|remove? !score,
      lose|empty pot less bee|under|..9|flutter|after|back? !score
    does: >-
      pot stay|keep bee|threshold|flutter full|leave|move|flutter|lavender|lavflower|buttercup|under|drop|..9|orless|after|later|lose|remove?,
      threshold|bee between flutter count|pot 2|reach|beside|4|7|9|pot|fill?, pot stay full|fill,
      4|7|9|threshold between flutter count reach|beside|bee|2|pot?,
      pot fill|get reach 4|7|9 first flutter less bee|buttercup|after|2|3|6|8?,
      pot stay|keep less bee full|under|..9|flutter|after?
  - ask: Do I get another pot for reaching the same threshold again? Can I move a bee off and back on to fill a second pot? Do I fill another pot if I drop below 4 bees and come back?
    say: Each threshold fills a pot only the first time that you reach it.
    at: never lost
    never: >-
      again|back threshold|bee another|2|again pot|fill same|reach|beside|4|7|9|move|flutter|drop|under|pot|back|again|after|buttercup|orless|3? !lose !stay !keep,
      another|2|again+pot back|again bee drop|under|3|4|7|9|6|8|reach|fill? !lose,
      2|another+pot reach|beside 4|7|9 again, again pot less back bee|under|4|7|9|go|fill|reach?
  - ask: Do I choose which honey pot to fill? Must I choose the pot immediately? Can two players choose the same pot? Must pots be filled in order? Can I fill the same pot twice? Can I change my pot later? Can I wait until the end to choose a pot? Does another player's pot block mine?
    say: Choose any one of your own empty pots, at once, whatever others have chosen. The choice is final.
    at: Count the bees
    may: >-
      choose|any pot fill|first|4|order? !later !same !swap !opponent !bee !bottom,
      2|P2|opponent|both|everyone same pot choose|fill? !again,
      choose|fill lantern|butterfly|ladybug|leaf+pot first|2|3? !again !later !same !swap !no !score,
      fill|choose lantern|butterfly|ladybug|leaf+pot no+lantern|butterfly|ladybug|leaf have? !score
    must: choose|fill pot immediately, choose pot threshold reach|immediately?
    needless: pot order fill|left|right? !any, pot full order, pot fill left right
    never: >-
      same pot again fill|choose?, swap pot later|choose|fill|after? !lantern,
      later|unless choose|fill pot atend|end|unless|later? !bee, opponent pot block, pot share opponent|everyone?,
      pot random, swap pot full|fill choose? !lantern,
      move pot different|another later|swap|mind|after? !bee !insect !flutter, empty pot and choose another
  - ask: How do honey pots score? What are the four honey pots? What does honey do? What is honey for? Does an empty pot score? Do pots that I didn't fill score?
    say: 'Only full pots score: {% for pot in Pot %}{{ catalogue.rate(game, pot) }}{{ "." if loop.last else "; " }}{% endfor %}'
    at: Scores, if full
    never: >-
      empty pot score|count !bonus !bottom !lose,
      no+fill|full pot score|count lantern|butterfly|ladybug|leaf? !bonus !bottom,
      bee+pot score|there|have !fill !count !loose !buttercup !0.., dragonfly+pot there|have|score?,
      pot score itself full|fill?, there pot for bee|dragonfly !0..,
      pot|insect|dragonfly|plant|leaf|drop negative !loose !no !empty !limit
    must: pot full|fill score only? !no !bonus !bottom !immediately !butterfly !ladybug !lantern !leaf !$0.. !bee
  - ask: Do bees that made honey still score? Do I spend bees to fill a honey pot? Are bees removed when I make honey?
    say: The bees stay on their buttercups, and still score if the flower is full.
    at: Count the bees
    never: >-
      use|remove|lose|discard|cost+bee pot fill|make|back? !count !loose !lavender,
      bee remove|discard|cost pot fill|make?
    does: >-
      bee pot score|stay|keep after|make|fill|use buttercup|after|fill? !loose !lavender !flutter !move !leave,
      bee make pot score !no !loose !lavender
  - ask: Can I flutter a bee onto a buttercup to make honey? Can a flutter fill a honey pot?
    say: A bee counts however it reaches a buttercup, by a flutter too. Fill the pot the moment the count first reaches a threshold.
    at: Count the bees
    does: >-
      flutter bee? pot|threshold fill|make|trigger|get|count|reach buttercup|4|7|9|loose|bee? !lose !stay !keep !again !back !lavender !between !lavflower,
      twin bee count|fill pot|threshold buttercup? !lavender !loose,
      pot bee from cascade|drip|drop|leaf|lily|tool|frog|bird get|count|fill? !loose !lavender !lavflower
  pot-butterflies:
  - ask: What does the butterflies pot score? Do loose butterflies count for the butterfly pot? Do butterflies score twice with the pot?
    say: If full, it scores {{ catalogue.rate(game, prize) }}, landed or loose, on top of their usual points.
    at: landed or loose
    does: >-
      butterfly pot =${{ tables.pots["butterflies"].points }} loose|land|all|full|again|more|fill? !only !no,
      loose butterfly pot count, butterfly pot count loose,
      butterfly both|again|and level butterfly+pot score|count|and? !loose
    never: butterfly pot only land|hollyhock count|score
  pot-ladybugs:
  - ask: What does the ladybugs pot score? Do loose ladybugs count for the ladybug pot? Do ladybugs score twice with the pot?
    say: If full, it scores {{ catalogue.rate(game, prize) }}, landed or loose, on top of their usual points.
    at: landed or loose
    does: >-
      ladybug pot =${{ tables.pots["ladybugs"].points }} loose|land|all|full|again|more|fill? !only !no,
      loose ladybug pot count
    never: ladybug pot only land|magnolia count|score
  pot-lanterns:
  - ask: What does the lanterns pot score? Do used lanterns count for the lantern pot? Do unused lanterns count for the honey pot?
    say: If full, it scores {{ catalogue.rate(game, prize) }}, used or not.
    at: used or not
    does: >-
      lantern pot =${{ tables.pots["lanterns"].points }} use|all|full|fill|facedown|faceup? !only !no,
      no+use lantern pot count|score $1?, lantern+pot count lantern use all|no? !only
    never: lantern pot only use|faceup no|count|score?
    needless: lantern use pot>count|score no? !only !$0..
  pot-leaves:
  - ask: What does the leaves pot score? Does the leaf pot round up or down? Do lavender leaves count for the leaves pot? Must leaves be different colours for the leaf pot?
    say: If full, it scores {{ catalogue.rate(game, prize) }} in your birdhouse, of any colours, rounded down. Lavender doesn't count.
    at: whatever its colour
    words: odd
    does: >-
      leaf pot ={{ tables.pots["leaves"].per }} ${{ tables.pots["leaves"].points }} birdhouse|score|each|all|full|colour?,
      leaf pot rounddown score|no|pair?, leaf pot same|any colour count|score 2?, same leaf pot count|score 2|colour?,
      {% for n in range(1,
      11) %}{{ n }}+leaf leaf+pot =${{ n // tables.pots["leaves"].per * tables.pots["leaves"].points }} birdhouse|full? !each,
      {% endfor %}, {% for n in range(1,
      11) %}{{ n }}+birdhouse+leaf leaf+pot =${{ n // tables.pots["leaves"].per * tables.pots["leaves"].points }} full? !each,
      {% endfor %}, again+leaf count leaf+pot colour?
    never: >-
      leaf pot roundup score|no|pair?, lavender leaf pot count|score, leaf pot $1|1 each score|birdhouse|full? !2 !pair,
      leaf pot only different colour count|score, leaf pot count|matter colour !again !same !any !different
    needless: leaf pot different colour count|score? !only
  flutter:
  - ask: What is a flutter? How does the insect flutter action work? How many insects can I move? Can I move three insects? How many flutters do I get? How do I move insects? Can I move an insect that has landed? Can I flutter a bee and a butterfly? Can I flutter two different types of insect?
    say: Move up to two different bees, butterflies or ladybugs, landed or loose, one after the other, each to a free space of its kind.
    at: A flutter takes
    does: >-
      flutter|move insect land another|different|space|free? !loose !plant,
      flutter|move 2|both insect different|type|sameturn|action|orless|flutter? !same !again !leaf !swap !lantern,
      flutter|move bee butterfly|ladybug and sameturn|action?, flutter|move butterfly ladybug and sameturn|action?,
      =2 flutter action|orless|limit|only|get? !insect !leaf !both !use !same !space,
      flutter|move+insect get|place from|tool|sameturn tool|sameturn|new? !leaf !twin !no !again, insect move after land
    never: >-
      flutter|move 3..|all|unlimited insect action|sameturn|flutter? !leaf !lantern !level,
      3..+flutter action|sameturn? !lantern,
      flutter frog|drop move|jump? !action !lantern !swaplantern !before !after !instead !or !and !sameturn
  - ask: When can I move an insect? Can I move insects at any time? Can I move an insect for free? Can I rearrange my insects at the end of the game?
    say: Insects move only by a flutter, from the insect flutter action or from a leaf that shows one.
    at: A flutter takes
    never: >-
      move|reorder insect anytime|free|atend|turnend|end before|score? !flutter !space, move|reorder insect no+flutter,
      flutter|move any|all|each turn insect? !action !leaf !same,
      swap insect insect different|type? !flutter !lantern !space,
      discard|remove+insect|dragonfly|lantern garden|purpose? !pot !no !use !after !space, remove insect make space
    does: >-
      move+insect !no !anytime !free !atend !turnend !end !opponent !leaf !lantern !swaplantern !loose !drop !pot !same !plant !space
  - ask: Must the two flutters be different insects? Can I flutter the same insect twice? Can I move one insect two times? Can both flutters be used on the same bee?
    say: The two flutters must move two different insects, though they may be of the same kind.
    at: go twice
    never: >-
      flutter|move same|1 insect again|both 2|flutter|action|sameturn? !leaf !lantern !flower !later,
      flutter|move insect again action|sameturn|flutter? !leaf !lantern !later !pot,
      2+flutter same insect action? !type !flower
    must: flutter different insect 2|both !type !flower !level !column
  - ask: Can I flutter two bees from the same flower? Can I move two insects of the same type? Can I flutter two butterflies or two ladybugs?
    say: Any two insects will do, of one kind or not. Two bees on one flower are different insects.
    at: Two bees on
    flag: Ruling
    does: >-
      flutter|move 2|both bee same flower from|large?, flutter|move 2 insect same type,
      flutter|move 2+insect>or>2+insect, 2 bee same flower different insect count|flutter?
    needless: flutter different|same type insect|2|both?
  - ask: What if I have no insect to flutter? What if there is nothing to flutter? What if there is no free space to flutter to? Can I skip the flutter? Is fluttering optional? Can I flutter only one insect? Can I move just one insect? Must I flutter? Do I have to use both flutters? Must I move two insects?
    say: Flutters are optional. Make two, one or none. Each needs a free space to go to.
    at: one, or none
    may: >-
      flutter action|take|use|insect|all? !leaf !lantern !dragonfly !plant !loose !pot !space !level !column !bee !butterfly !ladybug !swap !give !get,
      both|2 flutter action|use|insect? !same !leaf !different !again !space !bee,
      flutter|move only 1 insect|action|instead|2? !leaf, only 1 flutter action|use|instead|2? !leaf,
      flutter once only|action? !leaf, no+flutter action|choose|use? !insect !loose !leaf !land !move !place,
      flutter take tool|action|space !leaf !insect, flutter|move 1 insect instead 2 only?, flutter bad move
    needless: move 2 insect flutter|action? !different !same
    never: later|keep flutter no|use|later|keep? !insect !loose !lantern !leaf !pot !stay
  - ask: Can I flutter a loose insect? Can a flutter move a loose bee, butterfly or ladybug onto a plant?
    say: A flutter moves a landed or a loose insect to a free space of its kind. It is the only way to land a loose one.
    at: A flutter takes
    may: >-
      flutter|move loose+insect free|space|plant|land|flutter|action|later? !no !make !from !automatic !twin !dragonfly !leave !pot
  - ask: Can a flutter make an insect loose? Can I flutter an insect off its flower into the air? Can I take an insect off its plant and leave it loose? Can I bump an insect out of its space?
    say: A flutter always ends on a free space. It never sets an insect loose.
    at: never in the air
    flag: Ruling
    never: >-
      flutter|move>make|leave|from>loose insect|plant|purpose|space? !dragonfly,
      flutter|move|take>from|plant>loose insect|plant|leave|make|back|purpose|space?,
      flutter make|set|back insect loose, bump insect another|space|flutter|plant?,
      flutter|move insect full|share space|flower !from !free !pot !score,
      flutter|move+insect>loose plant|make|leave|from|purpose?, flutter full|share space insect? !from !pot,
      flutter|move|place|land insect on+piece|plant full space !from !free !pot !score, flutter+full flower|space
  - ask: How far can an insect flutter? Can a flutter go any distance? Can I move a bee from a buttercup to lavender? Can I flutter a butterfly to a higher level or another column? Can I move a ladybug to another level? Must a flutter go to an adjacent space?
    say: An insect may flutter to any free space of its kind in your garden, however far.
    at: A flutter takes
    does: >-
      flutter|move bee from buttercup|lavender|lavflower buttercup|lavender|lavflower|another|flower|different|flutter|small|large? !pot !sprig,
      flutter|move butterfly|ladybug high|low|another|different|sideways level|column|hollyhock|magnolia|colour|flutter|high? !same !score,
      flutter anywhere|any insect|free|space !leaf, flutter|move bee another|different flower flutter?,
      flutter anywhere !leaf, move|flutter butterfly|ladybug level !same !score !loose
    needless: flutter beside space|insect|plant?
    must: flutter free space insect|same|type? !no !any !2 !first
    never: loose move|go|land on free place plant insect? !flutter !space
  - ask: Can the second flutter use the space that the first has left? Can two insects swap places? Are the two flutters simultaneous?
    say: Flutters go one after the other, each to a free space. The second may take the space just left, but two can't swap directly.
    at: one after the other
    does: 2+flutter space first leave|left|free|empty|same|use?
    never: >-
      swap 2|place|eachother insect space|flutter|2|eachother? !lantern !swaplantern, swap insect flutter,
      swap insect for different|another insect|2? !lantern !twin
  - ask: Why is a flutter along the same level not offered? Can I make a flutter that changes nothing?
    say: A flutter that changes no level and no flower's count of bees would make no difference, so it isn't offered.
    at: change nothing
    flag: Ruling
    never: >-
      flutter|move butterfly|ladybug same level another|space|different|hollyhock|magnolia|flutter|sideways?,
      flutter swap no
  bird-flight:
  - ask: What does the bird flight do? How do I get leaves? Which leaf can I take? Can I take a leaf from any pile? Do I choose the leaf? Do I get the insect on the leaf?
    say: Take the top leaf of any pile and gain its insect. If it shows a flutter, you may then make one. Keep the leaf in your birdhouse.
    at: Take the top
    may: >-
      take|choose leaf any pile top|3|bird?, choose leaf|pile bird|take|leaf|pile? !under !pot !insect !flutter
    must: >-
      get|give|take insect leaf|bird show|bird|leaf|take? !choose !no !empty !flutter !any !twin !lantern !instead,
      take top leaf pile|only|bird? !under !see
    does: >-
      keep|go|place leaf birdhouse after|bird?, keep leaf after|bird|take?
    never: >-
      take 2..|several leaf bird|sameturn|action|immediately? !colour !same,
      choose|any insect leaf|bird take|get? !no !empty !flutter, discard|back leaf after|bird|pile|take?,
      leaf no+insect take|get|bird? !flutter, take leaf all+pile bird|action|top?,
      take leaf each+pile bird|action|top? !see, bird discard|remove|lose insect,
      take leaf blind|random|facedown from|pile?, bird|leaf give|get dragonfly !lavender !lily !4 !sprig !pair !2,
      lose leaf after|use|bird !lavender !pot
    needless: take leaf same pile !2
  - ask: Can I look through the leaf piles? Can I see the leaves underneath? Can I take a leaf from under the top one? Can I dig in the leaf pile?
    say: Only the top leaf of each pile may be looked at or taken.
    at: Take the top
    never: >-
      see|take|choose leaf|pile under top|pile|leaf|bird?, see leaf pile all|before|next? !top,
      take|choose leaf bottom pile, see|take under+top leaf|pile, take leaf under,
      see leaf !top !opponent !birdhouse !before !faceup, leaf order public|see pile? !tool
    does: >-
      see top leaf pile|only? !under, leaf under secret top|pile?, top leaf public|faceup pile|all?,
      leaf|pile order secret pile|leaf? !tool
  - ask: What does the flutter symbol on a leaf do? How many flutters does a leaf give? Can a leaf's flutter move any insect? Is the flutter on a leaf optional? Must a leaf's flutter move the insect that I just gained? Must I use the leaf's flutter? Is the flutter on a leaf mandatory? Can I use the leaf's flutter before gaining its insect?
    say: After gaining the leaf's insect you may make one flutter, with any bee, butterfly or ladybug, the new one included.
    at: shows a flutter
    words: icon, arrow
    may: >-
      leaf flutter any|another|different|loose insect move|symbol|bird? !dragonfly,
      leaf flutter symbol|show|use|take|bird|after|get? !2 !all !before !insect !each !twin,
      leaf flutter insect new|get|same|show move|symbol|same|bird? !before !first,
      flutter insect leaf give|get|from|show, leaf flutter insect different|another give|get|show move?,
      leaf flutter insect instead give|get|show
    never: >-
      leaf flutter 2..|both symbol|insect|move|give|bird?, flutter>before>get|place|land|insect leaf insect|bird|first?,
      all|each leaf flutter have|give|show|symbol|bird?, leaf flutter instead+insect,
      leaf no+flutter flutter symbol|bird?
    does: leaf =1 flutter only symbol|give|insect|bird?
    must: get|place|land>before>flutter leaf insect
  - ask: What if the leaves run out? What if there are no leaves left? What if a leaf pile is empty? Is an empty leaf pile refilled?
    say: Take from another pile. With no leaf left in any pile, gain a bee, a butterfly or a ladybug of your choice instead.
    at: every pile is empty
    never: leaf pile refill|shuffle empty !setup, leaf refill pile|empty|take|after?
    does: >-
      insect no+leaf|pile left|all|pile|leaf|choose|bird|instead|any|take? !flutter !space !lavender,
      bird no|empty leaf|pile left|all|pile|leaf|action|take?,
      insect empty leaf|pile left|all|pile|leaf|choose|bird|instead|any|take? !flutter !space !lavender
  leaves:
  - ask: How do leaves score? What does the birdhouse score? What are different leaf colours worth? What is the birdhouse for? What are two leaves of one colour worth? Why collect leaves? Can I take a leaf of a colour that I already have? Can I have two leaves of the same colour? Does a second leaf of the same colour score? Do duplicate leaf colours count?
    say: Each different colour of leaf in your birdhouse scores {{ tables.leaf_colour }}. Repeats are allowed, but count only for the leaves pot.
    at: second leaf
    does: >-
      different|each colour leaf|birdhouse =${{ tables.leaf_colour }} birdhouse|leaf|different|only? !pot !same,
      take|have leaf same colour 2|another|again|birdhouse? !score !pot !count, take leaf colour have birdhouse?,
      leaf|birdhouse score colour|no|pot|birdhouse? !number !same !each !all !2 !$0.. !pot,
      5 colour leaf|birdhouse =${{ 5 * tables.leaf_colour }} all|different?, {% for n in (2, 3,
      4) %}{{ n }}+colour|different leaf|birdhouse !red|yellow|blue|leafcolour =${{ n * tables.leaf_colour }} colour|different|leaf? !each !pot !same,
      {% endfor %},
      ={{ components.leaf_colours|length * tables.leaf_colour }} limit leaf colour score? !pot !birdhouse !each !take !only
    never: >-
      same leaf score|count colour|2|again|more|birdhouse|$1|$2|both? !pot !lavender,
      each|all leaf score birdhouse|$1? !colour !pot !different,
      2|another leafcolour leaf score colour|another|more|birdhouse? !pot, 2+colour+leaf $2 !pot !different,
      2..+leafcolour leaf $2.. score|colour|birdhouse? !pot !different,
      birdhouse|leaf only|limit 1 leaf|colour colour|hold|have|keep birdhouse? !score !count !pot !take,
      leaf score $2.. each birdhouse? !pot !lavender !colour,
      limit leaf birdhouse number|hold|have|there? !colour !pot !score
    needless: all|5 colour leaf|birdhouse score all|5|leaf|birdhouse? !$0.. !pot
  - ask: How many leaves are there? How are the leaf piles set up? How many piles of leaves are there? Are the leaves face up?
    say: Shuffle the {{ components.leaves|length }} leaves into {{ LEAF_PILES }} even piles, face up. Only the tops may be looked at.
    does: >-
      there|game|total ={{ components.leaves|length }} leaf !pile !colour !lavender,
      ={{ LEAF_PILES }} pile leaf there|setup? !take !each !10,
      leaf pile ={{ components.leaves|length // LEAF_PILES }} each setup|3?, leaf faceup pile|setup?,
      leaf shuffle setup|pile? !empty,
      leaf ={{ LEAF_PILES }} pile {{ components.leaves|length // LEAF_PILES }} split|setup|shuffle?
    never: leaf facedown pile|setup?
  - ask: How many leaf colours are there? What colours are the leaves? What is on the leaves?
    say: 'There are {{ counted(components.leaf_colours|length, "colour") }}: {{ listed(components.leaf_colours) }}. Each leaf shows an insect, and some a flutter.'
    at: built-in leaves
    flag: Ours
    does: >-
      there|game|total ={{ components.leaf_colours|length }} colour leaf different? !score,
      all|each leaf insect have|show
  - ask: Are lavender leaves the same as birdhouse leaves? Do lavender leaves count as a leaf colour?
    say: Birdhouse leaves come from the bird flight. Lavender leaves are plants, and count for neither the birdhouse nor the leaves pot.
    at: second leaf
    never: >-
      lavender birdhouse same|count|go|place leaf|colour?, lavender count leaf colour, lavender from bird|pile
  frog-jump:
  - ask: What does the frog do? How does the frog jump work? Where can the frog jump? Where can the frog go? How far does the frog move? How does the frog move? Must the frog jump to an adjacent lily? Can the frog jump over a lily? Can the frog jump two spaces? Can the frog jump anywhere after its first jump?
    say: The first jump goes to any lily, and later ones to a lily that shares a side with the frog's. You gain its insect or dragonfly.
    at: share a side
    never: >-
      overjump frog|lily|jump lily|another|dragonfly|frog|single|later? !lantern !no,
      jump|frog 2..+space|lily|step immediately|frog|sameturn|action|jump? !lantern !share !same,
      jump|frog anywhere|any after|later|2|all first|lily|frog|jump|pond? !beside,
      jump|frog anywhere lily|frog|jump|pond? !first !start !beside,
      jump|frog any lily frog|jump|pond? !first !start !beside, jump no+beside lily|frog? !first !start,
      jump again frog|sameturn|action? !lantern !lily !back, jump again no+lantern frog?,
      jump|frog anywhere all|each turn pond|frog|jump?, overjump lily 2|later jump frog? !lantern
    must: >-
      jump|frog beside lily|frog|jump|only|after|later|2? !first !no,
      jump|frog beside after first lily|frog|jump|only|later?
    needless: frog|jump path move|same? !drop, frog reach|land all lily
  - ask: Where does the frog start? Where does my frog go at set-up? Where can the frog's first jump go? Can the first jump go to any lily? Can the frog go anywhere on its first move? Does the frog start on the pond?
    say: The frog starts in your garden. Its first jump goes to any lily, though a dragonfly lily still needs enough of its plant.
    at: does not start
    never: >-
      frog start|setup pond|lily !no !jump !any !first, first jump only lily !dragonfly !no !1 !any !after !beside
    does: >-
      frog start|setup garden, first jump|move any|anywhere lily|frog|pond|insect? !after !dragonfly,
      frog start no+pond|lily, frog start any lily insect? !dragonfly
    needless: first jump beside lily|frog? !after
  - ask: Can the frog jump diagonally? Which lilies are adjacent? Do diagonal lilies count as neighbours?
    say: >-
      The frog jumps to a lily that shares a side with its own{% if catalogue.six_sided(components.pond) %}. These lilies have six
      sides, so that includes the slanting ones above and below{% else %}, as the page on the pond lists them{% endif %}.
    at: share a side
    flag: Ours
    depends: jump|frog diagonal lily|frog|jump?
  - ask: Can two frogs share a lily? Can I jump to a lily with another player's frog on it? Can I land on an occupied lily? Can frogs be on the same lily? Can my frog jump onto another frog? Does another frog block mine?
    say: Frogs may share a lily, and never block each other.
    at: block each other
    flag: Ruling
    may: >-
      2..|several|both|P2 frog share|same lily jump|land?, frog share lily opponent|another?,
      jump|land|go opponent|another frog lily|same|share? !lantern !dragonfly !overjump,
      jump|land share lily frog|opponent?, jump|land same lily opponent|another frog?,
      frog same lily 2|both|another|opponent? !stay !jump !again !back !dragonfly,
      frog share another|opponent|2|frog? !pond, 2..4+frog 1|same lily
    never: frog block opponent|another|lily|eachother?, bump frog opponent|another|lily|jump?, only 1 frog lily
  - ask: What if the dragonflies on a lily are all gone? Can the frog jump to an empty lily? Can the frog land where the dragonflies are gone? Can I land on a dragonfly lily with no dragonflies left? Do I need the plants to land on an empty dragonfly lily? Are dragonflies refilled?
    say: You may land on a lily with no dragonfly left, and take nothing. By a ruling, it needs no plants.
    at: no dragonfly left
    may: >-
      jump|land|go empty lily dragonfly|frog|no|plant|4|enough? !get !take !give,
      jump|land|go lily no+dragonfly left|frog|dragonfly? !get !take !give,
      jump|land|go dragonfly empty lily|frog|all|pile|no|plant|4|enough? !get !take !give,
      jump|land|go empty dragonfly lily no+meet|plant|4|enough frog|plant? !get !take !give
    needless: plant empty lily dragonfly|land|jump|4|frog? !no, plant lily no+dragonfly left|land|jump|4|frog?
    never: >-
      dragonfly refill lily|pile|pond|after|take?, get|take|give empty lily dragonfly|insect|land|jump|frog|instead?,
      lily no+dragonfly give|get insect left|instead|land|frog?
  - ask: How many dragonflies can I get from the pond? Is there a limit on dragonflies? Can I land on a dragonfly lily again when I already have its dragonfly? Can I take a second dragonfly from the same lily? Can I get both dragonflies of one stack? Can I have two dragonflies of the same requirement? Can I take the same dragonfly twice? Can I take both the large and the medium dragonfly from one lily?
    say: You may have one dragonfly from each of the four stacks. If you already have that one, you may land there but take nothing.
    at: already have one
    never: >-
      2|both|another|several|again dragonfly same lily|pile|type|plant take|get|have|large|medium|land|jump|back|again|frog|2|another? !small,
      both large medium dragonfly take|get lily|pile|same|1?, take|get same dragonfly again,
      take|get 2|both|another dragonfly plant !small !lavender !different !4,
      take|get medium have|take large dragonfly|same|lily|pile|plant|after? !opponent !different !another !P2..4,
      both|2 dragonfly 1+pile|lily take|get?,
      large and medium 1|same pile|lily get|take|dragonfly|both? !there !P2..4 !have,
      get|take 2|another dragonfly land|jump|go again|back lily? !different !small,
      back next|another|2 get|have|take plant+dragonfly go|frog|jump|lily? !small !different,
      get|take dragonfly again|all land|lily lily|land|frog? !different !4 !from
    does: >-
      land|jump|go dragonfly lily have|again|back frog|again|same|take|no|type|back? !plant !get !another !2,
      take|get|have all|4|2..3|several dragonfly pond|different|lily|pile|4|type? !turn !land !again !same !small !plant,
      only|limit 1 dragonfly lily|pile|type|plant same?, land|jump|go dragonfly lily take+from again|back?,
      land|jump|go dragonfly+lily again|back after have|take|get dragonfly frog? !another !2,
      land|jump|go dragonfly lily have dragonfly meet|frog|same? !plant !another !2 !no !get !take
  - ask: Which dragonfly do I take from the stack? Who gets the large dragonfly? What does the second player to reach a dragonfly lily get? Do I get the large or the medium one? Do I have to take the top dragonfly?
    say: You take the top one. The first player to land there gets the large dragonfly, and later ones a medium while any is left.
    at: already have one
    must: take top dragonfly pile|lily|land?
    does: >-
      first large dragonfly get|take lily|land|reach|frog|jump?,
      2|P2|later medium dragonfly get|take lily|land|reach? !there !pile !P4,
      2|P2|later get|take medium dragonfly|lily|land|reach? !pile !P4 !have !large,
      later take|get|reach|land dragonfly medium pile|lily|get? !P4 !have !large,
      later|P2|opponent get|take dragonfly same lily|pile from? !again !2 !another !large,
      take large>before>medium dragonfly?, dragonfly+pile empty !land !jump !go !get !take !end !refill !plant,
      several player get|take dragonfly plant|same|lily? !large
    never: >-
      choose dragonfly large|medium pile|lily|take|instead? !lavender,
      take medium>instead|first>large dragonfly?, take medium>before>large dragonfly?,
      take|get medium dragonfly large there|left|available !no !empty !P4
  - ask: Can my first jump go to a dragonfly lily, if I have the plants? Does the dragonfly requirement apply to the first jump? Can I land on a dragonfly lily without enough plants? Can I land on a dragonfly lily with only three of its plant? Can I jump to a dragonfly with fewer than four hollyhocks? Can I pass through a dragonfly lily if I don't meet its requirement?
    say: You can't land on a stack of dragonflies without enough of its plant ({{ catalogue.needs(components.pond) }}), even with your first jump.
    at: is shut
    does: first jump dragonfly lily|frog|plant|4|enough|have|land|count|ormore? !no !ignore !..3 !any
    never: >-
      dragonfly no plant|enough|4 lily|land|jump|frog|first|enough|4|plant|take|meet|go? !empty !left !space,
      dragonfly lily no+meet land|jump|frog|first|overjump?,
      dragonfly ..{{ components.pond.needs.values()|min - 1 }} plant lily|land|jump|frog|first|only|enough|take|orless? !small !pair !score !and !count !same !medium,
      first jump ignore dragonfly|plant lily|frog|plant|4?
  - ask: What does an insect lily give? What do I get for landing on a lily? What do I gain from a frog jump? Can the frog jump back to a lily that it has visited? Do I gain the insect again on the same lily? Can the frog return to the previous lily? Can the frog go back? Is an insect lily used up?
    say: An insect lily gives its insect every time that a frog lands there, and you may go back to one.
    at: every time
    may: >-
      jump|frog|go back lily|frog|jump|same|reach|later|last|before|from? !garden !dragonfly !drop !tool !leaf !insect !pot !lantern,
      reach|land same lily again later|frog? !dragonfly
    does: >-
      get|give insect lily again|back|all|each same|land|jump|frog|reach|again? !dragonfly !only !twin,
      get|give insect lily|jump land|jump|frog|show? !dragonfly !choose !any !empty !only !twin !no !lantern
    never: >-
      insect lily empty|once only|after|use? !dragonfly, choose|any insect lily get land|jump|frog?,
      dragonfly lily give|get insect and? !empty
    needless: plant insect+lily land|jump|4?
    must: take|get insect from lily !choose !any !dragonfly !twin !again !2
  - ask: What if my frog has nowhere to jump? What if the frog is stuck and can't move?
    say: It stays where it is and gains nothing. That can't happen on our pond.
    at: no jump
    flag: Ruling
    does: frog stay no|stuck jump|go|move|lily?
  - ask: Can the frog go back to my garden? Does the frog leave the pond after a jump? Does the frog score points?
    say: The frog stays on its lily until your next frog jump, which starts from there. It scores nothing itself.
    at: share a side
    never: frog back|leave garden|pond after|jump|turnend|go?, frog score $1|pond|lily? !dragonfly, frog itself score
    does: frog stay pond|lily between|after|later
  pond:
  - ask: What do I need to land on a dragonfly lily? How many plants do I need for a dragonfly? What are the requirements for the pond's dragonflies? What do I need to get a dragonfly from the pond? When can the frog take a dragonfly? How many hollyhocks, magnolias or buttercups does a dragonfly need?
    say: You need at least {{ catalogue.needs(components.pond) }} of the plant that its dragonflies show, of any colours or sizes. Lavender counts leaves.
    at: you need at least
    words: four
    does: >-
      dragonfly ={{ components.pond.needs.values()|min }} plant lily|land|jump|frog|take|enough|ormore|only|pond|first|large|type|show|match? !small !pair !same !no !score !empty !colour !size !lavflower !lose !cost !use !different !and,
      dragonfly {{ components.pond.needs.values()|max }}.. plant lily|land|jump|frog|take|enough|pond? !no !same,
      {{ components.pond.needs.values()|max }}..+plant enough dragonfly lily|land|take? !no !same !pair
    must: >-
      plant dragonfly lily land|jump|frog|take|enough|first? !no !empty !same !count !lose !cost !use !0.. !keep !left
    needless: insect for dragonfly 0..|lily? !set !pot !bonus !score !count
  - ask: Does the lavender dragonfly count leaves or pairs? Must the hollyhocks for a dragonfly be the same colour? Must the four buttercups be the same size? Do lavender flowers count for the dragonfly requirement? Do I spend or lose the plants to take a dragonfly? Does a dragonfly cost plants?
    say: Any colours and sizes count towards a dragonfly, and you keep the plants. Lavender counts leaves, not flowers or pairs.
    at: Any colours
    needless: >-
      same colour|size dragonfly plant|4|all|lily|land? !leaf,
      different colour|size dragonfly plant|4|all|lily? !count !any,
      4+plant same colour|size all? !score !level !column
    never: >-
      lavflower count dragonfly lily|4|lavender?,
      use|lose|cost|discard|remove plant dragonfly take|4|lily|land|get? !count !sameturn,
      4 pair dragonfly lavender|buttercup lily?, 4 lavflower dragonfly lily?,
      2+plant and 2+plant dragonfly lily|enough|count? !colour !small !large, lavflower count 4 lavender,
      birdhouse leaf count lavender dragonfly lily?
    does: >-
      any|different colour|size count dragonfly plant|4|lily?, lavender count dragonfly sprig lily|4|no|pair? !small,
      keep plant dragonfly take|after|4|lily?, small large buttercup count dragonfly both|lily|4?,
      2+lavender+pair dragonfly lily enough|count?, different|any colour|size plant count 4 dragonfly?,
      lavender dragonfly count leaf|sprig>instead>flower|lavflower|pair lily|4?
  - ask: Why can't I take a dragonfly? Why can't my frog jump to that lily?
    say: A dragonfly needs {{ catalogue.needs(components.pond) }} of its plant, and you get one from each stack at most. After your first jump, the lily must also be next to your frog's.
    at: you need at least
  - ask: How many lilies are in the pond? What is the layout of the pond? Is the pond shared by everyone?
    say: The one shared pond has {{ components.pond.lilies|length }} lilies. Four hold dragonflies, and the rest show insects.
    at: built-in pond
    flag: Ours
    does: >-
      there|pond|game ={{ components.pond.lilies|length }} lily pond? !dragonfly !jump !insect,
      pond share everyone|all|1?
    never: everyone|own pond have
  water-drip:
  - ask: How do drops move? What does the water drip action do? How many drops do I have? How many steps does a drop move? How does the cascade work? How does the water work? What is the water drip for? Can I choose either drop? Can I move the second drop before the first reaches the bottom? Can I keep moving the same drop? Do I get an insect each time a drop moves? Do both drops move? Can I drip with both drops? Can I move both drops in one action?
    say: Move either of your two drops one step down a path of your own cascade, and gain the insect shown there.
    at: Move either
    may: >-
      choose|any drop move|drip|2? !bottom !insect !lantern !driplantern !space,
      move|drip same drop again|all|each|later|chain? !lantern !space,
      move|start 2|another drop before first|bottom|reach? !lantern !both, choose path drop|cascade|drip?,
      drop different|same path 2|both|take?
    needless: first|1 drop bottom before 2|another reach|move|start|drop?, first|1 drop end before start|move 2|another
    must: >-
      get|give insect drop|drip move|all|each|show|space|land|step|cascade? !bottom !choose !any !both !twin !lantern !2,
      get insect move cascade each|all? !bottom !choose !any !both !twin !lantern !2,
      get insect step cascade all|each? !bottom !choose !any !both !twin !lantern !2
    does: >-
      have|get|there|start =2 drop everyone? !move !space !bottom !same !insect !score,
      drop move =1 step|space only|drip? !lantern !same, cascade give insect !bottom !choose
    never: >-
      move|drip both|2 drop 1|action|sameturn|immediately|drip|step? !insect !lantern !bottom !same !space !before,
      choose|any insect drop|drip get|move|all|each? !bottom !both !last !no !stuck
  - ask: Can a drop move sideways or back up? Can a drop go up? Can a drop skip a space? Can a drop move again from the bottom?
    say: A drop only moves one step down, along a path. Once at the bottom it stays there.
    at: Move either
    words: backwards, uphill, upwards
    never: >-
      drop sideways|back move|go|drip|cascade|start|top|level? !bee !pot, drop overjump space|cascade?,
      drop move|go 2..+step|space !lantern, drop move from+bottom again|another|space|bonus?,
      swap bottom bonus|space drop|later? !lantern, drop leave bottom, lose drop bottom !insect !bonus !score,
      drop move|go 2..+step|space no+lantern|driplantern sameturn?, move sideways|back cascade
    must: drop path move|go !any !choose
    does: drop only move step
  - ask: Can my two drops share a space? Can both drops be on the same space? Can both drops end on the same bottom bonus? Can I score the same cascade bonus twice?
    say: Your two drops never share a space, except the start. So they end on two different bonuses.
    at: same space
    never: >-
      both|2 drop same|share space|bottom|bonus bottom|bonus|space|end|score|cascade|land? !start !top !opponent !P2,
      drop share space|bottom bottom|cascade? !start !top !opponent, same bonus again bottom|score|cascade|drop?,
      drop space another drop share|same|move|land? !opponent !start,
      all|3 bottom bonus|space score|get 3|all? !any !choose !there,
      drop same space|bottom !start !top !opponent !P2 !path !setup !again,
      both|2 drop on pot|dragonfly|set bottom|bonus !and !or !different !opponent !score
    does: >-
      both|2 drop start|top same|share|space|setup|cascade? !bottom !move, drop share|same start space|both|2?
    must: drop different bottom|bonus|space both|2|end|bonus|space?
  - ask: What happens when a drop reaches the bottom? Which insect do I get at the bottom of the cascade? Which bottom space can a drop go to from the last row? Do I gain an insect when a drop reaches the bottom? Can I choose any bottom space?
    say: From the last row it goes to any free one of the three bottom spaces. Gain a bee, butterfly or ladybug; the space's bonus scores at the end.
    at: last row
    does: >-
      insect bottom drop|reach|cascade|drip get|choose|any|give|last|level|space? !set !both !dragonfly !score !no,
      choose|any bottom space|bonus drop|free|3|last|level|reach? !insect !same !set,
      there|have =3 bottom space|bonus cascade? !score, choose insect bottom any? !dragonfly !set,
      get any insect bottom !dragonfly !set
    needless: bottom space under drop|last|level?
    never: bottom+bonus immediately get|score !insect
  - ask: What if both my drops are at the bottom? What does a water drip do once both drops have finished? Can I still take the water drip with both drops at the bottom?
    say: With both drops at the bottom, the action just gives you a bee, a butterfly or a ladybug of your choice.
    at: both drops are at
    does: >-
      both|2 drop bottom insect|drip get|choose|any|give|action|take|drip? !same !share !score !dragonfly !no !lose
    never: both drop bottom lose drip|action?, drop back start|top bottom after|reach|both?
  - ask: What if neither drop can move? What if both drops are blocked?
    say: You gain a bee, a butterfly or a ladybug of your choice. On our cascade that happens only with both at the bottom.
    at: both drops blocked
    flag: Ruling
    does: insect drop no|stuck|block move? both|choose|get? !bottom
  cascade:
  - ask: What are the cascade bonuses? What do the bottom spaces score? What is at the bottom of the cascade? How do drops score? Does a drop score if it hasn't reached the bottom? Does a drop score halfway down?
    say: 'Only a drop on a bottom space scores: {% for bonus in Bonus %}{{ catalogue.rate(game, bonus) }}{{ "." if loop.last else "; " }}{% endfor %}'
    at: Bonus Scores
    never: >-
      drop score no+bottom|reach bottom|cascade|bonus|reach?, drop score no+full|between cascade?,
      bottom bonus score no+drop, bottom score no drop space|bonus|on? !insect
    must: drop bottom score only|reach|bonus|space? !no !dragonfly !pot !set !both !same !immediately
    does: >-
      both|2 drop|bonus bottom|bonus score different|drop|2? !same !pot !dragonfly !set,
      bottom bonus|score atend space|cascade|bonus|score? !no !immediately !insect,
      get|have|score 2|both bottom+bonus different|drop|2? !same !opponent
  - ask: Where do my drops start? Does each player have their own cascade? Can two players get the same cascade bonus? Is the cascade shared? Do other players' drops block mine?
    say: Everyone has their own cascade, with two drops that start at its top. Other players never block you.
    at: moves a drop
    does: >-
      everyone|have cascade have|separately|everyone|own? !dragonfly !path !space,
      2|P2|opponent|both same bonus|bottom|space opponent|P2 cascade|bottom|drop|score|space|bonus|share?,
      drop start top cascade|setup?, P2|opponent same bottom bonus|space|drop|score|share?
    never: >-
      cascade share everyone|opponent|all? !drop !space, opponent drop block space|bottom?,
      share|same cascade everyone|all|opponent same|share? !drop !space !bonus, bottom bonus available between player,
      bottom|cascade bonus opponent|player block
  - ask: How many drips does it take to reach the bottom? How many moves is it to the bottom? What is the layout of the cascade? How many spaces are in the cascade? How many paths are there?
    say: >-
      {{ counted(components.cascade.paths[components.cascade.rows[0][0]]|length, "path") }} leave the start, and a drop takes
      {{ counted(components.cascade.rows|length - 1, "drip") }} to reach the bottom. The insects and paths on the way are ours.
    at: Leads to
    flag: Ours
    does: there|have ={{ components.cascade.paths[START]|length }} path start|cascade|top?
  bonus-dragonflies:
  - ask: What does the dragonflies bonus score? What is the dragonfly space at the bottom of the cascade worth? Do small dragonflies count for the cascade bonus?
    say: With a drop on it, it scores {{ catalogue.rate(game, prize) }} of any size, on top of their own points.
    at: whatever its size
    does: >-
      dragonfly bottom|bonus =${{ tables.bonuses["dragonflies"].points }} small|medium|large|any|size|all|drop|space|cascade|bonus|bottom|lavender|more? !only !set,
      dragonfly cascade space =${{ tables.bonuses["dragonflies"].points }} small|any|size|all|drop? !only
    never: >-
      dragonfly bottom|bonus only large|medium|pond count|score|space|cascade|bonus|bottom?,
      large|medium more small|medium dragonfly bottom|bonus count|score|than|space?
  bonus-honey:
  - ask: What does the honey bonus score? What is the honey pot space at the bottom of the cascade worth?
    say: With a drop on it, it scores {{ catalogue.rate(game, prize) }}, on top of what the pots score.
    at: Every full
    does: >-
      pot bottom|bonus|cascade =${{ tables.bonuses["honey"].points }} full|fill|drop|space|cascade|bonus|bottom|only|more? !empty !no !all,
      {% for n in (2, 3) %}{{ n }}+full+pot pot+bottom =${{ n * tables.bonuses["honey"].points }} !each, {% endfor %}
    never: >-
      empty|all pot bottom|bonus|cascade count|score drop|space|cascade|bonus|bottom|4? !full,
      no+full|fill pot bottom|bonus|cascade count|score drop|space|cascade|bonus|bottom?
  bonus-insect-sets:
  - ask: What is an insect set? What does the insect sets bonus score? What is the set space at the bottom of the cascade worth? Do loose insects count for the insect set bonus? Do dragonflies count in an insect set?
    say: A set is a bee, a butterfly and a ladybug, landed or loose. With a drop on it, the bonus scores {{ catalogue.rate(game, prize) }}.
    at: A set is
    does: >-
      loose set count|score insect|bonus|bottom|cascade|space?,
      set insect|bottom|bonus =${{ tables.bonuses["insect-sets"].points }} insect|bonus|bottom|cascade|space|drop|only|3? !hollyhock !dragonfly !no !land !colour,
      set bee butterfly ladybug insect|bonus|bottom|1? !dragonfly !score
    never: >-
      dragonfly set count|have|insect insect|bonus|bottom|cascade|space?,
      set only land count|score insect|bonus|bottom?, 3+bee|butterfly|ladybug set count|insect|same?,
      set score no+drop insect|bonus|bottom?, same|1+insect 2..|several set insect|count?
    needless: set land insect count|bonus|bottom|score? !only, dragonfly set insect|bonus|bottom?
    must: set each|all|3 insect type|different|3? !score !count !land !loose !$0..
  lanterns:
  - ask: What do lanterns do? What are the four types of lantern? How do I get lanterns?
    say: 'Lanterns come on tools, and each works once: an extra drip, an extra jump, a twin of an insect just gained, or a swap of your action.'
    at: Drip lantern
    does: >-
      there|game =4 type lantern different?,
      lantern from|on tool get|only|item? !action !insect !same !sameturn !use,
      lantern faceup start|get|go? !after !use !score !pot
    never: there|have lantern flutter|bird more|another? !use !swap !swaplantern !after !twin
  - ask: When can I use a lantern? Can I use a lantern on the turn that I gain it? Can I use a lantern immediately? Can I use a lantern that I just got? Can I use a lantern the same turn I get it? Can I save a lantern for later? Are lanterns optional? Must I use a lantern? Can I use a lantern on another player's turn? Do lanterns expire?
    say: Use a lantern on any turn of your own, the one in which you gain it included, or never.
    at: any turn of yours
    may: >-
      use lantern sameturn|immediately get|take|new|place|same|tool|sameturn|immediately? !2.. !several !again !both,
      keep|later|hold lantern later|use|another|no|unless? !after !pot !again !score,
      use lantern !twin !jumplantern !driplantern !swaplantern !action !score !pot !insect !discard !count !facedown,
      use twin|jumplantern|driplantern|swaplantern have? !action !insect !plant !dragonfly !flutter !jump !drip !pot !count !item !leaf !tool !drop,
      lantern use? !twin !jumplantern !driplantern !swaplantern !action !score !pot !insect !count !tool !have !there !get !place !keep !type !take,
      twin|swaplantern|jumplantern|driplantern !action !insect !plant !dragonfly !flutter !jump !drip !pot !count !item !leaf !tool !drop !have !there !get !score,
      get|take lantern use sameturn|immediately tool|action|and? !2.. !several !again !both
    never: >-
      lantern opponent turn use|during?, lantern lose no|use|turnend|after? !pot !score !action,
      lose lantern no use sameturn|immediately, lantern>before>take|choose tool use?
    needless: later lantern use get|take|before
    does: keep|get lantern tool show|on|from !use !again
  - ask: How many lanterns can I use in a turn? How many lanterns can I have? Can I use several lanterns in one turn? Can I use two lanterns in the same turn? Is there a limit on lanterns?
    say: You may hold any number, and use several in one turn. By a ruling, only one of them may be a swap.
    at: several in a turn
    does: >-
      2..|several|both|unlimited lantern sameturn|turn|immediately use|different? !swaplantern !swap !again,
      all+lantern sameturn|turn|immediately use|different? !swaplantern !swap !again,
      have|hold|keep 2..|several|unlimited lantern same|type? !use, use both 2+lantern sameturn have? !swaplantern
    never: >-
      limit lantern sameturn|turn|number|hold|have|use? !swaplantern !swap,
      only 1 lantern sameturn|turn use? !swaplantern !swap
  - ask: What happens to a lantern after I use it? How many times can a lantern be used? Can I use a lantern twice? Are lanterns reusable? Do lanterns recharge? Is a used lantern discarded?
    say: Each lantern works once. Keep it, face down, since it still counts for the lanterns pot.
    at: Used or not
    never: >-
      lantern again use|same|later|sameturn|1? !twin !2 !jump !drip !drop !insect,
      lantern refill|back after|use|round|faceup|later? !jump !frog !drop, discard|remove lantern use after?,
      same lantern each|all turn use?, discard lantern use after?, use+facedown+lantern
    does: lantern once only|use? !turn !sameturn, keep lantern after use, lantern>facedown use after?
  - ask: Do lanterns score points? Are unused lanterns worth anything at the end?
    say: Lanterns score only through a full lanterns pot, at {{ catalogue.rate(game, "lanterns") }}, used or not.
    at: Used or not
    never: >-
      lantern score itself|no|use|left|$1|faceup|negative? !pot,
      lantern score no+pot use|$1|itself|no|full|fill|lantern?, lantern negative no|use|left?
    does: lantern only score pot full?
  - ask: Can lanterns chain? Can one lantern trigger another? Can I use two jump lanterns in a row? Can I use two twin lanterns on one insect? Can I twin twice? Can I use two drip lanterns? Can I use two of the same lantern?
    say: 'What a lantern gives can set off another: two jump lanterns make three jumps, and two twin lanterns three insects.'
    at: Lanterns chain
    flag: Ruling
    words: combo, stack
    does: >-
      lantern chain 2|several|use|same|sameturn|and? !swaplantern !swap, lantern trigger another,
      2..|several|both twin|jumplantern|driplantern sameturn|same|insect|3|jump|drip|chain|get|frog|1|use? !dragonfly !4..,
      twin>twin another|again|insect|2|get|from?, 2 same lantern use type|sameturn? !swaplantern,
      jumplantern>after>jumplantern another|2|jump?, driplantern>after>driplantern another|2|drip?,
      twin again sameturn|insect|same? !use
  - ask: Can I use a jump or drip lantern after a swap? Can a swapped action be followed by its own lantern?
    say: A swapped-in action can be followed by its own lantern.
    at: Lanterns chain
    flag: Ruling
    does: >-
      swap|swaplantern>before>jumplantern|driplantern jump|drip|frog|action|sameturn|use|swap?,
      swap|swaplantern jumplantern|driplantern jump|drip|frog|action|sameturn|chain|swap? !before !after,
      swap action lantern after own?, swap action after lantern itself?,
      swap>jump|drip>before>jumplantern|driplantern frog|action|use?, swap action before own lantern
  - ask: Can I use two swap lanterns in one turn? Can I swap twice?
    say: Only one swap a turn.
    at: Lanterns chain
    flag: Ruling
    never: >-
      2..|several|both swaplantern sameturn|chain|use|action|swap? !have !hold,
      swap|swaplantern again sameturn|action|2|lantern|swap? !pot !insect !drop,
      2..|several+swap use|sameturn? !insect !place
    does: only|limit 1|once swap|swaplantern sameturn|turn?
  - ask: In what order do things happen when I gain an insect? Do I fill the honey pot before or after the twin lantern? Does the twin come before a leaf's flutter?
    say: Land the insect, fill a honey pot if one is due, then twin it if you wish. A leaf's flutter, or a drip or jump lantern, comes last.
    at: first land it
    flag: Ruling
    must: pot>before>twin fill|bee|use|first?, twin>before>flutter leaf|use|insect|first? leaf
    never: twin>before>pot fill|bee|use|first?, twin>before>land|place insect|use|first?
  - ask: Does using a lantern cost my action? Does a lantern take my turn?
    say: Lanterns are free to use. Drip, jump and twin add to your turn, and a swap changes which action you do.
    at: any turn of yours
    never: >-
      lantern cost|count|take|use action|turn cost|count|take all? !swaplantern !sameturn !get !tool !opponent !same !later,
      lantern cost action|turn use? !swaplantern, lantern+take turn !tool !get !use !sameturn,
      lantern more|another turn give|get|take? !use !keep !later
    does: lantern free use? !space
  lantern-drip:
  - ask: What does the drip lantern do? Which lantern gives an extra drip? When can I use the water lantern? Can the drip lantern move the other drop? Can the drip lantern move the same drop again? Can I use the drip lantern without a water drip action?
    say: Right after a water drip, it gives you another, with either drop, and its insect too.
    at: straight after
    does: >-
      driplantern another|same|different|any|2|both drop move|again|drip|use? !no,
      driplantern again|another|2|more drip|move|drop|step|action|give|get|after? !no !sameturn,
      driplantern insect get|give another|2|again|drip|more?, drip>before>driplantern immediately|use|action|only?,
      2+drip lantern|driplantern another|different|same|any drop use|move?,
      drip|drop again|2|both driplantern sameturn|action|move|step? !no !bottom
    needless: driplantern same drop move|use|again?
    never: >-
      driplantern no+drip action|use?,
      driplantern jump|bird|flutter|anytime after|frog|action|use|during? !swap !swaplantern,
      driplantern>before>drip use|action?, driplantern any turn|action use?,
      driplantern frog|bird|flutter turn|action use? !swap !swaplantern
    must: >-
      driplantern>drip action|first|before|after? !no !again !another !2 !more !drop !insect !swap !swaplantern !before
  lantern-jump:
  - ask: What does the jump lantern do? Which lantern gives an extra jump? When can I use the frog lantern? Do I gain from both lilies with the jump lantern? Can I use the jump lantern without a frog jump action?
    say: Right after a frog jump, it gives you another frog jump. You gain from both lilies.
    at: straight after
    does: >-
      jumplantern again|another|2|more jump|frog action|give|get|after|frog|jump|use? !no !sameturn,
      jumplantern both|2|another lily|insect get|give|insect|lily|jump?,
      jump>before>jumplantern immediately|use|action|only|frog?,
      jumplantern dragonfly take|get|reach|land lily|frog|jump|2? !no !twin,
      jumplantern back lily|jump|frog|same|start|from?,
      jump|frog again|2 jumplantern sameturn|action? !no !anywhere !overjump !dragonfly
    never: >-
      jumplantern no+jump|frog action|use|frog|jump?,
      jumplantern drip|bird|flutter|anytime after|action|use|during? !swap !swaplantern,
      jumplantern>before>jump use|action|frog?, jumplantern any turn|action use?,
      jumplantern anywhere|overjump lily|jump|frog?, jumplantern any lily jump|frog?,
      jumplantern no+jump first|before use?
    must: >-
      jumplantern>jump action|first|after|frog? !no !again !another !2 !more !lily !insect !swap !swaplantern !before !back !dragonfly
  lantern-swap:
  - ask: What does the swap lantern do? What is a swap for? When do I use the swap lantern? Can I do a different action than my tool's, with a lantern? Do I get both actions with the swap lantern? Can I use the swap lantern after my action? Does the swap lantern change the tool's items?
    say: After placing the tool's items and before the action, it lets you do one of the other three actions instead.
    at: items are placed
    never: >-
      swaplantern both|2|more|and action get|use|swap|sameturn? !item !before !after !jumplantern !driplantern,
      action>before>swaplantern use|swap?,
      swaplantern swap|different|another item|tool|insect|plant use? !action !after !before,
      swaplantern>before>item|place|tool use|take|place|item|tool|choose? !action, swaplantern same action again?,
      swaplantern anytime, swap>before>item place|tool?, action>before>swap use?,
      swaplantern more action ontop give|get?
    does: >-
      swaplantern swap|any|instead|choose action|jump|drip|bird|flutter use|tool|than|instead|3|swap|frog|another|any? !same !item,
      lantern swap action use|tool|than|instead?, swaplantern>before>action use|only|item|after|place?,
      swaplantern flutter|jump|drip|bird frog|action? !before !after !jumplantern !driplantern !2 !both !again,
      swaplantern instead action, swaplantern swap+action use|take|choose? !again !2 !same !before !after,
      place item>before>swap|swaplantern choose?
    must: item|place>before>swaplantern use|place|item|tool|before|action|only?
  lantern-twin:
  - ask: What does the twin lantern do? When can I use the twin lantern? Which lantern doubles an insect? Can I twin an insect from a tool, a leaf, the frog or the cascade? Does the twin lantern work on an insect from any source? Can I double a bee that I got from the pond? Must the twin be the same type of insect? Can the twin lantern double a plant?
    say: Right after you gain and place a bee, butterfly or ladybug, from any source, it gives you another of that kind.
    at: straight after
    does: >-
      twin insect tool|leaf|bird|lily|frog|jump|pond|cascade|drip|drop|any|bottom get|use|after|from|double|take|choose|anywhere? !flutter !move !dragonfly !different !loose,
      twin insect use|another|2|double|after|get|immediately|more? !flutter !move !dragonfly !different !plant !loose !any !choose !type,
      double insect lantern|get|tool|leaf|lily|pond|cascade|drip? !flutter !move !dragonfly !magnolia !loose !score !ladybug
    must: >-
      twin same type|insect insect|type|another|get? !2 !again, twin immediately insect|after|use|get|place? !sameturn
    never: >-
      twin+plant use|double|get? !insect, twin double plant use? !insect,
      twin>lantern|leaf item? !use !insect !from !flutter, twin different|choose type|insect insect|get|type|instead?,
      twin insect last|later turn? get|use|from?, twin bee butterfly|ladybug get|give instead|after?,
      twin anytime insect|use?, twin+bee>get+butterfly|ladybug, twin+butterfly>get+bee|ladybug,
      twin+ladybug>get+bee|butterfly, twin plant work|on use? !insect, twin+item+lantern
    may: use twin get insect !plant !dragonfly !flutter !move !again !2 !later
  - ask: Can I twin a dragonfly? Can a lantern double a dragonfly?
    say: A dragonfly can't be doubled. The twin lantern works only on a bee, butterfly or ladybug just gained.
    at: straight after
    flag: Ruling
    never: >-
      twin|double dragonfly small|medium|large|lantern|use|lavender|pond|lily|get|double|after|another|2|frog? !count !magnolia
  - ask: Can I use the twin lantern after a flutter? Does a flutter count as gaining an insect? Can I double an insect that I moved?
    say: A flutter gains nothing, so it can't set off a twin lantern.
    at: straight after
    flag: Ruling
    never: >-
      twin|double flutter|move insect|after|use|lantern|trigger|double|loose|land? !leaf !before,
      flutter count get insect twin|lantern?,
      flutter give|get insect new|another|more? !leaf !before !after !pot !loose
  - ask: Can I twin a loose insect? Can I double an insect that had no space to land?
    say: An insect just gained and left loose counts as placed, and can be doubled.
    at: straight after
    flag: Ruling
    does: >-
      twin|double loose insect|use|lantern|double|no|space|get|go|stay? !flutter !move,
      twin|double insect no space|land use|lantern|land|free|plant?, loose count place twin insect|left?
  tools:
  - ask: How many tools are there? What is on a tool? How many shovels, rakes, trowels and hoes are there?
    say: >-
      There are {{ components.tools.values()|map("length")|sum }} tools, each with two items:
      {% for kind, pile in components.tools.items() %}{{ pile|length }} {{ kind }}{{ "." if loop.last else ", " }}{% endfor %} Which items is our own design.
    at: The pair of items
    does: >-
      there|game|total ={{ components.tools.values()|map("length")|sum }} tool !shovel !rake !trowel !hoe !choose !take !available !space !item !4 !P1..4{% for kind,
      pile in components.tools.items() %},
      there|game|total ={{ pile|length }} {{ kind.removesuffix("s") }} !P1..4{% endfor %} 
  - ask: What can be on a tool? Can a tool show two plants, or two insects?
    say: Each tool shows two items. On the built-in tools one is a plant, and the other a plant, an insect or a lantern.
    flag: Ours
    does: >-
      {{ referee.item_claims(components, true) }}
    never: >-
      {{ referee.item_claims(components, false) }}
  - ask: Does the type of tool matter? Is a shovel different from a rake or a hoe? Do shovels, rakes, trowels or hoes do anything special?
    say: A tool's kind only decides when it comes out. What counts is its two items, and the space that it is on.
    at: An item is
    never: tool type matter, tool different from|than tool !P2..4 !item !shuffle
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
  - ask: How does solo work? What is different in solo? What are the solo rules? Is there a solo mode? Can I play solo?
    say: Set up as for two, and play {{ counted(components.turns, "turn") }}. At each clean-up the rightmost tool left is removed too, and two new ones are drawn.
    at: When you clean up
    flag: Ours
    does: solo there|play|go game? !dummy !tool !bot !opponent !real !turn !round !achievement !club, solo play
  - ask: Which tool is removed in solo? How does clean-up work in solo? How many new tools are drawn in solo? How are tools refilled in solo?
    say: The rightmost of the three remaining tools leaves the game too. Draw two new ones, the first going further right; none after the last turn.
    at: When you clean up
    flag: Ours
    solo: true
    words: discard
    must: solo discard|remove|leave rightmost tool left|cleanup|turnend|after|3|all|more?
    does: >-
      solo 2 new|take|refill tool cleanup|turnend|after|all|new?,
      solo discard|remove tool more|another|cleanup|turnend|after|all|1? !leftmost !choose !take !rightmost,
      solo 2+tool leave|discard|remove|go, solo lose rightmost tool
    never: >-
      solo discard|remove|leave leftmost tool cleanup|turnend|left?, solo choose discard|remove tool cleanup?,
      solo only 1 new|take tool cleanup|new|turnend?, solo keep|stay rightmost tool level|left?
  - ask: How do I set up solo? Which tools are used in solo? How many dragonflies are used in solo?
    say: Set up as for two players, with the {{ components.tool_order[1]|join(", then the ") }}.
    at: When you clean up
    flag: Ours
    solo: true
    does: >-
      {{ referee.tool_claims(components, 1, true) }}, solo setup P2 same?
    never: >-
      {{ referee.tool_claims(components, 1, false) }}
  - ask: How many turns are there in solo? When does the solo game end?
    say: A solo game lasts {{ counted(components.turns, "turn") }}, and nothing is drawn after the last.
    at: When you clean up
    flag: Ours
    solo: true
    does: solo ={{ components.turns }} turn|round only|end|after|last?
    never: >-
      solo take|refill tool last turn after|new?, solo less|more turn|round than|P2..4|game? !tool !club !0..,
      solo less|more than {{ components.turns }} turn|round, solo ormore {{ components.turns + 1 }}.. turn|round last?
  - ask: Are the solo rules official? Is this the published solo game? Is this the real solo game? Is there an automa or a dummy opponent in solo?
    say: We couldn't get the published solo rules, so these are our own, to the same outline. You play alone, for a score.
    at: not able to read
    flag: Ours
    never: solo real same?, solo dummy|bot|opponent, solo dummy|bot|opponent take turn|tool bot|opponent|dummy?
  - ask: What is the 1000 Point Club? How does the campaign work? How do I win solo? What is a good solo score?
    say: Your solo scores add up, with a bonus for each achievement when first met, until they reach {{ campaign.goal if campaign else "the goal" }}. Fewer games is better.
    at: add up from game
    flag: Ours
    does: >-
      club ={{ campaign.goal if campaign else 0 }} reach|score|total|solo|end?,
      club =${{ campaign.goal if campaign else 0 }} reach|total|solo|end? !achievement, less game more|win club|solo?,
      club score place|total solo|game? !achievement, solo score total game|club !achievement, there|have club solo?
    never: more+game more club|solo?
    must: >-
      club end|win|reach|go|get {{ campaign.goal if campaign else 0 }}|${{ campaign.goal if campaign else 0 }} score|solo|total?,
      club for {{ campaign.goal if campaign else 0 }}|${{ campaign.goal if campaign else 0 }} score?
  - ask: What are achievements? How do achievements score? Can I earn an achievement twice? Does an achievement's bonus count in every game?
    say: An achievement is a condition on a finished solo garden. Its bonus is added to the campaign only the first time that you meet it.
    at: add up from game
    flag: Ours
    never: >-
      achievement again|all|each bonus|score|count|get|same|club|solo|meet? !only !first !once,
      achievement again later bonus|score|count|get|same|club|solo|meet? !only !first !once
    does: >-
      achievement only first|once bonus|score|count|get|club|solo|meet?,
      achievement bonus|score club|solo|give? !again !each, solo achievement have|there
