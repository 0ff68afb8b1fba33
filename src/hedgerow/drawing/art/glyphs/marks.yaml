# Each mark has a line of its own, so that it is told without colour. Half blocks use these too.
sprites:
  cursor:
    - {rows: "►", ink: bold accent}
    - {rows: "► ◄", ink: bold accent, across: [1, 2]}
    - {rows: "┏━┓\n┃ ┃\n┗━┛", ink: bold accent, across: [1, 2], down: [1, 2]}
  picked:
    - {rows: "›", ink: accent}
    - {rows: "› ‹", ink: accent, across: [1, 2]}
    - {rows: "╔═╗\n║ ║\n╚═╝", ink: accent, across: [1, 2], down: [1, 2]}
