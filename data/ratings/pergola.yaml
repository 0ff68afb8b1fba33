# The bots' results against each other, to which their ratings are fitted. Each row is from
#   hedgerow simulate pergola --players bot:FIRST,bot:SECOND --games GAMES --seed SEED
# and gives the first bot's wins, rounded as in docs/performance.md. Measure again if a bot's play changes.
series:
  - {bots: [beginner, random], games: 200, seed: 8200000, win_rate: 0.995}
  - {bots: [greedy, beginner], games: 200, seed: 8200000, win_rate: 0.77}
  - {bots: [skilled, greedy], games: 200, seed: 8200000, win_rate: 0.86}
  - {bots: [expert, skilled], games: 200, seed: 8200000, win_rate: 0.92}
  - {bots: [expert, greedy], games: 200, seed: 0, win_rate: 0.998}
