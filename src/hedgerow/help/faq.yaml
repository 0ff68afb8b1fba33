# Questions and synonyms for every game. Each game has a file like this beside its pages. All are model-written.
#
# synonyms: a term, and the words and phrases that count as it. They are stemmed, and the longest phrase wins.
# broader: a term, and the terms that it includes.
# pages: a page's file name, and its answers. Jinja fills them in as it does the page.
#   ask, yes, no  Wordings of the question, each ending in "?": open ones, and those answered Yes and No.
#   say           The answer, in two rows of 78 cells if possible.
#   at            Words from the passage to mark.
#   words         More words to find it by.
#   flag          Ruling or Ours.
#   solo          true for an exception, which is given only when the question names the solo game.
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
    while, either, such, very, much, already, does that, myself, let, why,  out, off, down, anything, try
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
    other people, friend, wife, husband, partner, each other, the others can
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
  move: relocate, shift, reposition, rearrange, slide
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
  neighbour: adjacent, adjacency, next to, beside, touch, orthogonal, orthogonally, bordering, side by side, alongside, around it, surrounding
  diagonal: diagonally, corner to corner, kitty corner, corners, corner neighbour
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
broader:
  score: count
  two: second
pages:
  keys:
  - ask: How do I undo a move?
    yes: Can I take back a move? Can I undo?
    say: Press u to undo and r to redo. Once something hidden has been seen it is a take-back, and the table must agree.
    at: Undo is free
    flag: Ours
  - ask: How do I quit? How do I save the game and resume later?
    say: Press q to quit. A game is saved after every move, and the menu offers to continue it.
    at: Quit.
  - ask: How do I get a hint or a tip? What is a good strategy?
    say: Press t, for a hint in a puzzle or a tip in a game whose table allows them.
    at: A tip from
  rulings:
  - ask: Which rules are house rules, and which are official? What is a ruling?
    say: A ruling is our decision where the published rules are silent or unclear. Each is marked, and this page lists them.
