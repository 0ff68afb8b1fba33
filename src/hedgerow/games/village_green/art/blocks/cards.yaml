# Card stock, which stretches to a card's size. The last column is the gap before the next card.
paints: {m: main, p: "#5e2c9c", g: "#5faf5f30", v: "#9256d630", y: "#ffb400"}
sprites:
  card:
    - {rows: "m.", across: [0, 1]}
  slip:
    - m
  spine:
    - p
  title-band:
    - {rows: "p.", across: [0, 1]}
  space:
    - {rows: "..\ng.", across: [0, 1], down: [1, 2]}
  slot:
    - {rows: "..\nv.", across: [0, 1], down: [1, 2]}
  back-green:
    - {rows: &trellis "abbb\nbaba\nbbab\nbaba", across: [0, 4], down: [0, 4], paints: {a: "#4f9a54", b: "#2c6e3a"}}
  back-award:
    - {rows: *trellis, across: [0, 4], down: [0, 4], paints: {a: "#8a58c4", b: "#58288f"}}
  # A line of glyphs would be lost on a painting.
  cursor:
    - {rows: "y.y\ny.y", across: [1, 2]}
    - {rows: "yyy\ny.y\nyyy", across: [1, 2], down: [1, 2]}
  picked:
    - {rows: "yy.yy\ny...y\n.....\ny...y\nyy.yy", across: [2, 3], down: [2, 3]}
  icon-card:
    - rows: |
        wwwww
        wrssw
        wgggw
        wwwww
      paints: &card {w: "#fff3d0", s: "#9ad4f2", g: "#5ca848", r: "#de3442", o: "#1c6028"}
    - rows: |
        wwwwwwwww
        wssssoosw
        wsrssoosw
        wggggoggw
        wgggggggw
        wwwwwwwww
      paints: *card
  icon-lawn:
    - rows: |
        awwwa
        bwbwb
        awawa
        bbbbb
      paints: {a: "#3c8c38", b: "#5ca848", w: "#ffffff"}
  rosette:
    - rows: |
        .p.
        pyp
        .p.
        p.p
    - rows: |
        .ppp.
        ppypp
        ppypp
        .ppp.
        .p.p.
        pp.pp
