# What stands beside a flower, and the ground that it stands on.
paints:
  S: "#9ad4f2"  # sky
  H: "#c4e8f8"
  G: "#7cc058"  # grass
  M: "#9cd870"
  N: "#5ca848"
  o: "#2f8a3a"  # oak
  d: "#1c6028"
  t: "#6e4420"  # bark
  l: "#d4e84c"  # birch
  L: "#a0c030"
  C: "#ffffff"
  k: "#383838"
  w: "#3cb89c"  # willow
  W: "#14786a"
  b: "#2078d0"  # water
  c: "#78c4f8"
  y: "#ffb020"
  r: "#c8402c"  # roofs
  R: "#e87858"
  s: "#8c8478"  # stone
  e: "#584838"
sprites:
  meadow:
    - rows: |
        S
        S
        G
        G
      down: [0, 1]
    - rows: |
        S
        S
        H
        G
        G
        G
      down: [0, 1]
    - rows: |
        S
        S
        S
        S
        H
        G
        G
        G
      down: [0, 1]
    - rows: |
        S
        S
        S
        S
        S
        H
        H
        M
        G
        G
        G
        G
      down: [0, 1]
  lawn:
    - rows: |
        MMNN
        MMNN
      across: [0, 4]
    - rows: |
        SSSS
        dodo
        MMNN
        MNNM
        NNMM
        NMMN
      across: [0, 4]
      down: [2, 6]
    - rows: |
        SSSSSS
        SSSSSS
        HHHHHH
        dooddo
        MMMNNN
        MMNNNM
        MNNNMM
        NNNMMM
        NNMMMN
        NMMMNN
      across: [0, 6]
      down: [4, 10]
  oak: &oak
    - |
      o
      t
    - |
      ooo
      .t.
    - |
      .oo.
      oooo
      oood
      oddd
      .tt.
      .tt.
    - |
      .oo.
      oooo
      oooo
      oodo
      oddd
      .dd.
      .tt.
      .tt.
    - |
      oo
      od
      t.
      t.
    - |
      ooo
      ood
      odd
      .t.
    - |
      .o.
      ooo
      ood
      odd
      .t.
      .t.
    - |
      .ooo.
      ooood
      oodod
      .ddd.
      ..t..
      ..t..
    - |
      .ooo.
      ooooo
      ooood
      oodod
      .ddd.
      ..t..
      ..t..
      .ttt.
    - |
      ..ooo..
      .ooooo.
      ooooodo
      ooooood
      oodoodd
      odddddd
      .ddtdd.
      ...t...
      ...t...
      ..ttt..
    - |
      ...ooo...
      .ooooooo.
      .oooooodo
      oooodoooo
      ooooooood
      oodooodod
      odddodddd
      .ddddddd.
      ..ddtdd..
      ....t....
      ....t....
      ...ttt...
  tree: *oak
  birch:
    - |
      l
      C
    - |
      lll
      .C.
    - |
      ll
      lL
      C.
      C.
    - |
      .l.
      llL
      .C.
      .C.
    - |
      .l.
      llL
      lLL
      .C.
      .k.
      .C.
    - |
      .l.
      lll
      llL
      lCL
      .C.
      .k.
      .C.
      .C.
    - |
      ..l..
      .lll.
      .llL.
      lllLL
      lLCLL
      .LCL.
      ..k..
      ..C..
      ..k..
      ..C..
    - |
      ...l...
      ..lll..
      ..llL..
      .llllL.
      .lLlLL.
      lllCLlL
      .LlCLL.
      ..LkL..
      ...C...
      ...C...
      ...k...
      ...C...
  willow:
    - |
      w
      W
    - |
      www
      WtW
    - |
      .ww.
      wwww
      WwwW
      WttW
      W.tW
      ..t.
    - |
      .ww.
      wwww
      wWww
      WwwW
      WttW
      W.tW
      W.tW
      ..t.
    - |
      ww
      WW
      WW
      W.
    - |
      www
      WtW
      WtW
      .t.
    - |
      .w.
      www
      WtW
      WtW
      WtW
      .t.
    - |
      .www.
      wwwww
      WwtwW
      W.t.W
      W.t.W
      ..t..
    - |
      .www.
      wwwww
      wWwWw
      WwtwW
      WwtwW
      W.t.W
      W.t.W
      ..t..
    - |
      ..www..
      .wwwww.
      wwWwWww
      wWwwwWw
      WwWtWwW
      WwWtWwW
      W.WtW.W
      W.WtW.W
      W..t..W
      ...t...
    - |
      ...www...
      .wwwwwww.
      wwwWwWwww
      wWwwwwwWw
      WwWwtwWwW
      WwWwtwWwW
      WwW.t.WwW
      W.W.t.W.W
      W.W.t.W.W
      W.W.t.W.W
      W...t...W
      ...ttt...
  pond:
    - |
      cb
      bb
    - |
      .cbbb.
      bbbbcb
    - |
      .bbb.
      bcbbb
      .bbb.
    - |
      ...Cy..
      .bCCbb.
      bcbbbcb
      .bbbbb.
    - |
      t....Cy...
      d.bCCCbbb.
      dbbbCCbbcb
      bbccbbbbbb
      .bbbbbccb.
    - |
      t............
      d.t.....CC...
      d.d.bbbbCCy..
      dbdbbCCCCbbb.
      bbbbbbCCCbbbb
      bbccbbbbbbccb
      .bbbbbccbbbb.
      ...bbbbbbb...
  structure-1: &structure
    - |
      rr
      CC
    - |
      rrr
      CeC
    - |
      rrrrrrr
      .CeCeC.
    - |
      .rrr.
      rrrrr
      CeCeC
      CeCeC
    - |
      ..r..
      .rRr.
      rrrrr
      CeCeC
      CeCeC
      sssss
    - |
      ...r...
      .rrRrr.
      rrRrRrr
      .CeCeC.
      .CeCeC.
      sssssss
    - |
      ....y....
      ...rRr...
      .rrRrRrr.
      rrRrrrRrr
      .CeeCeeC.
      .CeeCeeC.
      .CCCCCCC.
      sssssssss
    - |
      ......y......
      .....rRr.....
      ...rrRrRrr...
      .rrRRrrrRRrr.
      rrRRrrrrrRRrr
      .CCCCCCCCCCC.
      .CeeeCeCeeeC.
      .CeeeCeCeeeC.
      .CeCeCeCeCeC.
      .CCCCCeCCCCC.
      sssssssssssss
  structure-2: *structure
  structure-3: *structure
