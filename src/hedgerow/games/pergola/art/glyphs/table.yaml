# All that lies round the garden.
sprites:
  card-frame: [{rows: "╭─╮\n│ │\n╰─╯", ink: gold, across: [1, 2], down: [1, 2]}]
  action-rule: [{rows: "│", ink: faint}]
  tool-handle: [{rows: "╭─╮\n│ ├\n╰─╯", ink: main, across: [1, 2], down: [1, 2]}]
  tool-handle-thin: [{rows: "o═", ink: main, across: [1, 2]}]
  tool-shovel:
    - {rows: "═[_)", ink: main}
    - {rows: "  ┌───╮\n══┤    )\n  └───╯", ink: main}
  tool-rake:
    - {rows: "══E", ink: main}
    - {rows: "   ┌───\n═══┼───\n   └───", ink: main}
  tool-trowel:
    - {rows: "═<=>", ink: main}
    - {rows: "   ╭─╮\n═══┤  >\n   ╰─╯", ink: main}
  tool-hoe:
    - {rows: "══7", ink: main}
    - {rows: "  ╭──╮\n══╯ ╱ ╲\n    └─┘", ink: main}
  tool-other:
    - {rows: "══{", ink: main}
    - {rows: "  ╭────\n══┼────\n  ╰────", ink: main}
  lily: [{rows: "_", ink: green}, {rows: "( )", ink: green}, {rows: "(   )", ink: green}]
  lily-bright: [{rows: "_", ink: bold good}, {rows: "( )", ink: bold good}, {rows: "(   )", ink: bold good}]
  pool: [{rows: "_", ink: water}, {rows: "( )", ink: water}]
  cascade-channel: [{rows: "≈", ink: water}]
  frog: [{rows: "Q", ink: bold main}, {rows: "o_o", ink: bold main}]
  drop: [{rows: "▼", ink: bold accent}]
