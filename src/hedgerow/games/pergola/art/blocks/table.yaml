# All that lies round the garden.
paints:
  m: main
  l: light
  d: dark
  k: "#22201c"
  w: "#ffffff"
  s: "#c4d0d8"  # steel
  S: "#8898a4"
  g: "#b4e49c"  # lilies
  G: "#74bc62"
  b: "#f6fbd0"
  B: "#a8d84c"
  p: "#9cd8f6"  # pools
  P: "#6cc4f0"
  u: "#1c74e0"  # drops
  U: "#8cd0ff"
sprites:
  cursor:
    - rows: |
        kyk
        y.y
        kyk
      paints: {y: "#ffc400", k: "#3a2a00"}
      across: [1, 2]
      down: [1, 2]
  tool-bench: [{rows: x, paints: {x: "#5a3c24"}}]
  paper: [{rows: x, paints: {x: "#fbf3dc"}}]
  pond-water: [{rows: x, paints: {x: "#74c4ec"}}]
  pond-shallows: [{rows: x, paints: {x: "#dff5fd"}}]
  cascade-rocks: [{rows: x, paints: {x: "#c4dca4"}}]
  cascade-channel: [{rows: x, paints: {x: "#6cc4f0"}}]
  basin: [{rows: x, paints: {x: "#e4f6fd"}}]
  tool-handle:
    - rows: |
        .lll.
        mlllm
        mlllm
        .lll.
      across: [2, 3]
      down: [1, 3]
  tool-handle-thin:
    - rows: |
        ..
        mx
      paints: {x: "#b07c48"}
      across: [1, 2]
  tool-shovel:
    - |
      .sss.
      Sssss
      SSSSS
      .SSS.
    - |
      ..ssss..
      ..sssss.
      mmmmssss
      mmmmSSSS
      ..SSSSS.
      ..SSSS..
    - |
      ...sssss...
      ...sssssss.
      ...ssssssss
      mmmmmmsssss
      ddmmmmSSSSS
      ...SSSSSSSS
      ...SSSSSSS.
      ...SSSSS...
  tool-rake:
    - |
      ..mSS
      SSm..
      ..mSS
      .....
    - |
      ....mSSS
      ....m...
      ssssmSSS
      SSSSm...
      ....mSSS
      ........
    - |
      ......mSSSS
      ......m....
      ......mSSSS
      ssssssm....
      SSSSSSmSSSS
      ......m....
      ......mSSSS
      ...........
  tool-trowel:
    - |
      ..s..
      mssss
      dSSSS
      ..S..
    - |
      ........
      ...sss..
      mmmsssss
      mmmSSSSS
      ...SSS..
      ........
    - |
      ...........
      ....sss....
      ...ssssss..
      mmmmmssssss
      dmmmmSSSSSS
      ...SSSSSS..
      ....SSS....
      ...........
  tool-hoe:
    - |
      .SSS.
      SS.S.
      ..sss
      ..SSS
    - |
      ...SSS..
      ..S..S..
      SSS.mmm.
      ....sss.
      ...sssss
      ...SSSSS
    - |
      ....SSSS...
      ...S...S...
      ...S...S...
      SSSS..mmm..
      ......sss..
      .....sssss.
      .....sssss.
      ....SSSSSSS
  tool-other:
    - |
      .SSSS
      SS...
      .SSSS
      .....
    - |
      ...SSSSS
      ..S.....
      SSSSSSSS
      ..S.....
      ...SSSSS
      ........
  lily:
    - |
      gg
      gg
    - |
      ggg
      ggg
    - |
      .ggg.
      ggggg
      .ggg.
    - |
      .ggg.
      ggggg
      ggggg
      .ggg.
    - |
      .gggg.
      gggggg
      gggggg
      gggggg
      .GGGG.
    - |
      .ggggg.
      ggggggg
      ggggggg
      ggggggg
      ggggggg
      .GGGGG.
    - |
      .gggggg.
      .gggggg.
      gggggggg
      gggggggg
      gggggggg
      .gggggg.
      .GGGGGG.
    - |
      ..gggggg..
      .gggggggg.
      gggggggggg
      gggggggggg
      gggggggggg
      gggggggggg
      .gggggggg.
      ..GGGGGG..
    - |
      ..gggggggg..
      .gggggggggg.
      .gggggggggg.
      gggggggggggg
      gggggggggggg
      gggggggggggg
      gggggggggggg
      .gggggggggg.
      .gggggggggg.
      ..GGGGGGGG..
  lily-bright:
    - |
      bb
      bb
    - |
      bbb
      bbb
    - |
      .bbb.
      bbbbb
      .bbb.
    - |
      .bbb.
      bbbbb
      bbbbb
      .bbb.
    - |
      .bbbb.
      bbbbbb
      bbbbbb
      bbbbbb
      .BBBB.
    - |
      .bbbbb.
      bbbbbbb
      bbbbbbb
      bbbbbbb
      bbbbbbb
      .BBBBB.
    - |
      .bbbbbb.
      .bbbbbb.
      bbbbbbbb
      bbbbbbbb
      bbbbbbbb
      .bbbbbb.
      .BBBBBB.
    - |
      ..bbbbbb..
      .bbbbbbbb.
      bbbbbbbbbb
      bbbbbbbbbb
      bbbbbbbbbb
      bbbbbbbbbb
      .bbbbbbbb.
      ..BBBBBB..
    - |
      ..bbbbbbbb..
      .bbbbbbbbbb.
      .bbbbbbbbbb.
      bbbbbbbbbbbb
      bbbbbbbbbbbb
      bbbbbbbbbbbb
      bbbbbbbbbbbb
      .bbbbbbbbbb.
      .bbbbbbbbbb.
      ..BBBBBBBB..
  pool:
    - |
      pp
      pp
    - |
      pppp
      pppp
    - |
      .ppp.
      ppppp
      .ppp.
    - |
      .ppp.
      ppppp
      ppppp
      .ppp.
    - |
      .ppppp.
      ppppppp
      ppppppp
      ppppppp
      .PPPPP.
    - |
      ..ppppp..
      .ppppppp.
      ppppppppp
      ppppppppp
      .ppppppp.
      ..PPPPP..
    - |
      ..ppppppp..
      .ppppppppp.
      ppppppppppp
      ppppppppppp
      ppppppppppp
      ppppppppppp
      .ppppppppp.
      ..PPPPPPP..
  frog:
    - |
      dd
      mm
    - |
      k.k
      mmm
    - |
      k.k
      mmm
      dld
    - |
      k..k
      mmmm
      dlld
    - |
      wk.kw
      dmmmd
      mdddm
      dllld
    - |
      wk..kw
      dmmmmd
      mmddmm
      .mllm.
      dd..dd
    - |
      .wk.kw.
      .mmmmm.
      mdmmmdm
      .mdddm.
      mmlllmm
      dd...dd
  drop:
    - |
      u
      u
    - |
      .u.
      uuu
    - |
      .u.
      uUu
      uuu
    - |
      ..u..
      .uuu.
      uUuuu
      .uuu.
    - |
      ..u..
      ..u..
      .uuu.
      uUuuu
      uUuuu
      .uuu.
