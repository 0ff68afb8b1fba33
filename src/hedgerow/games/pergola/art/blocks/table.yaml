# All that lies round the garden.
sprites:
  cursor:
    - rows: |
        kyk
        y.y
        kyk
      paints: {y: "#ffc400", k: "#3a2a00"}
      across: [1, 2]
      down: [1, 2]
