# The words of yes-or-no questions, for every game. Each game has a file like this beside its pages. Model-written.
#
# Each line gives a term, or a run of terms, and the phrases that stand for it. Phrases leave out THE's words, need
# no plurals or tenses, and the longest wins. A word that is nowhere here leaves its question without a verdict.
#   grammar  What gives a question its mood and sign. Words under '' mean nothing. UN negates only the next term.
#   light    Terms that a claim may require, but that never change an answer.
#   things   Terms that the claim, or its answer's own words, must mention.
#   minor    The same, except that a close claim may pass over one.
#   pivots   Terms that often turn an answer round, so the claim itself must mention them. So must it a number.
#   implied  A term, and those beside which it goes without saying.
#   kinds    A term, and those that it includes. `named` includes all that the components name, such as awards.
grammar:
  THE: a, an, the, my, your, our, their, his, her, its, ur, some
  '': >-
    to, of, at, in, into, by, as, so, just, really, actually, still, even, ever, also, too, please, pls, plz, hey,
    hi, um, uh, hang on, hold on, quick question, quick, question, lol, btw, tho, mate, dude, guys, bro, well, now,
    right now, here, thing, stuff, something, anything, at all, want, wanna, if i want, if i like, if i want to,
    if you want, if we want, if i wish, if i feel like it, like, be, been, being, them, those, these, this, that,
    me, us, mine, myself, already, simply, literally, basically, technically, totally, completely, anyway, anyways,
    rule, by rule, normally, normal, usually, usual, regular, ordinary, standard, plain, as usual, as normal,
    kinda, about, out, up, down, off, sure, exactly, always, happen, mean, way, somewhere, such, very, much,
    whatever, else, yet, etc, honestly, seriously, yo, oi, hmm, oh, ah, nah, yeah, yes, correct, think, thought,
    reckon, say, said, try, nice, pretty, around, along, involved, directly, straight up, properly, or not, or no,
    or what, or nah, in general, generally, real quick, ok so, okay so, thx, thanks, again then, someone say,
    sitting, lying, stuck with, certain, particular, specific, information, info, away, multiplayer, multi player,
    in multiplayer, multiplayer game, often, currently, obviously, somehow, maybe, perhaps, ultimately,
    essentially, effectively, physically, personally, nearly, alright so, ok but, sorry, help, random question,
    dumb question, remind me, for sure, for real, fr, rn, atm, lmao, ugh, omg, wtf, damn, bloody, freaking, stupid,
    lot, bit, sort of, kind of just, at that point, in that case, these days, tonight, today, whatsoever, himself,
    herself, yourself, ourselves, him, one of, ones, ya, ye, yep, innit, eh, huh, man, pal, folks, fully,
    successfully, freely, happily, actual, basic, base, main, current, original, corresponding, appropriate,
    respective, such as, eg, ie, situation, case, phase, part, part of, process, gonna, going to, go ahead and,
    manage, decide to, choose to, opt to, plan to, would like, prefer, fancy, like to, feel like, happen to,
    bother, through, forever and ever, do tell, already there, to stall, nice and, whatever i want, u know,
    somethin, abt, coz, end up, additionally, alternatively, apparently, certainly, clearly, definitely, easily,
    entirely, especially, eventually, exact, fair, fairly, finally, frankly, genuinely, hopefully, ideally, indeed,
    likewise, merely, naturally, necessarily, otherwise, particularly, possibly, potentially, presumably, probably,
    purely, quite, rather, realistically, seemingly, sometimes, specifically, strictly, supposedly, surely,
    theoretically, therefore, thus, truly, typically, meanwhile, however, guess, assume, suppose, wonder,
    wondering, curious, remember, recall, believe, reckons, heard, insist, swear, mum, dad, brother, sister, buddy,
    lads, gang, rulebook, according to, rules say, book, manual, legit, lil, wee, sorta, ish, fact, in fact,
    for example, lets say, imagine, ok then, involve, due, proper, hell, sake, reason to, whatever it is
  ',': ','
  I: i, we, you, u, it, they, he, she, im, ive, id, youre, youve, theyre, weve, ill
  CAN: >-
    can, could, may, might, cn, allow, able, possible, permitted, legal, legally, ok, okay, fine, alright, get to, let,
    free to, valid, an option, option, cool
  DO: do, does, did, is, are, am, was, were, will, would, shall, r, dose, doing, done, thats
  DO there: theres
  MUST: >-
    must, have to, has to, had to, hafta, gotta, got to, have got to, need to, need be, required to, mandatory, compulsory, obligatory,
    obliged, obligated, force, necessary, supposed to, meant to, should
  NOT: not, never
  CAN DENY: illegal, forbidden, banned, impossible, against rule, prohibited, disallowed, off limits
  SKIP: >-
    skip, optional, decline, refuse, opt out, choose not, choose to not, decide not, just not, rather not, forgo,
    turn down, turn it down, voluntary, pass on, pass up, say no, not bother, get away with not, avoid, ok not to,
    okay not to, allow not to, allow to not, ok to not, fine not to, possible not to, legal not to, free not to,
    option not to
  IF: >-
    if, when, whenever, once i, once you, once we, once it, once they, once someone, once ive, because, cos, cuz, since,
    though, although, but, while, which, where, as long as, so long as, provided, whether, given
  THEN: then, and then
  TRUE: >-
    is it true, is that true, is it right, is that right, is it correct, is that correct, am i right,
    true or false, true, is it the case, is it case, to confirm, just checking, just to check, confirm,
    is not it true, is not that right, is not it case, am i correct, would i be right, am i right in thinking,
    is it right to say
  WHAT: what, whats, how, hows, why, who, whos, whose, wheres, explain
  WHAT IF: when do, when does, when can, when is, when are, where do, where does, where can, where is, where are
  DENY matter: irrelevant
  score 0: worthless, score nothing, worth nothing, no points, count for nothing, worth nada, nothing for
  '0': zero
  '1': one
  '2': two, second, 2nd
  '3': three, third, 3rd
  '4': four, fourth, 4th
  '5': five, fifth, 5th
  '6': six, sixth, 6th
  '7': seven, seventh, 7th
  '8': eight, eighth, 8th
  '9': nine, ninth, 9th
  '10': ten, tenth, 10th
  '11': eleven
  '12': twelve
  '15': fifteen, 15th
  '16': sixteen
  '20': twenty
  '30': thirty
  '60': sixty
  '1000': thousand
  morethan: more than
  lessthan: less than, fewer than
  only 1: just one, just 1
  only 2: just two, just 2
  only 3: just three, just 3
  points: point, pt, vp, victory point
  immediately after: straight after, right after, directly after
  '2 win': two winners, joint winners, joint win
  end immediately: it over
  THAT I: that i, that you, that we
  THAT: >-
    that is, that do, that does, that has, that have, that are, that can, that did, that was, that were, that will,
    that would, which is, which are
  THAT NOT: thats not
  NEED: need, require, have to have, need to have, must have, gotta have, got to have
  IF immediately: as soon as
  beside: nxt to, nex to
  opponent: each others
  remove game: out of game
  first turn: turn one, turn 1
  UN: non
