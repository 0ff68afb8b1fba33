# The words of yes-or-no questions, for every game. Each game has a file like this beside its pages. Model-written.
#
# Each line gives a term, or a run of terms, and the phrases that stand for it. Phrases leave out THE's words, need
# no plurals or tenses, and the longest wins. A close claim may pass over one word that is nowhere here, and the
# answer then says so. Any more leave the question without a verdict.
#   idioms   Regular expressions and what replaces them, in order, for what no list of phrases can say.
#   grammar  What gives a question its mood and sign. Words under '' mean nothing. UN negates only the next term.
#   readings Like idioms, but for the terms, with spaces between: a term's sense by those around it.
#   light    Terms that a claim may require, but that never change an answer.
#   things   Terms that the claim, or its answer's own words, must mention.
#   minor    The same, except that a close claim may pass over one, and a closer claim more.
#   pivots   Terms that often turn an answer round, so the claim itself must mention them. So must it a number.
#   implied  A term, and those beside which it goes without saying.
#   kinds    A term, and those that it includes. `named` includes all that the components name, such as awards.
#   backwards  A rule that runs one way, and patterns as in faq.yaml for its reverse, which no claim may affirm.
idioms:
  # Someone at the table is an opponent of the asker's, or else just the player in question.
  ? >-
    \b(my|our|his|her|the)
    (?:(?:little|big|other) )?(husband|wife|partner|friend|mate|brother|sister|mum|mom|dad|son|daughter|kid|child|children|gran|grandma|grandad|grandpa|nan|uncle|aunt|cousin|niece|nephew|[bg]f|(boy|girl)friend|(room|flat)mate)(?=s?\b)
  : \1 relative
  \b(my|our|his|her|the) relative['’]s\b|\b(my|his|her) relatives\b: an opponents
  \b(to|on|from|with|in|into|of|as|than|show|give|block|stop) \w+ relatives?\b: \1 an opponent
  \b\w+ relatives? (say|said|think|reckon|claim|insist|believe|swear)s?( that)?\b: ''
  \b\w+ relatives?\b(?=.*\b(my|me|mine|i)\b): an opponent
  \b\w+ relatives?\b: he
  \b(s?he|they)\b(.* (into|in|on|from|see|at)) my (garden|village|hand|turn|go)\b: \1\2 opponents \4
  # Contractions and spellings.
  "['’`]s\\b|['’`]": ''
  \b(cant|cannot)\b: can not
  \b(do|does|did|is|are|was|have|has|would|should|could|must|need)nt\b: \1 not
  \bwont\b: will not
  \b(it|that|he|she|they|you)(ll|d)\b(?<!shell)(?<!hell)(?<!shed): \1 will
  \bw/o\b: without
  (?<=\w{3})our: or
  # Who says so, and tags at either end.
  \b(my|our) \w+( in law)? (say|said|think|reckon|claim|insist|believe|swear)s?( that)?\b: ''
  \b(is (it|that)|be|its) all right\b: \1 ok
  (?<!the )(?<!far )(?<!slide )(?<!move )(?<!to )(?<!and )(?<!or )\b((is s?he )?right|yes|yeah|no|correct|then)\W*$: '?'
  ^wait\b(?! (to|until|till)): ''
  (?<=not )(.*) (do|does|is|are|can) (they|it|i|you|we)\W*$: \1?
  \bnot (just|only) .*: ''
  \b(and|but) (do )?not\b: without
  # "Go" and "one" as nouns.
  \b(my|your|their|opponents?|elses?|a|one|each|every|per|first|last|next|same|extra|more|another|whole|second|final|\d+th) go\b: \1 turn
  \b(number of|\d+|fifteen|equal) goe?s\b: \1 turn
  \b(the|a|an|if|that|this|another|which|new|old|any|other|up|top|large|big|small|medium|little|red|yellow|blue|purple|pink|next|first|last|normal|bad|rubbish|better|different|same|empty) one\b(?!\W*player): \1
  # Numbers.
  (?<![\w-])-(?=\d): 'minus '
  (?<=\d)\+: ' or more'
  (?<=\d)(?=p\b|pts?\b|vp)|(?<=lvl)(?=\d): ' '
  \btakes? (?:off (\d+)|(\d+) (?:points? )?off): minus \1\2
  \bup to (?=(a|an|the|another|level|my) ?\b): 'to '
  # Verbs in two parts.
  \b(take|leave|taken) ((\w+ ){1,4})out\b: remove \2
  \b(throw|chuck|toss|give|put|turn|pick) ((\w+ ){1,3})((?<!straight )(?<!right )away|back|over)\b(?! (a|an|the|my|another)\b): \1 \4 \2
  \b(swap|switch|move|shuffle|shift) ((\w+ ){1,4})round\b(?<!each round)(?<!every round)(?<!first round)(?<!last round): \1 \2
  # Words with two senses.
  \bstop (?=(me|you|my|it|us|a) \w): 'block '
  \bonce (?=(the|a|an|my|both|all|either|everyone|its|theyre|there)\b(?! (game|turn|round)\W*$)(?! (game|turn|round) (only|or|each)\b)): 'when '
  \bend the game: finish
  \bin(to)? the red\b(?! (holly|flower|rose|lilac|petunia|column)): negative
  \ba draw\b: a tie
  \b(row|level) of\b: \1 with
  \b(starts?|begins?) off (the|a)\b: \1 without
  \b(play\w*( \w+)?|game) on (my|your) own\b: \1 solo
  # Set phrases, comparisons with other games, and motives.
  \b(is|was) it over\b: \1 it end immediately
  (?<!\bi)(?<!feel)(?<!not)(?<!you)(?<!\bwe)(?<!would)(?<!look)(?<!\bid),? (kinda |just |a bit |sort of )?(unlike|like in|like (?=(the |a )?(azul|cascadia|carcassonne|kingdomino|wingspan|catan|splendor|patchwork|sagrada|uno|scrabble|chess|dominoe?s)\b))\b[^,]*$: ''
  \bw (?=\d|[a-z]{2}): 'with '
  \b(\w+ (turns|goes|rounds|times)|twice) (in a row|running)\b: on consecutive turns
  \b(just )?so (that )?(my|the|an|they|he|she|nobody|no one|others|opponents?) [^,]*\b(not|never) (have|get|take|use|grab)\b[^,]*: to block an opponent
  \bstop (?=(\w+ ){1,2}from): 'block '
  \bwho (ends|finishes) the game\b: who triggers the end
  \bturn (?=(\w+ ){1,3}into\b): 'convert '
  ' (that |which )?i (can ?not|do not) (use|play|place|want|need)\b(?= (just )?to )': ''
  \b(is|are) (\w+) the (most|max|maximum)\b(.*) (i|you|we) can\b: \1 \2 the limit\4
  \b(i (look at|see|check|view)) my hand\b: \1 my own hand
  \b(all|every|always)\b(.*) positive\b: \2 never negative
grammar:
  THE: a, an, the, my, your, our, their, his, her, its, ur, some
  '': >-
    to, of, at, in, into, by, as, so, just, really, actually, still, even, ever, also, too, please, pls, plz, hey, hi,
    um, uh, hang on, hold on, quick question, quick, question, lol, btw, tho, mate, dude, guys, bro, well, now, right
    now, here, thing, stuff, something, anything, at all, want, wanna, if i want, if i like, if i want to, if you
    want, if we want, if i wish, if i feel like it, like, be, been, being, them, those, these, this, that, me, us,
    mine, myself, already, simply, literally, basically, technically, totally, completely, anyway, anyways, rule, by
    rule, normally, normal, usually, usual, regular, ordinary, standard, plain, as usual, as normal, kinda, about,
    out, up, down, off, sure, exactly, always, happen, mean, way, somewhere, such, very, much, whatever, else, yet,
    etc, honestly, seriously, yo, oi, hmm, oh, ah, nah, yeah, yes, correct, think, thought, reckon, say, said, try,
    nice, pretty, around, along, involved, directly, straight up, properly, or not, or no, or what, or nah, in
    general, generally, real quick, ok so, okay so, thx, thanks, again then, someone say, sitting, lying, stuck with,
    certain, particular, specific, information, info, away, multiplayer, multi player, in multiplayer, multiplayer
    game, often, currently, obviously, somehow, maybe, perhaps, ultimately, essentially, effectively, physically,
    personally, nearly, alright so, ok but, sorry, help, random question, dumb question, remind me, for sure, for
    real, fr, rn, atm, lmao, ugh, omg, wtf, damn, bloody, freaking, stupid, lot, bit, sort of, kind of just, at that
    point, in that case, these days, tonight, today, whatsoever, himself, herself, yourself, ourselves, him, one of,
    ones, ya, ye, yep, innit, eh, huh, man, pal, folks, fully, successfully, freely, happily, actual, basic, base,
    main, current, original, corresponding, appropriate, respective, such as, eg, ie, situation, case, phase, part,
    part of, process, gonna, going to, go ahead and, manage, decide to, choose to, opt to, plan to, would like,
    prefer, fancy, like to, feel like, happen to, bother, forever and ever, do tell, already there, to stall, nice
    and, whatever i want, u know, somethin, abt, coz, end up, additionally, alternatively, apparently, certainly,
    clearly, definitely, easily, entirely, especially, eventually, exact, fair, fairly, finally, frankly, genuinely,
    hopefully, ideally, indeed, likewise, merely, naturally, necessarily, otherwise, particularly, possibly,
    potentially, presumably, probably, purely, quite, rather, realistically, seemingly, sometimes, specifically,
    strictly, supposedly, surely, theoretically, therefore, thus, truly, typically, meanwhile, however, guess, assume,
    suppose, wonder, wondering, curious, remember, recall, believe, reckons, heard, insist, swear, buddy, lads, gang,
    rulebook, according to, rules say, book, manual, legit, lil, wee, sorta, ish, fact, in fact, for example, lets
    say, imagine, ok then, involve, due, proper, hell, sake, reason to, whatever it is, settle this, settle argument,
    settle bet, argument, arguing, debate, disagree, excuse me, pardon, kindly, hello, hiya, cheers, thank you, silly
    question, stupid question, noob question, newbie question, rules question, one more thing, out of curiosity, out
    of interest, just curious, by way, for record, to be clear, to clarify, clarify, double check, sanity check, i
    forget, i forgot, we forgot, not sure, unsure, confused, by any chance, in theory, in principle, in practice, in
    rules, under rules, per rules, officially, by book, as written, if needed, if necessary, if need be, if i choose,
    if i choose to, if i prefer, if i fancy, if i need to, if possible, if i please, if you like, should i wish, when
    i want to, only just, have only just, precisely, absolutely, perfectly, truthfully, safely, lovely, precious,
    poor, silly, pesky, good old, for good measure, after all, in any case, in any way, at some point, at any rate, of
    course, for instance, on show, in question, concerned, mode, variant, version, ruleset, mechanic, bother to,
    remember to, intend to, hope to, succeed in, whatnot, anyhow, tbh, imo, iirc, idk, fyi, plain old, all by,
    nonetheless, nevertheless, regardless of that, that way, like that, like this, this way, mum, dad, mom, grandma,
    grandad, grandpa, gran, nan, exist, exists, purposes, for purposes of, for purpose of, incur, mention, oops,
    whoops, effect of, this morning, earlier today, find, ready, actively, whether or not, at table, around table, one
    way or another, so far, for now, for me, for us, for her, for him, for you, as such, in effect, per se, themself,
    in order to, so that, sit down, declared, in play, in real life, on table, anymore, any more, any longer, still
    do, as result, as consequence, automatically just, legitimately, validly, explicitly, necessarily so, truly so,
    literally just, each and every one, sometime, mandatorily, toward it, farther, any good, basically just, each way,
    almost, few, worry about, behind, this time, way through
  ',': ','
  I: i, we, you, u, it, they, he, she, im, ive, id, youre, youve, theyre, weve, ill, shes, hes, itd
  CAN: >-
    can, could, may, might, cn, allow, able, possible, permitted, legal, legally, ok, okay, fine, alright, get to,
    let, free to, valid, an option, option, cool, acceptable, permissible, allowable, entitled, lawful, kosher,
    doable, all right to, all right for, all right if, within rule, legal move, legal play, valid move, have option,
    have right to, get away with, permit, enable, supported, fair game, allowed to be, safe to
  DO: do, does, did, is, are, am, was, were, will, would, shall, r, dose, doing, done, thats
  DO there: theres
  MUST: >-
    must, have to, has to, had to, hafta, gotta, got to, have got to, need to, need be, required to, mandatory,
    compulsory, obligatory, obliged, obligated, force, necessary, supposed to, meant to, should, expected to,
    compelled, bound to, ought to, essential, requirement to, stuck having to, got ta, have no choice but to,
    obligation, compulsary, manditory, forced to, forced, have too, required that, a must
  NOT: not, never, no longer
  CAN DENY: >-
    illegal, forbidden, banned, impossible, against rule, prohibited, disallowed, off limits, invalid,
    barred, outlawed, cheating to, illegal move, break rule
  SKIP: >-
    skip, optional, decline, refuse, opt out, choose not, choose to not, decide not, just not, rather not, forgo,
    turn down, turn it down, voluntary, pass on, pass up, say no, not bother, get away with not, avoid, ok not to,
    okay not to, allow not to, allow to not, ok to not, fine not to, possible not to, legal not to, free not to,
    option not to, omit, waive, forego, abstain, dodge, elect not, prefer not,
    say no to, pass up on
  IF: >-
    if, when, whenever, once i, once you, once we, once it, once they, once someone, once ive, because, cos, cuz,
    since, though, although, but, while, which, where, as long as, so long as, provided, whether, given, assuming,
    supposing, in case, even if, even when, even though, now that, seeing as, providing, whereas, whilst, despite,
    considering
  THEN: then, and then
  TRUE: >-
    is it true, is that true, is it right, is that right, is it correct, is that correct, am i right,
    true or false, true, is it the case, is it case, to confirm, just checking, just to check, confirm,
    is not it true, is not that right, is not it case, am i correct, would i be right, am i right in thinking,
    is it right to say, can you confirm, can you tell me if, can you tell me whether, could you tell me if,
    could you tell me whether, do you know if, do you know whether, anyone know if, does anyone know if,
    wondering if, wondering whether, wonder if, wonder whether, want to know if, like to know if,
    like to know whether, tell me if, tell me whether, have i got this right, have i got it right, am i right that,
    am i right to think, do i understand correctly, do i have this right, is it so that, not sure if,
    not sure whether, do rules say, does rulebook say, does it say
  WHAT: what, whats, how, hows, why, who, whos, whose, wheres, explain
  WHAT IF: when do, when does, when can, when is, when are, where do, where does, where can, where is, where are
  DENY matter: irrelevant
  score 0: >-
    worthless, score nothing, worth nothing, no points, count for nothing, worth nada, nothing for, pointless,
    worth zilch, score zilch, score zip, worth zip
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
  '12': twelve, dozen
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
  points: point, pt, vp, victory point, any points, any pts
  immediately after: straight after, right after, directly after
  '2 win': two winners, joint winners, joint win
  THAT I: that i, that you, that we
  THAT: >-
    that is, that do, that does, that has, that have, that are, that can, that did, that was, that were, that will,
    that would, which is, which are
  THAT NOT: thats not
  NEED: need, require, have to have, need to have, must have, gotta have, got to have
  IF immediately: as soon as, moment that, moment when, instant that
  beside: nxt to, nex to
  opponent: each others, person next to me, player next to me, next player over
  remove game: out of game
  first turn: turn one, turn 1
  UN: non
  '13': thirteen
  '14': fourteen
  '18': eighteen
  1 points: single point
  later: >-
    until later, till later, til later, until next turn, till next turn, til next turn, until later turn,
    for later, put off
  later turnend: wait until end of turn, wait till end of turn, wait til end of turn
  later atend: wait until end, wait till end, wait til end, wait until end of game
  remove: leave game, out of play, leave play, come out of deck, come out of game
  no place: without placing, without playing
  keep place: carry on playing, play on after, continue playing, keep going, keep on playing
  no beside: not touching, not adjacent to, not next to, not beside, not connected
  before: be followed by, precede
  score total: add up points, add up score, tally up
  limit: cap out, top out, max out at, cap at
  different: other than one, other than that, all different, mixed up
  turn order: play order, order of play
  matter: tied to, linked to, set by, based off
  same: fixed number, set number
  sameturn: in same action, with same action, during same action
  previous: i placed last turn, from last turn, placed last turn, i played last turn
  back: back and forth, to and fro
  each time: every single time
  again: every time i land
readings:
  \b(trigger) atend\b|\batend (trigger)\b: trigger end
  \b(space|slot|card|leaf|tool) stay(?= ,|$): \1 left
  \bseveral (?=on level): 'more than '
  \b(score|points|count) (full|all) (?=\d): '\1 '
  (?<=\d )NEED (?=for): ''
  \b(start|first) (first|start)\b: \1
  ( , | IF )(CAN|DO) I( CAN)?$: ''
  \bonce (?=(\w+ )?(\w+ )?(have|DO)\b): 'IF '
  \bfor NOT\b: for no
  \b(use|lose) (all )?turn\b(?! (I get|get|THAT)): cost turn
  \b(give|get) more (?=\d+ (points )?each): '\1 '
  \bCAN game (play|place) ([2-9])$: CAN \1 \2 player
  \bmore (?=(bee|butterfly|ladybug|insect|award|jump|drip) from): ''
  \bfirstplayer (?=reach|land|fill|take (dragonfly|pond)): 'first '
  \bfor (no|UN) end (village|garden)\b: for no full \2
  \b(I )?end (village)\b: \1full \2
  \bcost negative\b: negative
light:
  get: >-
    get, got, gain, receive, earn, obtain, collect, gotten, end up with, pocket, bag, net me, awarded, get given,
    acquire, rack up, come away with, entitle me to, earnt, procure, gains, brought, satisfy me
  give: >-
    give, gave, grant, bring, provide, come with, yield, offer me, hand me, produce, generate, unlock, supply me
  place: >-
    place, put, lay, laid, placement, add, stick, plonk, pop, slap, position, plop, set down, stick down, plunk,
    plonk down, park, whack, bung, shove, deploy, insert, slot in, tuck, lay down, put down, pop down,
    squeeze, locate
  go: go, goes, went, come, came, enter, travel, head, belong, target
  use: >-
    use, activate, spend, spent, fire, cash in, employ, utilise, utilize, invoke, apply my, make use of, exercise,
    perform, carry out, resolve, execute, light, light up, burn through
  have: have, has, had, contain, include, possess, own already, having, hold already, featuring
  make: make, made, form, create, constitute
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
  player: player, people, person, p, of us, ppl, handed, gamer, participant, guy
  someone: someone, somebody, anyone, anybody
  atend: >-
    at end, in end, at end of game, at game end, end game, endgame, final scoring, at scoring, when scoring,
    before game end, by end of game, by end, end scoring, end of game scoring, final score tally, when game ends,
    when game is over, once game is over, after game ends, final tally, when we score, when we add up,
    at final count, when game finishes
  total: total, in all, altogether, overall, combined, grand total, sum, in total, between them
  new: new, fresh, newly
  during: during, as i go, as we go, as you go, as we play, along way
  time: time
  own: own
minor:
  stay: >-
    stay, remain, stay put, sit still, stick around, sit there, persist, last forever, permanent, permanently,
    fixed, stay there, stay where it is, stay in place, linger, locked, locked in, for good, for rest of game,
    rest of game
  hold: hold, held
  start: >-
    start, begin, beginning, initial, opening, kick off with, starter, outset, commence, kick off game, initially,
    from outset
  setup: setup, set up, at start, at beginning, at start of game, before game, start of game
  space: space, spot, square, cell, room, location, habitat, home
  another: another, other, others
  left: left, remaining, leftover, left over
  right: right
  everyone: >-
    everyone, everybody, each player, all player, every player, all of us, we all, each person, we each, each of us
  trigger: trigger, set off, cause, kick off, initiate, signal, proc, trip, spark, prompt
  round: round
  number: number, amount, many
  order: order, sequence
  bonus: bonus, reward, perk, benefit, advantage, freebie, prize for
  fill: fill, complete, fill up, fill in, fill out, max out
  free: free, for free, free of charge, at no cost, gratis, freebies
  available: available, accessible, up for grabs, unclaimed, unoccupied, first come first served
  work: work, function, operate
  real: real, official, published, physical, printed
  bad: >-
    bad, rubbish, useless, terrible, awful, hate, crap, junk, suck, dont like, do not like, not like, not want, do not
    want, dislike, unwanted, no good, no use to me, worse, worst, poor one, lousy, horrible, pants, naff, garbage,
    annoying, dud, duff, regret, no longer want, wrong, unhappy with, not keen on, stuck with bad, mess up
  purpose: >-
    on purpose, deliberately, voluntarily, by choice, intentionally, for fun, willingly, purposely, purposefully,
    tactically, strategically, out of spite, to be mean, for sake of it
  program: program, app, hedgerow
  leave: leave
  previous: >-
    previous, previously, earlier, old, former, prior, originally, last turn ago, turns ago, while ago, ago, earlier
    on, earlier turn, previous turn, earlier in game, oldest, older
  good: good, decent, great, useful, handy, nicer, ideal, perfect
  choose: choose, pick, select, choice, decide, chose, chosen, up to me, your choice, own choice
  rating: rating, rank, title, result, grade, band, bracket, ranking, verdict, accolade
  goal: aim, threshold score
  meet: satisfy, fulfil, fulfill, meet, met, achieve
  size: size
  condition: condition, criteria, criterion, prerequisite
  mind: change mind
  through: through
things:
  score: score, worth, pay, value, positive, net
  count: >-
    count, apply, contribute, qualify, considered, treat, class as, counted, tally, factor in, classed as,
    regarded as, eligible, taken into account
  see: >-
    see, look, peek, view, check, inspect, seen, look through, know, browse, flick through, dig, search, peak,
    glance, sneak, spy, examine, read, riffle, flip through, go through, leaf through, have look, take look,
    sneak peek, sneak look, rummage, scan, preview, find out, study, look at, leaf thru, thumb through, sift
  show: show, shown, reveal, tell, announce, disclose, expose, declare to, display to, let see
  win: win, winner, won, victory, beat, victorious, come out on top, triumph
  random: >-
    random, randomly, draw lots, at random, by lot, roll for, coin toss, flip coin, toss coin, roll die, roll dice
  shuffle: shuffle, reshuffle, mix up, mix together, shuffle together
  most: most, highest score, highest total, majority, best, biggest, longest, highest, greatest, largest
  keep: >-
    keep, kept, retain, hang on to, hold on to, hold onto, carry, carry over, hoard, stockpile, hang onto, store,
    stash, continue, carry on, preserve, hang onto it, sit on it
  colour: color, colored
  type: type, kind, sort, variety, category, breed
  action: action, act
  top: top
  firstplayer: first player, start player, starting player, go first, goes first, went first
  take: >-
    take, took, taken, grab, nab, snag, pick up, claim, snatch, scoop, help myself to, fetch, retrieve, draft, picked
    up
  separately: separately, separate
  youngest: youngest, age, oldest player, oldest person, eldest
  next: next
pivots:
  matter: >-
    matter, affect, important, care, make difference, relevant, depend, depend on, based on, determine, dictate,
    rely on, decided by, influence, significant, any difference, make any difference, have effect, have any effect,
    have bearing, impact, come into it, change anything
  'no': no, without, none, nothing, neither, nor, lacking, nowhere, lack, missing, absent, minus any
  nobody: nobody, no one, noone, no player, none of us
  only: only, solely
  before: before, prior to, ahead of, beforehand, earlier than
  after: after, afterwards, following, followed, once placed, afterward, post
  first: first, 1st
  last: last, final
  later: >-
    later, next turn, later turn, future turn, wait until, wait till, wait to, delay, save, bank, postpone, hold off,
    later on, some other turn, another time, in future, future, wait, subsequent, subsequently, defer, hold back, down
    line, afterwards sometime, at later point, another turn later, following turn, reserve, save up, next time, for
    next time, another turn instead
  immediately: >-
    immediately, at once, right away, straight away, instantly, straightaway, on spot, there and then, asap,
    instant, moment, simultaneous, simultaneously, at same time, right then, on the spot, right off, there then,
    that instant, on spot, without delay, straight off, promptly, then and there, right there, this instant,
    immediate, straight way, first thing, abruptly, stop dead
  sameturn: >-
    same turn, one turn, single turn, 1 turn, turn i get, turn i got, turn you get, turn i gain, turn i take, this
    turn, single action, same flutter, in same go, one round, same round
  anytime: >-
    anytime, any time, whenever i want, whenever i like, at will, at any point, mid turn, mid game, midgame,
    between turns, any point, halfway through, in middle of turn, middle of turn, partway through,
    whenever i please, whenever i choose, whenever i feel like it, whenever we want, whenever you like,
    whenever you want, when i like, any stage, at any stage, any moment
  again: >-
    again, twice, two times, 2 times, more than once, second time, reuse, multiple times, reusable, repeat, 2x, over
    again, over and over, repeatedly, second go, re use, reused, used again, 2nd time, third time, double up, once
    more, once again, twice over, thrice, three times, 3 times, several times, many times, more than one time, 2nd go,
    anew, farm, untap, recur
  once: once, one time, single use, one use, one off, one shot
  same: >-
    same, identical, duplicate, alike, equal, matching set, similar, equally, exact same, very same, match exactly,
    equivalent, interchangeable
  different: >-
    different, distinct, unique, differ, diff, mixed, mix, unlike, uneven, unequal, varied, asymmetric, asymmetrical,
    vary
  all: all, every, whole, entire, everything, every time
  both: both, double dip, at same time as
  several: several, multiple, more than one, more than 1, lots of, bunch of, group, in groups, company
  more: more, extra, additional, further, better, longer, greater, bonus extra
  less: less, fewer, fewest, lowest score, least, shorter, smaller number
  ormore: or more, at least, or higher, and up, or above, and above, minimum, or better, or over
  orless: or less, up to, or fewer, at most, or lower, or under
  limit: >-
    limit, max, maximum, cap, capped, limited, restriction, restricted, upper limit, ceiling, finite, hard limit,
    restrict, upper bound, maxed, most i can
  unlimited: >-
    unlimited, as many, infinite, no limit, endless, as i want, as i like, limitless, any number, however many,
    as often, as high as, as tall as, as big as, as long as i like, as much as i like, as much as i want,
    as many times, uncapped, without limit
  enough: enough, suffice, sufficient, good enough, adequate, all i need, all that is needed, do trick
  instead: instead, rather than, in place of, other than
  unless: unless, except, until, till, til, apart from, aside from, besides, barring, excluding
  than: than
  anywhere: >-
    anywhere, wherever, where i want, where i like, wherever i want, wherever i like, any place, wherever i please,
    wherever you like, wherever you want, anyplace, where i please, where i choose
  itself: >-
    by itself, on own, by themselves, themselves, itself, by default, inherently, on its own, by own, standalone,
    just for being, in itself, in own right, intrinsically, all by itself, in isolation
  opponent: >-
    opponent, other player, another player, rival, someone else, somebody else, anyone else, everyone else, other
    people, friend, wife, husband, someone elses, others can, theirs, opp, enemy, other guy, other person, other
    folks, competitor, other gardener, neighbor player, anybody else, other side of table, adversary, rest of us,
    remaining players, others players
  solo: >-
    solo, solitaire, single player, singleplayer, by myself, play alone, solo mode, 1 player game, one player game,
    playing myself, solo game, solo play, solo variant, soloing, one player mode, lone player, playing alone
  end: >-
    end, finish, game over, is over, game is over, stop, ending, conclude, wrap up, terminate, call it
  turnend: end of turn, at end of turn, turn end, end of round, end turn
  early: early, prematurely, sooner
  tie: >-
    tie, tied, same score, same points, equal points, equal score, level on points, dead heat, drawn game,
    points are equal, scores are equal, points are tied, tied on points, tie on points, scores are tied,
    scores are level, same total, points are same, draw on points, joint first, equal on points,
    finish level on points, equal top
  tiebreak: >-
    tiebreak, tiebreaker, tie break, tie breaker, break tie, tie broken, tie is broken, tie are broken, tiebraker, tie
    breakers
  negative: >-
    negative, minus, below zero, below 0, less than zero, penalty, penalise, penalize, lose point, subtract,
    deduct, cost point, count against, hurt, punish, cost me point, lose me point, dock, lose any point,
    lose me points, minus point, negative point, take away point, take points off, lose anything, go negative,
    lose out on points, penalised, penalized, lose marks, harm, deduction, neg, cost me anything at end,
    minus marks, lose score, drag down, take off point, knock off, knock points off, sub zero, under zero, bad for,
    work against, go against, penalties, negatives
  lose: >-
    lose, lost, forfeit, give up, disappear, vanish, go away, waste, expire, lose out, go to waste, get lost, die,
    perish
  cost: cost, use up, take up, waste turn, pay anything, pay to, have to pay
  move: >-
    move, relocate, shift, reposition, rotate, shuffle along, budge, transfer, nudge, reassign, somewhere else,
    elsewhere, scoot, shunt, transplant, re place, drag, replant, migrate, jiggle
  swap: >-
    swap, switch, exchange, change, alter, change mind about, substitute, sub, switch up, switch out, swap out, trade
    in, interchange, convert, turn into, trade places, revise
  steal: >-
    steal, trade, nick, rob, pinch, swipe, thieve, pass card to, gift, borrow, poach, lend, donate, barter,
    sabotage, attack, mess with, interfere
  remove: >-
    remove, take out, taken out, leave out, left out, set aside, put away, back in box, exclude, eliminate,
    pull out, strip out, cull, trim, dig up, uproot, boxed, return to box, omit from
  back: back, return, backwards, backward
  pass: >-
    pass, skip turn, do nothing, sit out, skip whole turn, pass turn, miss turn, miss go, skip go, pass go,
    sit turn out, forfeit turn, take no action
  empty: >-
    empty, run out, ran out, run dry, exhausted, depleted, gone, vacant, unfilled, blank, used up, none left, dry,
    run low, all gone, bare, deplete, exhaust, run down, dried up, dry up, emptied, used it all, nothing left,
    all taken, cleared out, run out of
  full: full, filled, completed, finished
  secret: >-
    secret, hidden, hide, private, unseen, secretly, keep quiet, private info, conceal, concealed, under wraps, keep
    to myself, in secret, confidential, close to chest, keep to themselves, to themselves, to ourselves
  public: public, open information, open info, in open, open to all, open knowledge, common knowledge, known
  faceup: face up, faceup
  facedown: face down, facedown
  beside: >-
    beside, next to, adjacent, adjacency, touch, neighbor, neighboring, orthogonal, orthogonally, border,
    side by side, surrounding, connect, adjoining, nextto, share side, share edge, adj, neighbors with, abut,
    contiguous, joined, join, linked, attached to, right next to, up against, next door, next door to,
    alongside each other, edge to edge, bordering, adjoin, neighborly, flank, right beside, immediate neighbor,
    direct neighbor
  diagonal: diagonal, diagonally, diag, corner to corner, kitty corner
  eachother: each other, one another
  ignore: >-
    ignore, bypass, regardless, disregard, override, overrule, get round, get around, exempt, overlook, no matter,
    irrespective
  automatic: automatically, automatic, auto, by magic, guaranteed, outright
  block: block, prevent, obstruct, hinder, deny, lock out, shut out, get in way
  bot: bot, computer, ai, cpu, robot, ai player, computer player
  undo: undo, take back move, take it back, take move back, go back turn, cancel, reverse
  quit: quit, exit, close window, close terminal
  online: online, network, internet, by chat, by email
  mouse: mouse
  cheat: cheat
  dummy: automa, dummy, ghost player, virtual opponent, neutral player, dummy player
  dice: dice, roll, roll die
  money: money, coin, currency, gold, cash
  team: team, coop, co op, cooperative, cooperatively, teams
  successive: on consecutive turns, turn after turn, on successive turns
  wrap: wrap around, wrap round, wraparound
  multiply: multiply, multiplied, times together
implied:
  count: score
  trigger: end
  automatic: end, firstplayer
  keep: later
  hold: later, hand
  bad: discard, flutter, drop, refresh, villagecard, leaf, jump, pass, cover, place
  condition: end, dragonfly, award
  size: hand
  show: refill
  choose: before
  everyone: P2, P3, P4, P5, P6, P7
  through: see
kinds:
  fill: full
  have: hold
