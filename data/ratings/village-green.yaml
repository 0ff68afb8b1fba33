# The bots' results against each other, to which their ratings are fitted. Each row is from
#   hedgerow simulate village-green --players bot:FIRST,bot:SECOND --games GAMES --seed SEED
# and gives the first bot's wins, rounded as in docs/performance.md. Measure again if a bot's play changes.
series:
  - {bots: [beginner, random], games: 200, seed: 8200000, win_rate: 1.0}
  - {bots: [greedy, beginner], games: 200, seed: 8200000, win_rate: 0.73}
  - {bots: [skilled, greedy], games: 200, seed: 8200000, win_rate: 0.70}
  - {bots: [expert, skilled], games: 200, seed: 8200000, win_rate: 0.69}
  - {bots: [expert, greedy], games: 400, seed: 0, win_rate: 0.89}