light:
  get: >-
    get, got, gain, receive, earn, obtain, collect, gotten, end up with, pocket, bag, net me, awarded,
    get given
  give: give, gave, grant, bring, provide, come with
  place: >-
    place, put, lay, laid, placement, add, stick, plonk, pop, slap, position, plop, set down, stick down, plunk,
    plonk down, park, whack, bung, shove, deploy
  go: go, goes, went, come, came, enter, travel, head, belong
  use: use, activate, spend, spent, fire, cash in, employ
  have: have, has, had, contain, include, possess
  make: make, made, form
  'on': on, onto, upon
  for: for, toward, towards
  from: from, out of, off of
  with: with, alongside
  and: and, plus, as well as, as well, together
  or: or
  there: there
  any: any, whichever, either, any old
  each: each, per, apiece, ea, each time
  game: game, box
  turn: turn
  player: player, people, person, p, of us, ppl, handed
  someone: someone, somebody, anyone, anybody
  atend: >-
    at end, in end, at end of game, at game end, end game, endgame, final scoring, at scoring, when scoring,
    before game end, by end of game, by end
  total: total, in all, altogether, overall, combined
  new: new, fresh, newly
  during: during, as i go, as we go, as you go, as we play, along way
  time: time
  own: own
minor:
  stay: >-
    stay, remain, stay put, sit still, stick around, sit there, persist, last forever, permanent, permanently, fixed
  hold: hold, held
  start: start, begin, beginning, initial, opening, kick off with, starter, outset
  setup: setup, set up, at start, at beginning, at start of game, before game, start of game
  space: space, spot, square, cell, room
  another: another, other, others
  left: left, remaining, leftover, left over
  right: right
  everyone: everyone, everybody, each player, all player, every player, all of us, we all, each person
  trigger: trigger, set off, cause, kick off, initiate, signal
  round: round
  number: number, amount, many
  order: order, sequence
  bonus: bonus, reward, perk, benefit, advantage
  fill: fill, complete, fill up, fill in, fill out, max out
  free: free
  available: available
  work: work, function, operate
  real: real, official, published, physical, printed
  bad: >-
    bad, rubbish, useless, terrible, awful, hate, crap, junk, suck, dont like, do not like, not like, not want,
    do not want, dislike, unwanted, no good, no use to me, terrible, worse
  purpose: on purpose, deliberately, voluntarily, by choice, intentionally, for fun
  program: program, app, hedgerow
  leave: leave
  previous: previous, previously, earlier, old, former, prior
  good: good
  choose: choose, pick, select, choice, decide, chose, chosen, up to me, your choice, own choice
  rating: rating, rank, title
