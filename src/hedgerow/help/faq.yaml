# Questions and synonyms for every game. Each game has a file like this beside its pages. All are model-written.
#
# synonyms: a term, and the words and phrases that count as it. They are stemmed, and the longest phrase wins.
# broader: a term, and the terms that it includes.
# vague: terms that count for little, however rare they are.
# pages: a page's file name, and its answers. Jinja fills them in as it does the page.
#   ask    Wordings of the question, each ending in "?". They find the answer, but give no verdict.
#   say    The answer, in two rows of 78 cells if possible.
#   at     Words from the passage to mark.
#   words  More words to find it by.
#   flag   Ruling or Ours.
#   solo   true for an exception, which is given only when the question names the solo game.
#
# An answer's claims give the verdicts. Each of these keys has patterns, with commas between them.
#              Can I?  Do I?  Must I?
#   must       Yes     Yes    Yes
#   does       Yes     Yes
#   may        Yes     Yes    No
#   needless   Yes            No
#   never      No      No     No
#   depends    No verdict, whatever other claims say.
# A pattern lists terms of terms.yaml, in any order. The question must have them all, and nothing else of weight.
#   a|b   either          a>b  a, and later b       a+b  a, and next b       a?  allowed       !a  not allowed
#   3  a count    $3  points    L3  a level    P3  players    3..  3 or more    ..3  3 or fewer
#   =3, =$3       The claim holds for this number, and is false for any other.
#   a>before>b    Also matches "b after a".
synonyms:
  '': >-
    a, an, and, any, are, am, at, be, been, being, was, were, by, can, could, would, should, will, shall, do, does,
    did, doing, for, from, has, have, had, having, how, i, if, in, into, is, it, may, might, me, my, mine,
    of, on, onto, or, s, t, d, m, ve, ll, re, im, ive, that, this, these, those, the, there, to, we, us, our, what,
    which, with, work, you, your, they, them, their, he, she, his, her, so, but, as, about, just, really, actually,
    exactly, please, ok, okay, allow, allowed to, able, possible, permitted, legal, happen, mean, rule, thing,
    then, than, also, too, matter, still, even, ever, some, something, want, wish, like to, say, think, know, tell, explain,
    supposed, true, right now, now, here, hey, hi, um, quick question, question, wondering, sure, kind of a, way,
    go, goes, going, went, make, made, give, gave, use, one of, well, up, though, although, because, whether, per, only,
    while, either, such, very, much, already, does that, myself, let, why,  out, off, down, anything, try, else
  must: >-
    mandatory, compulsory, obligatory, obliged, required to, forced, force, need to, needs to, got to, gotta
  must skip: >-
    optional, skip, decline, refuse, opt out, choose not, decide not, not want, rather not, forgo, forfeit,
    turn down, turn it down, voluntary
  howmany: how many, number of, how big, how large
  score: how much, how many points, point, pt, pts, vp, vps, victory point, worth, value, earn, pay
  not: no, none, never, cannot, nothing, without, unable, neither, zero
  solo: >-
    solitaire, single player, singleplayer, one player game, 1 player, 1p, play solo, by myself, on my own, play alone, playing alone, 1 player game,
    playing by myself, solo mode, solo game, solo variant
  opponent: >-
    other player, another player, rival, someone else, somebody else, anyone else, everyone else, others player,
    other people, friend, wife, husband, partner, the others can
  everyone: everybody, each player, all players, every player, per player, each person, all of us
  nobody: no one, noone, no player, none of us, neither of us
  someone: somebody, anyone, anybody
  player: people, person
  tie: tiebreak, tiebreaker, tie break, tie breaker, same score, same points, equal points, equal score, a draw, we draw, we drew, level on points, same number of points, same total
  win: winner, won, victory
  end: finish, game over, is over, it over, game is over, ending, endgame, conclude, stop
  start: begin, beginning, initial, opening, outset
  setup: set up, prepare
  firstplayer: >-
    first player, start player, starting player, go first, goes first, went first, who starts, who begins,
    plays first, first turn order
  last: final
  choose: pick, select, choice, decide, chose, chosen
  take: took, taken, grab, collect
  place: put, lay, laid, placement, position
  move: relocate, shift, reposition, rearrange, slide, move around, shuffle around
  see: look, peek, view, check, inspect, seen, browse, visible, look through
  secret: hidden, hide, private, unseen
  empty: run out, ran out, runs dry, exhausted, depleted, gone, vacant, unfilled, blank
  limit: max, maximum, cap, at most, unlimited
  same: identical, duplicate, alike
  different: distinct, unique, differ, difference
  all: every, each
  two: '2, both, 2p'
  three: 3, 3p, third, 3rd
  four: 4, 4p, fourth, 4th
  five: 5, 5p, fifth, 5th
  six: '6'
  seven: '7'
  nine: '9'
  one: '1'
  first: 1st
  second: 2nd
  several: multiple, at the same time, more than one, more than 1
  twice: two times, more than once, again, second time, reuse, multiple times
  immediately: at once, right away, straight away, instantly, straightaway, right after, straight after
  neighbour: adjacent, adjacency, next to, beside, touch, orthogonal, orthogonally, bordering, next to each other, touch each other, side by side, alongside, around it, surrounding
  diagonal: diagonally, corner to corner, kitty corner, corner neighbour
  type: kind, sort
  space: spot, square, cell, room
  need: require, requirement, prerequisite, condition
  keep: kept, save, hold on to, retain
  faceup: face up
  facedown: face down
  instead: rather than, in place of
  count: counted, include, apply, contribute
  itself: themselves, on its own, on their own, by itself
  get: got, receive, obtain, acquire, gain
  total: in all, altogether
  strategy: tactics, best strategy, best move
  anytime: whenever, any time, at will
  official: a ruling, house rule
  negative: minus, below zero, less than zero, penalty, lose points, subtract, deduct
  extra: additional, further
  left: remaining, remain, leftover, left over
  clockwise: anticlockwise, counterclockwise, direction
  bot: computer, ai, cpu, robot, computer player, computer opponent
  difficulty: easy, easier, hard, harder, weaker, stronger, too good, skill
  speed: fast, faster, slow, slower, hurry, pace, quicker
  undo: misclick, oops, revert, rewind, by mistake, by accident, accidentally, ctrl z
  hint: tip, advice, suggest, suggestion, clue
  quit: exit, close the window, close the terminal, close the app, close the game, get out, abandon, resign
  resume: continue, carry on, load, reload, reopen, restore, pick up where
  program: app, application, software, hedgerow
  scorepad: score pad, score sheet, scoresheet, scorekeeper, calculator, scorer
  real: physical, cardboard, tabletop, real board game, actual game, real life
  history: stats, statistics, leaderboard
  earlier: yesterday, last night, last week, old, past, previous
  garbled: weird, glitchy, messed up, mangled, gibberish, unreadable, look broken, look wrong
  key: button, shortcut, hotkey, controls, press
  online: internet, network, remote, remotely, lan, wifi
  turn: my go, your go, their go, one go, each go, a go, next go
  current: so far, at the moment, currently
  current score: score right now, score now, points right now, points now
  enter: type in, key in, input
  aim: point of the game, point of this game, goal of the game, object of the game, objective of the game, the idea
  restart: start over, start again, begin again, from scratch
  bad: rubbish, useless, terrible, awful, worthless, hate, dislike, not like
  change: change my mind
  symbol: icon, sign
  colourblind: colour blind, hard to see, hard to read, hard to tell apart
  breakdown: break down, itemised, itemized
  another turn: another go, extra go
  opponent turn: someone elses go, someone else s go, someone elses turn
  remove: disappear, vanish, go away
