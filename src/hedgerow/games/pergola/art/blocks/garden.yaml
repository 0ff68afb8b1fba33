# The garden's pieces and scenery. It is daylight in either theme.
paints:
  m: main
  l: light
  d: dark
  k: "#241a18"
  w: "#ffffff"
  c: "#fff3c4"
  G: "#2f7d32"
  g: "#62b04a"
  F: "#1f5a2a"
  p: "#ffe3ee"
  P: "#f776ac"
  i: "#d01c78"
  B: "#6e4220"
  b: "#a86f3a"
  t: "#dcab6c"
  "Y": "#ffd21f"
  H: "#f5a312"
  h: "#b96f0a"
  R: "#e02424"
  V: "#7a1fd0"
  v: "#c98bff"
  u: "#5b8cf0"
  U: "#2848b0"
  a: "#b4d0ff"
  s: "#8fbf96"
  S: "#2f6448"
  A: "#8258cc"
  Z: "#55309c"
  z: "#b592f0"
  W: "#cfeeff"
  E: "#6c7080"
  e: "#a8acba"
  T: "#0c8f7a"
  o: "#ff9424"
  O: "#b04a08"
  M: "#c930a6"
  "N": "#7c1868"
  j: "#58c838"
  C: "#2ea8f5"
  D: "#14509c"
  q: "#eef5f7"
  Q: "#7c949e"
  "n": "#3fa39e"
  x: "#d8563e"
  "0": "#8ecdf2"
  "1": "#99d2f3"
  "2": "#a3d7f3"
  "3": "#aedcf4"
  "4": "#b9e1f5"
  "5": "#c4e6f6"
  "6": "#ceebf6"
  "7": "#d9f0f7"
  f: "#cde8cc"
  "y": "#bce0ac"
  K: "#835838"
  I: "#4c4e5a"