things:
  score: score, worth, pay, value, positive, net
  count: count, apply, contribute, qualify, considered, treat, class as
  see: >-
    see, look, peek, view, check, inspect, seen, look through, know, browse, flick through, dig, search, peak,
    glance, sneak, spy, examine, read, riffle, flip through, go through, leaf through
  show: show, shown, reveal, tell, announce
  win: win, winner, won, victory, beat
  random: random, randomly, draw lots
  shuffle: shuffle, reshuffle
  most: most, highest score, highest total
  keep: >-
    keep, kept, retain, hang on to, hold on to, hold onto, carry, carry over, hoard, stockpile, hang onto, store,
    stash
  colour: color, colored
  type: type, kind, sort
  action: action, act
  top: top
  firstplayer: first player, start player, starting player, go first, goes first, went first
  take: take, took, taken, grab, nab, snag, pick up, claim
  separately: separately, separate
  youngest: youngest, oldest, age
  next: next
pivots:
  matter: >-
    matter, affect, important, care, make difference, relevant, depend, depend on, based on, determine, dictate,
    rely on, decided by
  'no': no, without, none, nothing, neither, nor, lacking, nowhere
  nobody: nobody, no one, noone, no player, none of us
  only: only, solely
  before: before, prior to, ahead of, beforehand, earlier than
  after: after, afterwards, following, followed, once placed, afterward, post
  first: first, 1st
  last: last, final
  later: >-
    later, next turn, later turn, future turn, wait until, wait till, wait to, delay, save, bank, postpone,
    hold off, later on, some other turn, another time, in future, future, wait, subsequent, subsequently
  immediately: >-
    immediately, at once, right away, straight away, instantly, straightaway, on spot, there and then, asap,
    instant, moment, simultaneous, simultaneously, at same time, right then, on the spot, right off, there then,
    that instant, on spot, without delay, straight off
  sameturn: >-
    same turn, one turn, single turn, 1 turn, turn i get, turn i got, turn you get, turn i gain, turn i take,
    this turn, same action, single action, same flutter, in same go, one round, same round
  anytime: >-
    anytime, any time, whenever i want, whenever i like, at will, at any point, mid turn, mid game, midgame,
    between turns, any point, halfway through, in middle of turn, middle of turn, partway through
  again: >-
    again, twice, two times, 2 times, more than once, second time, reuse, multiple times, reusable, repeat, 2x,
    over again, over and over, repeatedly, second go, re use, reused, used again, 2nd time, third time, double up
  once: once, one time, single use, one use, one off, one shot
  same: same, identical, duplicate, alike, equal, matching set, similar, equally
  different: different, distinct, unique, differ, diff, mixed, mix, unlike, uneven, unequal, varied
  all: all, every, whole, entire, everything, every time
  both: both
  several: several, multiple, more than one, more than 1, lots of, bunch of, group, in groups, company
  more: more, extra, additional, further, better
  less: less, fewer, fewest, lowest score, least
  ormore: or more, at least, or higher, and up, or above, and above, minimum, or better, or over
  orless: or less, up to, or fewer, at most, or lower, or under
  limit: limit, max, maximum, cap, capped, limited, restriction, restricted, upper limit, ceiling, finite
  unlimited: >-
    unlimited, as many, infinite, no limit, endless, as i want, as i like, limitless, any number, however many,
    as often, as high as, as tall as, as big as
  enough: enough, suffice, sufficient, good enough
  instead: instead, rather than, in place of, other than
  unless: unless, except, until, till, til, apart from, aside from, besides, barring, excluding
  than: than
  anywhere: anywhere, wherever, where i want, where i like, wherever i want, wherever i like
  itself: >-
    by itself, on own, by themselves, themselves, itself, by default, inherently, on its own, by own, standalone,
    just for being
  opponent: >-
    opponent, other player, another player, rival, someone else, somebody else, anyone else, everyone else,
    other people, friend, wife, husband, someone elses, others can, theirs, opp, enemy, other guy,
    other person, other folks
  solo: >-
    solo, solitaire, single player, singleplayer, by myself, play alone, solo mode, 1 player game, one player game,
    playing myself, solo game, solo play, solo variant, soloing, one player mode, lone player, playing alone
  end: >-
    end, finish, game over, is over, game is over, stop, ending, conclude, wrap up, terminate, call it
  turnend: end of turn, at end of turn, turn end, end of round, end turn
  early: early
  tie: >-
    tie, tied, same score, same points, equal points, equal score, level on points, dead heat, drawn game,
    points are equal, scores are equal, points are tied, tied on points, tie on points, scores are tied,
    scores are level, same total, points are same
  tiebreak: tiebreak, tiebreaker, tie break, tie breaker, break tie, tie broken, tie is broken, tie are broken
  negative: >-
    negative, minus, below zero, below 0, less than zero, penalty, penalise, penalize, lose point, subtract,
    deduct, cost point, count against, hurt, punish, cost me point, lose me point, dock, lose any point,
    lose me points, minus point, negative point, take away point, take points off, lose anything, go negative,
    in red, lose out on points, penalised, penalized, lose marks, harm, deduction, neg
  lose: >-
    lose, lost, forfeit, give up, disappear, vanish, go away, waste, expire, lose out, go to waste, get lost
  cost: cost, use up, take up, waste turn, pay anything, pay to, have to pay
  move: >-
    move, relocate, shift, reposition, rotate, shuffle along, budge, transfer, nudge, reassign, somewhere else,
    elsewhere
  swap: >-
    swap, switch, exchange, change, alter, change mind about, substitute, sub, switch up, switch out, swap out,
    trade in
  steal: steal, trade, nick, rob, pinch, swipe, thieve, pass card to, gift
  remove: remove, take out, taken out, leave out, left out, set aside, put away, back in box
  back: back, return, backwards, backward
  pass: pass, skip turn, do nothing, sit out, skip whole turn, pass turn, miss turn
  empty: >-
    empty, run out, ran out, run dry, exhausted, depleted, gone, vacant, unfilled, blank, used up, none left, dry, run low, all gone, bare, deplete, exhaust
  full: full, filled, completed, finished
  secret: >-
    secret, hidden, hide, private, unseen, secretly, keep quiet, private info, conceal, concealed, under wraps
  public: public, open information, open info, in open, open to all, open knowledge, common knowledge, known
  faceup: face up, faceup
  facedown: face down, facedown
  beside: >-
    beside, next to, adjacent, adjacency, touch, neighbor, neighboring, orthogonal, orthogonally, border,
    side by side, surrounding, connect, adjoining, nextto, share side, share edge, adj,
    neighbors with, abut, contiguous, joined, join, linked, attached to, right next to, up against
  diagonal: diagonal, diagonally, diag, corner to corner, kitty corner
  eachother: each other, one another
  ignore: ignore, bypass, regardless, disregard, override
  automatic: automatically, automatic, auto
  block: block, prevent
  bot: bot, computer, ai, cpu, robot
  undo: undo, take back move, take it back, take move back, go back turn, cancel, reverse
  quit: quit, exit, close window, close terminal
  online: online, network, internet, by chat, by email
  mouse: mouse
  cheat: cheat
implied:
  count: score
  trigger: end
  automatic: end
  keep: later
  hold: later, hand
kinds: {}