broader:
  score: count
  two: second
vague: get, game, need, play, other, another, where, when, after
pages:
  strategy:
  - ask: What is a good strategy? How do I get better?
    say: The strategy page has advice, each piece with the points that it was measured to be worth.
    at: points a game
  keys:
  - ask: How do I undo a move? How do I undo my last move or turn? What if I made a mistake or pressed the wrong key? How do I redo? Can I take back a move? Can I take it back? Can I undo? Can I go back a turn?
    say: Press u to undo and r to redo. Once something hidden has been seen it is a take-back, and the table must agree.
    at: Undo is free
    does: undo move|last?
  - ask: What counts as a take-back? Why must the table agree to my undo? What does aided mean?
    say: Undoing past something hidden that was seen is a take-back, which the table must agree to. A take-back or a tip marks your score as aided.
    at: Undo is free
  - ask: How do I quit? How do I save the game? How do I pause or leave a game? Is the game saved automatically? Can I stop now and finish later? Do I lose my game if I quit? Do I need to save?
    say: Press q to quit. A game is saved after every move, and the menu offers to continue it.
    at: Quit.
    does: later automatic game, end later, quit later
    never: lose quit
  - ask: How do I resume a saved game? How do I get back to an earlier, unfinished game?
    say: Choose Continue in the menu, or run hedgerow resume, for your latest unfinished game. Saved games, in the menu, lists them all.
    at: Quit.
  - ask: How do I delete a saved game?
    say: Open Saved games in the menu, choose the game and press d. Its result stays in the history.
  - ask: Where are saved games stored? Which folder has the save files and settings?
    say: On Linux, saves are in ~/.local/share/hedgerow and settings in ~/.config/hedgerow. Set HEDGEROW_HOME to keep both in another folder.
  - ask: How do I start a new game? How do I restart? How do I get a rematch?
    say: Escape opens the game's menu, which leads to the main one, where new games begin. After a game, n starts a rematch. In a puzzle, z starts again.
    at: Step back
  - ask: How do I get a hint or a tip? What should I do next?
    say: Press t, for a hint in a puzzle or a tip in a game whose table allows them.
    at: A tip from
  - ask: What does a hint cost? How do I turn tips off?
    say: A tip costs no points, but marks your score as aided, and set-up can forbid tips. In a puzzle, hints cost stars.
    at: A tip from
  - ask: What are the controls? Which key does what? How do I move the cursor? How do I confirm a move? Can I use the mouse?
    say: Arrows move the cursor, Enter chooses and Escape steps back, or use the mouse. The bottom row always shows the keys for your step.
    at: The bottom row
    does: mouse
  - ask: How do I see another player's board? How do I look at an opponent's board? How do I switch the view to a bot's board?
    say: Press v to look at the next player's board.
    at: Look at the next
  - ask: How do I see the log? What did the bot just do? How do I see what the bot did? What was the last move?
    say: Press g for the log of every move.
    at: The log of
  - ask: How do I play against a bot? How do I play with two or three bots? How do I change a bot's difficulty? What are the bot levels? Which bot is the easiest, and which the hardest?
    say: Choose each seat's bot when you set up a game. From weakest to strongest they are random, beginner, greedy, skilled and expert.
  - ask: Do the bots cheat? Can a bot see hidden things?
    say: A bot sees only what a person in its seat would.
    never: bot cheat, bot see secret
  - ask: How do I speed up the bots? How do I turn off animations? Can I skip a bot's turn?
    say: Space or Enter hurries a bot through its turn. Settings, in the menu, has the bots' pace, and can turn motion off.
    at: Hurry a bot
    may: bot turn !opponent
  - ask: Can I play online? Can I play by chat or email? How do I play someone on another machine? How do I send my turn? Where do I paste a code?
    say: By codes, with no server. Make their seat "person, away" at set-up, send the code after each turn, and paste the reply into the menu.
    at: make their seat
    does: online
  - ask: How do I play with other people? How do I play against a friend on one computer or laptop? How do I add a player? How do I enter or change a name?
    say: Name each of them at set-up, and take turns at one keyboard. For someone on another machine, choose "person, away".
  - ask: What is the score pad? How do I score a game played with the real box? How do I enter a board to be scored? How do I correct an entry on the score pad? Can the program add up our scores?
    say: Choose Score pad in the menu, or run hedgerow pad GAME. Type in each board and it adds up the scores; the arrows go back to any entry.
    does: program place score
  - ask: How do I see my current score? Who is winning so far? How do I hide or turn off the running scores and previews?
    say: Everyone's score so far is on the screen as you play, unless running scores were hidden at set-up.
  - ask: Where is the history of finished games? How do I see my past games? How do I see my statistics or high scores?
    say: Press y in the menu, or run hedgerow history, for every finished game and how each player has done.
  - ask: How do I rename or merge players in the history? How do I delete a result? How do I import the history from another computer?
    say: In History, d deletes a result and i imports another folder's. Among its players, r renames one, or merges two. hedgerow history --help gives the commands.
  - ask: How do I review a game? Where did I go wrong?
    say: Once the game is over, press w for the review, which gives up to three takeaways, each with the better move and where the points went.
  - ask: How do I save a picture of the boards?
    say: Press p once the game is over, or run hedgerow picture SAVE FILE.png.
  - ask: How do I change the theme? Is there a light or dark mode? How do I play if I am colour-blind?
    say: Settings, in the menu, has dark and light themes. Every colour also has its letter, and NO_COLOR turns colour off.
  - ask: What if the screen or its symbols are garbled? What size must the terminal be? Does it work with a screen reader?
    say: Hedgerow needs 80x24. Start it with --ascii if characters look wrong, or with --plain to play by lines of text. Ctrl-L redraws.
  - ask: How do I learn to play? Where is the tutorial?
    say: Choose Learn to play in the menu for a guided first game. At any table, ? explains the thing under the cursor.
    at: Help on the thing
  - ask: What is a puzzle? How do I play the daily puzzle?
    say: A puzzle asks for the best score in a few turns. Choose Solo and puzzles in the menu, or run hedgerow puzzle GAME --daily.
  - ask: What is the daily deal? What is par?
    say: One solo game a day, the same for everybody. Par is the expert's score on it, and your first unaided try counts. Choose it in the main menu, or run hedgerow play GAME --daily.
  - ask: How do I see a puzzle's solution? How do I win stars in a puzzle?
    say: Reach the target unaided for three stars. Hints (t) and the solution (v) cost stars; undoing and starting again (z) are free.
    at: See the solution
  - ask: How do I get a breakdown of the final score?
    say: Once the game is over, press s for the scores line by line, with the working of each.
  rulings:
  - ask: Which rules are house rules, and which are official? What is a ruling?
    say: A ruling is our decision where the published rules are silent or unclear. Each is marked, and this page lists them.
