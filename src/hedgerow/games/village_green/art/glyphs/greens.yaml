# What stands on a green card, and the five villages.
sprites:
  rose-badge:
    - {rows: "●", ink: bold main}
    - {rows: "(●)", ink: bold main}
  petunia-badge:
    - {rows: "▲", ink: bold main}
    - {rows: "╱▲╲", ink: bold main}
  lilac-badge:
    - {rows: "◆", ink: bold main}
    - {rows: "‹◆›", ink: bold main}
  rose: &stalk
    - {rows: "╲│╱", ink: green}
  petunia: *stalk
  lilac: *stalk
  oak:
    - {rows: "(@)", ink: green}
    - {rows: "@\n║", keys: "g\nt", paints: &tree {g: green, t: brown, w: text}}
    - {rows: "(@)\n ║", keys: "ggg\n t", paints: *tree}
    - {rows: " @@@\n@@@@@\n  ║", keys: " ggg\nggggg\n  t", paints: *tree}
  birch:
    - {rows: "{%}", ink: green}
    - {rows: "%\n┆", keys: "g\nw", paints: *tree}
    - {rows: "{%}\n ┆", keys: "ggg\n w", paints: *tree}
    - {rows: " %\n{%}\n ┆", keys: " g\nggg\n w", paints: *tree}
  willow:
    - {rows: "(│)", ink: green}
    - {rows: "m\n│", keys: "g\nt", paints: *tree}
    - {rows: "╭┬╮\n(│)", keys: "ggg\ngtg", paints: *tree}
    - {rows: "╭─┬─╮\n((│))\n( │ )", keys: "ggggg\nggtgg\ng t g", paints: *tree}
  pond:
    - {rows: "≈≈≈", ink: water}
    - {rows: " ≈≈≈≈\n≈≈≈≈≈≈", ink: water}
    - {rows: "  ≈≈≈≈≈\n≈≈≈≈≈≈≈≈≈\n  ≈≈≈≈≈", ink: water}
  structure-1: &structure
    - {rows: "╱─╲", ink: brown}
    - {rows: "╱─╲\n│_│", ink: brown}
    - {rows: "╱───╲\n│_│_│", ink: brown}
    - {rows: " ╱───╲\n╱_____╲\n │_│_│", ink: brown}
  structure-2: *structure
  structure-3: *structure
  lawn:
    - {rows: "„ \n „", ink: green, across: [0, 2], down: [0, 2]}
  village-1:
    - {rows: " \n  †        \n ╱ ╲____\n │_│_n__│", ink: brown}
  village-2:
    - {rows: " \n  ╲ ╱      \n   ×   ╱╲\n  ╱█╲  ││", ink: brown}
  village-3:
    - {rows: " \n ╱╲╱──╲╱╲  \n │││ o│││\n │││__│││", ink: brown}
  village-4:
    - {rows: " \n  _______  \n ╱ ╭───╮ ╲\n ≈≈≈≈≈≈≈≈≈", ink: brown}
  village-5:
    - {rows: " \n   ____║   \n  ╱╱╱╱╱╱╲\n  │o_│_o│", ink: brown}
