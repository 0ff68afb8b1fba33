# Pergola's solo campaign.
#
# Published: that a run of solo games, with achievements, leads to a club at 1000 points.
# Ours: everything here.
#
# An achievement is met by a finished garden that has `at_least` and `at_most` so many of some things.
# It pays its bonus once in a campaign. docs/puzzles.md lists the things that can be counted.

goal: 1000

achievements:
  - {title: Up to the Eaves, bonus: 10, at_least: {hollyhock-height: 4}}
  - {title: Cottage Border, bonus: 15, at_least: {hollyhock-sets: 3}}
  - {title: Butterfly House, bonus: 15, at_least: {butterflies: 8}}
  - {title: Treetops, bonus: 10, at_least: {magnolia-height: 7}}
  - {title: A Loveliness, bonus: 15, at_least: {ladybugs-together: 4}}
  - {title: Gold Overhead, bonus: 10, at_least: {full-buttercups: 5}}
  - {title: Lavender Blue, bonus: 15, at_least: {full-lavender: 3}}
  - {title: A Full Larder, bonus: 25, at_least: {honey-pots: 3}}
  - {title: Pond Life, bonus: 25, at_least: {pond-dragonflies: 4}}
  - {title: Autumn Colours, bonus: 10, at_least: {leaf-colours: 5}}
  - {title: Lamplighter, bonus: 10, at_least: {lanterns-used: 6}}
  - {title: Downstream, bonus: 10, at_least: {drops-at-bottom: 2}}
  - {title: Three of a Kind, bonus: 15, at_least: {insect-sets: 6}}
  - {title: Room for All, bonus: 10, at_least: {insects: 20}, at_most: {loose-insects: 0}}
  - {title: Best in the Lane, bonus: 20, at_least: {points: 120}}
