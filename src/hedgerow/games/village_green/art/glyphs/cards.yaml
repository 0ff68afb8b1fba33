# Frames, which stretch to a card's size and end in a gap, and the signs that every painter writes.
sprites:
  card:
    - {rows: "╭─╮ \n│ │ \n╰─╯ ", ink: main, across: [1, 2], down: [1, 2]}
  # For words that would touch the sides.
  card-corners:
    - {rows: "╭─╮ \n    \n╰─╯ ", ink: main, across: [1, 2], down: [1, 2]}
  space:
    - {rows: "╭┄╮ \n┆ ┆ \n╰┄╯ ", ink: green, across: [1, 2], down: [1, 2]}
  slot:
    - {rows: "╭┄╮ \n┆ ┆ \n╰┄╯ ", ink: faint, across: [1, 2], down: [1, 2]}
  back-green:
    - {rows: "╱╲\n╲╱", ink: green, across: [0, 2], down: [0, 2]}
  back-award:
    - {rows: "╱╲\n╲╱", ink: purple, across: [0, 2], down: [0, 2]}
  options:
    - {rows: "╔═╗\n║ ║\n╚═╝", ink: green, across: [1, 2], down: [1, 2]}
  pointer:
    - {rows: "►", ink: bold accent}
  pointer-picked:
    - {rows: "›", ink: accent}
  tip:
    - {rows: "★", ink: bold gold on ground}