sprites:
  hollyhock:
    - |
      mm
    - |
      mm
      mm
    - |
      mmm
    - |
      mdm
      mmm
    - |
      mmm
      mcm
      mmm
    - |
      .mm.
      mcdm
      mddm
      .mm.
    - |
      .mmm.
      mmdmm
      mdcdm
      mmdmm
      .mmm.
    - |
      ..mmm..
      .mlmlm.
      mlmdmlm
      mmdcdmm
      mmmdmmm
      .mmmmm.
      ..ddd..
    - |
      ...mlm...
      .mmdmdmm.
      mlmmdmmlm
      mmmdddmmm
      .dddcddd.
      mlmdddmlm
      mmmmdmmmm
      .mmdmdmm.
      Gg..G..gG
  hollyhock-tip:
    - |
      ...g...
      ..gGg..
      ...G...
  magnolia:
    - |
      PP
    - |
      Pp
      PP
    - |
      PPP
    - |
      PpP
      PPP
    - |
      PpP
      PPP
      .P.
    - |
      PpppP
      .PPP.
    - |
      P.p.P
      PpppP
      .PPP.
    - |
      ..P..
      P.p.P
      PpppP
      .PPP.
    - |
      ...P...
      P.PpP.P
      PPpppPP
      PPPpPPP
      .PPPPP.
    - |
      ...p...
      .p.p.p.
      PpPpPpP
      PPpppPP
      .iPPPi.
      ..iii..
    - |
      ....p....
      ..p.p.p..
      ..pPpPp..
      P.ppppp.P
      PPPpppPPP
      iPPpPpPPi
      .iiPPPii.
      ...iii...
  foliage:
    - {rows: ".G.\nGGG", across: [1, 2], down: [1, 2], paints: {"G": "#28702e"}}
  magnolia-bud:
    - "P"
    - "p\nP"
    - "i\ni\nG"
    - |
      .i.
      iPi
      iii
      .G.
  magnolia-single:
    - |
      .pi
      PPP
    - |
      .i.
      PpP
      .P.
    - |
      ...i
      .p.B
      PpPB
      .ii.
    - |
      ....i
      .p..i
      PpP.B
      PPPB.
      .iB..
    - |
      .....P.
      .....ii
      ..p..ii
      PpppP.B
      PPpPP.B
      .PPP.B.
      ..iBB..
    - |
      .......P.
      ......Pii
      ......iii
      ...p...G.
      P.ppp.PB.
      PPpppPPB.
      iPPpPPiB.
      .iPPPiB..
      ..iiBB...
  magnolia-double:
    - |
      ipi
      PPP
    - |
      i.i
      PpP
      .P.
    - |
      i..i
      BppB
      PppP
      .ii.
    - |
      i...i
      i.p.i
      BPpPB
      BPPPB
      .BiB.
    - |
      P.....P
      ii...ii
      ii.p.ii
      BPpppPB
      BPPpPPB
      .BPPPB.
      ..BiB..
    - |
      .P.....P.
      iPi...iPi
      iii...iii
      .G..p..G.
      .BPpppPB.
      .PPpppPP.
      .iPPpPPi.
      ..iPPPi..
      ...iii...
  magnolia-trunk:
    - "K"
    - |
      .K.
      KKK
    - |
      ..K..
      .bKK.
      bbKKK
    - |
      ..bKK..
      ..bKK..
      .bbKKK.
      bbKKKKK
  buttercup-small:
    - |
      PP
      G.
    - |
      PPP
      .G.
    - |
      PPP
      PpP
      .G.
    - |
      PPP
      PpP
      PPP
      .G.
    - |
      .PPP.
      PPpPP
      PpYpP
      .iPi.
      g.G.g
      .GGG.
    - |
      ..PPP..
      .PPPPP.
      PPpYpPP
      PPpYpPP
      .iPPPi.
      ..iii..
      gg.G.gg
      .GGGGG.
  buttercup-large:
    - |
      uuu
      .G.
    - |
      uuuu
      .UU.
    - |
      uuuuu
      .UUU.
      ..G..
    - |
      uuuuuuu
      .uuauu.
      ...G...
    - |
      .uuuuu.
      uuuauuu
      .UuuuU.
      ...G...
    - |
      .uuu.
      uuauu
      uawau
      .UuU.
      ..G..
    - |
      ..uuu..
      .uuauu.
      uuaYauu
      UuuauuU
      .UUuUU.
      g..G..g
      .GGGGG.
    - |
      ..uuuuu..
      .uuauauu.
      uuaaaaauu
      uauaYauau
      uuaaYaauu
      UuuaaauuU
      .UUuuuUU.
      gg..G..gg
      .GGGGGGG.
  lavender-leaf:
    - "s\nS"
    - |
      .s.
      sSs
      .S.
    - |
      .s.
      sSs
      sSs
      .S.
    - |
      ..s..
      .sSs.
      .sSs.
      .sSs.
      ..S..
    - |
      ..s..
      .sss.
      ssSss
      ssSss
      ssSss
      .sSs.
      ..S..
    - |
      ...s...
      ..sss..
      .ssSss.
      .SsSsS.
      ssSSSss
      .SsSsS.
      .sSSSs.
      ..sSs..
      ...S...
  lavender-flower:
    - |
      AA
      ZZ
      AA
      ZZ
      AA
      ZZ
    - |
      .A.
      AZA
      .A.
      AZA
      .A.
      AZA
      .A.
    - |
      .A.
      AAA
      ZAZ
      .A.
      AAA
      ZAZ
      .A.
      AAA
      ZAZ
      .S.
    - |
      ..z..
      .AzA.
      .ZAZ.
      ..Z..
      AAzAA
      .ZAZ.
      ..Z..
      AAzAA
      ZZAZZ
      ..Z..
      ..S..
      ..S..
    - |
      ..z..
      .AzA.
      AAzAA
      .ZAZ.
      ..Z..
      .AzA.
      AAzAA
      ZZAZZ
      ..Z..
      .AzA.
      AAzAA
      ZZAZZ
      ..Z..
      ..S..
      ..S..
      ..S..
  # A dot for a free space would only be taken for a wing.
  bee-space:
    - "."
  bee:
    - |
      Yk
    - |
      YkY
    - |
      ww.
      YkY
    - |
      .ww.
      YkYk
      YkYk
    - |
      .ww..
      YkYkk
      YkYkk
    - |
      .w.w.
      .WwW.
      YkYkk
      YkYkk
      .k.k.
    - |
      .ww.w..
      .WwwW..
      .YkYk..
      YYkYkkw
      YYkYkkk
      .YkYk..
    - |
      ..ww.ww..
      ..wWwWw..
      ...WwW...
      .YkYYkY..
      YYkYYkkkk
      YYkYYkkwk
      HYkYYkkkk
      .HkHHkH..
  butterfly:
    - |
      V
    - |
      VV
    - |
      VkV
    - |
      VkV
      v.v
    - |
      V.V
      VkV
      v.v
    - |
      VV.VV
      VvkvV
      .VkV.
      .v.v.
    - |
      VV.VV
      VvkvV
      VVkVV
      .VkV.
      vv.vv
    - |
      VV...VV
      VvVkVvV
      VwVkVwV
      .VVkVV.
      .vVkVv.
      .vv.vv.
    - |
      ...k.k...
      VVV.k.VVV
      VwvVkVvwV
      VvvVkVvvV
      .VVVkVVV.
      .VvVkVvV.
      .vvV.Vvv.
      ..v...v..
  ladybug:
    - |
      R
    - |
      Rk
    - |
      RkR
    - |
      RRk
      RkR
      RRR
    - |
      .kk.
      RRRR
      RkRR
      .RR.
    - |
      ..k..
      .RRR.
      RkRkR
      RRRRR
      .RkR.
    - |
      ..kkk..
      .RRkRR.
      RkRkRkR
      RRRkRRR
      RkRkRkR
      .RRkRR.
    - |
      ..k...k..
      ...kkk...
      ..RkkkR..
      .RRRkRRR.
      RkkRkRkkR
      RRRRkRRRR
      RRkRkRkRR
      .RkRkRkR.
      ..RRkRR..
  dragonfly-small:
    - |
      TT
      T.
    - |
      jTj
      .T.
    - |
      jTj
      .T.
      .T.
    - |
      jjFjj
      .jTj.
      ..T..
    - |
      ..F..
      jjTjj
      .jTj.
      ..T..
      ..F..
    - |
      ...F...
      jjjTjjj
      ..jTj..
      jj.T.jj
      ...F...
      ...T...
    - |
      ....F....
      jjj.F.jjj
      .jjjTjjj.
      ...jTj...
      .jjjTjjj.
      jj..F..jj
      ....T....
      ....F....
      ....T....
  dragonfly-medium:
    - |
      CDC
      .D.
    - |
      CDC
      .D.
      .D.
    - |
      CCDCC
      .CDC.
      ..D..
    - |
      CCDCC
      ..D..
      CCDCC
      ..D..
    - |
      ..D..
      CCDCC
      .CDC.
      ..D..
      ..D..
    - |
      ...D...
      CCCDCCC
      ..CDC..
      CC.D.CC
      ...D...
      ...D...
    - |
      ....D....
      CCC.D.CCC
      .CCCDCCC.
      ...CDC...
      .CCCDCCC.
      CC..D..CC
      ....D....
      ....D....
      ....D....
  dragonfly-large:
    - |
      MNM
      .N.
    - |
      MNM
      .N.
      .N.
    - |
      MMNMM
      .MNM.
      ..N..
    - |
      MMNMM
      ..N..
      MMNMM
      ..N..
    - |
      ..N..
      MMNMM
      .MNM.
      ..N..
      ..N..
    - |
      ...N...
      MMMNMMM
      ..MNM..
      MM.N.MM
      ...N...
      ...N...
    - |
      ....N....
      MMM.N.MMM
      .MMMNMMM.
      ...MNM...
      .MMMNMMM.
      MM..N..MM
      ....N....
      ....N....
      ....N....
  lantern-drip:
    - |
      DD
      CC
    - |
      .D.
      CWC
      CCC
    - |
      .D.
      CWC
      CCC
      .D.
    - |
      ..D..
      ..C..
      .CWC.
      CWwWC
      CWWWC
      .CCC.
    - |
      ...D...
      ..DDD..
      ..CCC..
      .CCWCC.
      CCWwWCC
      CWwwwWC
      CWwwwWC
      .CWWWC.
      ..DDD..
  lantern-drip-used:
    - |
      II
      EE
    - |
      .I.
      EEE
      EEE
    - |
      .I.
      EEE
      EEE
      .I.
    - |
      ..I..
      ..E..
      .EEE.
      EEeEE
      EEEEE
      .EEE.
    - |
      ...I...
      ..III..
      ..EEE..
      .EEEEE.
      EEEeEEE
      EEeeeEE
      EEeeeEE
      .EEEEE.
      ..III..
  lantern-jump:
    - |
      FF
      jj
    - |
      FFF
      jcj
      .j.
    - |
      FFF
      jcj
      jcj
      .F.
    - |
      ..F..
      FFFFF
      jcwcj
      jwcwj
      .jcj.
      .FFF.
    - |
      ...F...
      .FFFFF.
      jjjjjjj
      jjwwwjj
      jwjjjwj
      jwjjwww
      .jjjjw.
      .jjjjj.
      ..FFF..
  lantern-jump-used:
    - |
      II
      EE
    - |
      III
      EEE
      .E.
    - |
      III
      EEE
      EEE
      .I.
    - |
      ..I..
      IIIII
      EEeEE
      EeEeE
      .EEE.
      .III.
    - |
      ...I...
      .IIIII.
      EEEEEEE
      EEeeeEE
      EeEEEeE
      EeEEeee
      .EEEEe.
      .EEEEE.
      ..III..
  lantern-twin:
    - |
      OO
      oo
    - |
      .O.
      ooo
      coc
    - |
      .O.
      ooo
      coc
      ooo
    - |
      ..O..
      .ooo.
      ooooo
      owowo
      ooooo
      .OOO.
    - |
      ...O...
      ..OOO..
      .ooooo.
      ooooooo
      owwowwo
      owwowwo
      ooooooo
      .ooooo.
      ..OOO..
  lantern-twin-used:
    - |
      II
      EE
    - |
      .I.
      EEE
      eEe
    - |
      .I.
      EEE
      eEe
      EEE
    - |
      ..I..
      .EEE.
      EEEEE
      EeEeE
      EEEEE
      .III.
    - |
      ...I...
      ..III..
      .EEEEE.
      EEEEEEE
      EeeEeeE
      EeeEeeE
      EEEEEEE
      .EEEEE.
      ..III..
  lantern-swap:
    - |
      ZZ
      AA
    - |
      ZZZ
      wAA
      AAw
    - |
      ZZZ
      wAA
      AAw
      ZZZ
    - |
      ..Z..
      ZZZZZ
      wwwAA
      AAAAA
      AAwww
      ZZZZZ
    - |
      ...Z...
      ZZZZZZZ
      AAAAwAA
      AwwwwwA
      AAAAAAA
      AwwwwwA
      AAwAAAA
      AAAAAAA
      ZZZZZZZ
  lantern-swap-used:
    - |
      II
      EE
    - |
      III
      eEE
      EEe
    - |
      III
      eEE
      EEe
      III
    - |
      ..I..
      IIIII
      eeeEE
      EEEEE
      EEeee
      IIIII
    - |
      ...I...
      IIIIIII
      EEEEeEE
      EeeeeeE
      EEEEEEE
      EeeeeeE
      EEeEEEE
      EEEEEEE
      IIIIIII
  lantern:
    - "B\nY"
    - |
      .B.
      YYY
    - |
      .B.
      YHY
      BBB
    - |
      .B.
      YHY
      YHY
      .B.
    - |
      ..B..
      .BBB.
      HYcYH
      HYcYH
      HYYYH
      .BBB.
    - |
      ...B...
      ..BBB..
      .BBBBB.
      HYYcYYH
      HYcccYH
      HYcccYH
      HYYcYYH
      .HYYYH.
      ..BBB..
  leaf-1:
    - |
      .m.
      mmm
      .m.
    - |
      .mm.
      mmmm
      mmmm
      .d..
    - |
      ..m..
      .mmm.
      .mlm.
      .mmm.
      ..d..
    - |
      ...m...
      ..mmm..
      .mmlmm.
      .mmlmm.
      .mmlmm.
      ..mmm..
      ...d...
    - |
      ....m....
      ...mmm...
      ..mmlmm..
      .mmmlmmm.
      .mlmlmlm.
      .mmlllmm.
      ..mmlmm..
      ...mmm...
      ....d....
  leaf-2:
    - |
      m.m
      mmm
      .m.
    - |
      m..m
      mmmm
      .mm.
      .d..
    - |
      mm.mm
      mmmmm
      mmlmm
      .mlm.
      ..d..
    - |
      .mm.mm.
      mmmmmmm
      mmmlmmm
      mmmlmmm
      .mmlmm.
      ..mmm..
      ...d...
    - |
      .mm...mm.
      mmmm.mmmm
      mlmmmmmlm
      mmlmlmlmm
      mmmlllmmm
      .mmmlmmm.
      ..mmlmm..
      ...mmm...
      ....d....
  leaf-3:
    - |
      .m.
      mmm
      mmm
    - |
      .m.m
      mmmm
      mmm.
      d.m.
    - |
      m.m.m
      mmmmm
      mmlmm
      .mmm.
      ..d..
    - |
      .m.m.m.
      .mmmmm.
      mmmlmmm
      mmmlmmm
      .mmlmm.
      mmmmmmm
      ...d...
    - |
      ..m.m.m..
      ..mmmmm..
      m.mmlmm.m
      mmmmlmmmm
      .mlmlmlm.
      mmmlllmmm
      .mmmlmmm.
      ..m.d.m..
      ....d....
  leaf-4:
    - |
      mm.
      mmm
      .mm
    - |
      mm..
      mmm.
      .mmm
      ...d
    - |
      ..m..
      m.m.m
      .mlm.
      .mmm.
      m.d.m
    - |
      ...m...
      m..m..m
      .mmlmm.
      ..mlm..
      mmmmmmm
      .m.d.m.
      ...d...
    - |
      ....m....
      ....m....
      mm.mlm.mm
      .mmmlmmm.
      ..mlllm..
      mmmmlmmmm
      .mmmmmmm.
      mm..d..mm
      ....d....
  leaf-5:
    - |
      .mm
      .mm
      m..
    - |
      ..mm
      .mmm
      mmm.
      dm..
    - |
      ..mmm
      .mmlm
      mmlmm
      .lmm.
      d.m..
    - |
      ...m.mm
      .m.mmlm
      .mmmlm.
      ..mlmmm
      mmlmm..
      .lmmmm.
      d..m...
    - |
      ....mm.mm
      ..m.mmmlm
      ..mmmmlm.
      ...mmlmmm
      mmmmlmmmm
      .mmlmmm..
      ..lmmmmm.
      .d.mm....
      d...m....
  leaf:
    - |
      Gg
    - |
      .GG
      GG.
    - |
      .GG
      GgG
      GG.
    - |
      ..ggg
      .ggGg
      ggGgg
      gGgg.
      G....
  pot-full:
    - |
      hh
      HH
    - |
      HHH
      ccc
      ccc
      HHH
    - |
      .hhh.
      HcccH
      HcccH
      HHHHH
    - |
      .hhh.
      HHHHH
      HcccH
      HcccH
      .HHH.
    - |
      .xxx.
      HHHHH
      HcccH
      HcccH
      HcccH
      .HHH.
    - |
      .xxxxx.
      HHHHHHH
      HHcccHH
      HHcccHH
      HHcccHH
      HHHHHHH
      .HHHHH.
    - |
      .xxxxxxx.
      xxwxwxwxx
      .HHHHHHH.
      HHcccccHH
      HHcccccHH
      HHcccccHH
      HHcccccHH
      HHcccccHH
      HHHHHHHHH
      .hhhhhhh.
  pot-empty:
    - |
      QQ
      qq
    - |
      QQQ
      qqq
      qqq
      qqq
    - |
      .QQQ.
      qqqqq
      qqqqq
      qqqqq
    - |
      .QQQ.
      qqqqq
      qqqqq
      qqqqq
      .qqq.
    - |
      .QQQ.
      .qqq.
      qqqqq
      qqqqq
      qqqqq
      .qqq.
    - |
      .QQQQQ.
      .qqqqq.
      qqqqqqq
      qqqqqqq
      qqqqqqq
      qqqqqqq
      .qqqqq.
    - |
      .QQQQQQQ.
      ..qqqqq..
      .qqqqqqq.
      qqqqqqqqq
      qqqqqqqqq
      qqqqqqqqq
      qqqqqqqqq
      qqqqqqqqq
      qqqqqqqqq
      .QQQQQQQ.
  beehive:
    - |
      .YYY.
      hhhhh
      YYYYY
      hhkhh
      .B.B.
    - |
      ..YYY..
      .hhhhh.
      YYYYYYY
      hhhhhhh
      YYYkYYY
      hhhkhhh
      .B...B.
    - |
      ...YYY...
      ..hhhhh..
      .YYYYYYY.
      hhhhhhhhh
      YYYYYYYYY
      hhhhkhhhh
      YYYkkkYYY
      bbbbbbbbb
      .B.....B.
  birdhouse:
    - |
      .x.
      xkx
      ttt
    - |
      ..x..
      .xxx.
      xnnnx
      .nkn.
      .nnn.
    - |
      ...x...
      ..xxx..
      .xnnnx.
      xnnknnx
      .nnnnn.
      .BBBBB.
    - |
      ....x....
      ...xxx...
      ..xxnxx..
      .xxnnnxx.
      xxnnknnxx
      .nnnknnn.
      .nnnnnnn.
      BBBBBBBBB
    - |
      .....x.....
      ....xxx....
      ...xxnxx...
      ..xxnnnxx..
      .xxnnwnnxx.
      xxnnwkwnnxx
      ..nnwkwnn..
      ..nnnwnnn..
      ..nnnnnnn..
      .BBBBBBBBB.
  bird:
    - |
      ..bk.
      BbooY
      .bw..
    - |
      ....bb.
      B..bkoY
      BBbboo.
      .bbww..
      ...B...
  birdhouse-pole:
    - "t"
  pergola-beam:
    - "b"
    - rows: |
        bbbbbb
        .B....
      across: [0, 6]
  pergola-post:
    - "b"
    - rows: |
        tb
        tb
        tb
        gb
        tg
        tb
        tb
        tb
      down: [0, 8]
  bench:
    - rows: |
        ttt
      across: [1, 2]
    - rows: |
        ttt
        t.t
      across: [1, 2]
      down: [1, 2]
  sun:
    - rows: |
        .yyy.
        yyyyy
        yyyyy
        yyyyy
        .yyy.
      paints: {"y": "#fff08c"}
    - rows: |
        ..yyy..
        .yyyyy.
        yyyyyyy
        yyyyyyy
        yyyyyyy
        .yyyyy.
        ..yyy..
      paints: {"y": "#fff08c"}
  cloud:
    - |
      ..www...
      wwwwwww.
      .qqqqqqq
    - |
      ...www.....
      .wwwwwwww..
      wwwwwwwwwww
      .qqqqqqqqq.
    - |
      .....wwww......
      ..wwwwwwww.ww..
      .wwwwwwwwwwwww.
      wwwwwwwwwwwwwww
      .qqqqqqqqqqqqq.
  sky:
    - "0\n1\n2\n3\n4\n5\n6\n7"
    - "0\n0\n1\n1\n2\n2\n3\n3\n4\n4\n5\n5\n6\n6\n7\n7"
    - "0\n0\n0\n0\n1\n1\n1\n1\n2\n2\n2\n2\n3\n3\n3\n3\n4\n4\n4\n4\n5\n5\n5\n5\n6\n6\n6\n6\n7\n7\n7\n7"
  hills:
    - rows: |
        ................................................
        ...ffffffffff...................................
        ffffffffffffffffff...........................fff
        fffffffffffffffffffffff..................fffffff
        fffffffffffffffffffffffffffff......fffffffffffff
        fffffffyyyyyyyfffffffffffffffffyyyyyyyffffffffff
        ffffyyyyyyyyyyyyyyffffffffffyyyyyyyyyyyyyyffffff
        yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy
        yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy
      across: [0, 48]
  meadow:
    - "y"
  lawn:
    - rows: |
        G
      paints: {"G": "#3d7d34"}
  lavender-sprig:
    - "S\nS"
    - |
      S.
      Ss
      .S
    - |
      S..
      Ss.
      SSs
      .SS
    - |
      S...
      Sss.
      SSss
      .SSs
      ..SS
  label:
    - rows: |
        c
      paints: {"c": "#fff8e0"}
  sign:
    - "B"
  terrace:
    - rows: |
        GGGG
        eqqq
      across: [0, 4]
      paints: {"e": "#a89c84", "q": "#ddd4bc"}
  stand:
    - rows: |
        bbb
        ...
      across: [1, 2]
      down: [1, 2]
  birdhouse-cord:
    - "t"
  stake:
    - "m"
  soil:
    - "KK"
    - "KKK"
    - |
      .KKK.
      KKBKK
  notice:
    - rows: |
        c
      paints: {"c": "#e6f4fb"}
  honey:
    - "Y"
  leaf-board:
    - rows: |
        c
      paints: {"c": "#24403e"}
  garden-cursor:
    - rows: |
        NNN
        NwN
        NNN
      across: [1, 2]
      down: [1, 2]
      paints: {"N": "#00005f"}
  sapling:
    - |
      g.g
      .K.
    - |
      .g.
      gGg
      .K.
      .K.
    - |
      ..g..
      .gGg.
      g.K..
      gGK.g
      ..KGg
      ..K..
    - |
      ...g...
      ..gGg..
      .ggGgg.
      g..K...
      gG.K..g
      .GKK.Gg
      ...KKG.
      ...K...
      ..KKK..
