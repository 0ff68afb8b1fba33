sprites:
  star:
    - {rows: "★", ink: bold gold}
    - {rows: "__/\\__\n\\    /\n/_/\\_\\", ink: bold gold}
  star-empty:
    - {rows: "·", ink: faint}
    - {rows: "  ..  \n:    :\n ·  · ", ink: faint}
  bunting:
    - rows: '\/-\/-\/-'
      keys: "rr yy bb "
      paints: {r: red, y: yellow-line, b: blue}
      ink: faint
      across: [0, 9]
