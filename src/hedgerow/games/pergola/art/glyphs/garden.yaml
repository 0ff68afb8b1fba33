# The garden's pieces. Each stays distinct in ASCII and without colour.
paints: {g: green, b: brown, p: bold pink}
sprites:
  hollyhock:
    - {rows: "@", ink: bold main}
    - {rows: "(@)", ink: bold main}
  soil: [{rows: "_", ink: brown}]
  magnolia: [{rows: "♣", ink: bold pink}]
  magnolia-bud: [{rows: "°", ink: green}]
  magnolia-single:
    - {rows: "♣", ink: pink}
    - {rows: "♣°", keys: "pg"}
    - {rows: " °\n♣╯", keys: " g\npb"}
  magnolia-double:
    - {rows: "♣", ink: bold pink}
    - {rows: "°♣°", keys: "gpg"}
    - {rows: "° °\n╰♣╯", keys: "g g\nbpb"}
  magnolia-trunk: [{rows: "╱┃╲", ink: brown}]
  sapling:
    - {rows: "„", ink: green}
    - {rows: "╲│╱\n │", ink: green}
  buttercup-small: [{rows: "u", ink: bold pink}]
  buttercup-large: [{rows: "U", ink: bold blue}]
  lavender-leaf: [{rows: "Ψ", ink: purple}]
  lavender-sprig: [{rows: "Ψ", ink: green}]
  lavender-flower: [{rows: "▒▒\n▒▒\n▒▒", ink: purple}]
  bee-space: [{rows: "·", ink: dim}]
  bee: [{rows: "¤", ink: bold orange}]
  butterfly: [{rows: "Ж", ink: bold purple}]
  ladybug: [{rows: "●", ink: bold red}]
  dragonfly-small: [{rows: "‡", ink: bold water}]
  dragonfly-medium:
    - {rows: "‡", ink: bold water}
    - {rows: "-‡-", ink: bold water}
  dragonfly-large:
    - {rows: "‡", ink: bold water}
    - {rows: "=‡=", ink: bold water}
  lantern: [{rows: "♦", ink: gold}]
  lantern-drip: [{rows: "♦", ink: water}]
  lantern-jump: [{rows: "♦", ink: good}]
  lantern-twin: [{rows: "♦", ink: orange}]
  lantern-swap: [{rows: "♦", ink: purple}]
  lantern-drip-used: &used [{rows: "x", ink: faint}]
  lantern-jump-used: *used
  lantern-twin-used: *used
  lantern-swap-used: *used
  leaf-1: [{rows: "0", ink: bold main}, {rows: "()", ink: bold main}]
  leaf-2: [{rows: "V", ink: bold main}, {rows: "<>", ink: bold main}]
  leaf-3: [{rows: "M", ink: bold main}, {rows: "{}", ink: bold main}]
  leaf-4: [{rows: "*", ink: bold main}, {rows: "><", ink: bold main}]
  leaf-5: [{rows: "8", ink: bold main}, {rows: "[]", ink: bold main}]
  leaf: [{rows: "0", ink: green}]
  pot-full: [{rows: "█ █", ink: gold}]
  pot-empty: [{rows: "( )", ink: dim}]
  birdhouse:
    - {rows: "⌂", ink: bold brown}
    - {rows: "╱^╲\n│n│", ink: brown}
    - {rows: " ╱^╲\n╱ n ╲\n╰───╯", ink: brown}
  birdhouse-pole: [{rows: "│", ink: brown}]
  bench: [{rows: "─\n ", ink: brown, down: [1, 2]}]
  pergola-beam: [{rows: "╦═╦", ink: brown, across: [1, 2]}]
  pergola-post: [{rows: "║", ink: brown}]
  terrace: &lawn [{rows: "„", ink: green}]
  lawn: *lawn
