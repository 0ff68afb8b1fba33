# The five villages. Each has plain edges, which are drawn out to fill a larger card.
paints:
  S: "#9ad4f2"  # skies
  A: "#ffdca0"
  V: "#d8c4ec"
  G: "#7cc058"  # ground
  Y: "#e8b440"
  P: "#9868b8"
  q: "#b8b0a4"
  C: "#ffffff"
  e: "#f4e4c0"  # walls
  s: "#a8a090"
  p: "#f0a8a0"
  k: "#484058"
  r: "#c8402c"  # roofs
  u: "#58689c"
  h: "#c89838"
  t: "#6e4420"
  o: "#2f8a3a"
  w: "#3cb89c"
  b: "#2078d0"
  c: "#78c4f8"
  y: "#ffb020"
sprites:
  village-1:
    - |
      SSSSSSSSSSSSSSS
      SSSSuSSSSSSSSSS
      SSSuuuSSSSSSSSS
      SSSeCeSSSSSooSS
      SSSeeeuuuuooooS
      GGGekeekekGooGG
      GGGekeeeeeGGtGG
      GGGGqGGGGGGGGGG
    - |
      SSSSSSSSSSSSSSSSSSS
      SSSSSSuSSSSSSSSSSSS
      SSSSSSuSSSSSSCCCSSS
      SSSSSuuuSSSSCCCCCSS
      SSSSSuuuSSSSSSSSSSS
      SSSSSeeeSSSSSSSSSSS
      SSooSekeSSSSSSSSSSS
      SooooeeeuuuuuSSrrSS
      SooooeeeuuuuuurrrrS
      GGooGeeeekekeeGeeGG
      GGtGGeteekekeeGekGG
      GGtGGeteeeeeeeGGGGG
      GGGGGGqGGGGGGGGGGGG
      GGGGGqqqGGGGGGGGGGG
  village-2:
    - |
      AAAAAAAAAAAAAAA
      AAAtAAAtAAAAAAA
      AAAAtrtAAAAAAAA
      AAAAetCAAAArrAA
      AAAAtetAAArrrrA
      YYYteCetYYYeeYY
      YYYYekeYYYYekYY
      YYYYYYYYYYYYYYY
    - |
      AAAAAAAAAAAAAAAAAAA
      AAAtCAAAACtAAAAAAAA
      AAACtCAACtCAAAACCAA
      AAAACtrrtCAAAACCCCA
      AAAAArttrAAAAAACCAA
      AAAAAettCAAAAAAAAAA
      AAAACteetCAAAAAAAAA
      AAACteeeetCAArrrAAA
      AAAtCeeeeCtArrrrrAA
      YYYYYeeeeYYYYeeeYYY
      YYYYeekkeeYYYekeYYY
      YhhYeekkeeYYYYYYYYY
      YhhYYYYYYYYYYYYhhYY
      YYYYYYYYYYYYYYYYYYY
  village-3:
    - |
      SSSSSSSSSSSSSSS
      SSSSSSSrSSSSSSS
      SSuSSrrrrrSSrSS
      SuuuSeeCeeSrrrS
      SpkpSetetesekeS
      qpppqekekeqeeeq
      qpkpqekekeqekeq
      qqqqqqqqqqqqqqq
    - |
      SSSSSSSSSSSSSSSSSSS
      SSSSSSSSSrSSSSSSSSS
      SSSSSSSSeCeSSSSSSSS
      SSSSSSSSeeeSSSSSSSS
      SSSSSSSrrrrrSSSSSSS
      SSuuSSrrrrrrrSSrrSS
      SuuuuSeteteteSrrrrS
      SppppSeteteteSeeeeS
      SpkkpStttttttSekkeS
      qppppqekekekeqeeeeq
      qrCrCqekekekeqbCbCq
      qpkppqekekekeqeekeq
      qqqqqqqqqqqqqqqqqqq
      qqqqqqqqqqqqqqqqqqq
  village-4:
    - |
      SSSSSSSSSSSSSSS
      SSwwSSSSSSSSSSS
      SwwwwSSSSSSrrSS
      SwtwwssssSrrrrS
      GwtseeeeeesekGG
      GGseekbbkeesGGG
      GGsebbcbbbesGGG
      bbbbbbbbcbbbbbb
    - |
      SSSSSSSSSSSSSSSSSSS
      SSSSSSSSSSCCCSSSSSS
      SSwwwSSSSCCCCCSSSSS
      SwwwwwSSSSSSSSSSSSS
      SwwwwwSSSSSSSSrrrSS
      SwwtwwSSSSSSSrrrrrS
      SwStSwsssssssSekeSS
      GwGtsseeeeeeesseeGG
      GGsseeekkkkkeeessGG
      GGseeekbbbbbkeeesGG
      GGseekbbcbbbbkeesGG
      GGbbbbbbbbCCybbbbGG
      bbbccbbbbCCCbbbcbbb
      bbbbbbbbbbbbbbbbbbb
  village-5:
    - |
      VVVVVVVVVVVVVVV
      VVVVVVVVVsVVVVV
      VVVVhhhhhhhVVVV
      VVVhhhhhhhhhVVV
      PPPhhhhhhhhhPPP
      PPPPCkCrCkCPPPP
      PoPPCCCrCCCPPoP
      GGGGGGGqGGGGGGG
    - |
      VVVVVVVVVVVVVVVVVVV
      VVVVVVVVVVVVVCCVVVV
      VVVVVVVVVVVVCVVVVVV
      VVVVVVVVVVVVsVVVVVV
      VVVVVhhhhhhhshVVVVV
      VVVVhhhhhhhhhhhVVVV
      VVVhhhYhhhhhYhhhVVV
      PPPhhhhhhhhhhhhhPPP
      PPPPCCCCCCCCCCCPPPP
      PPPPCkkCrrCCkkCPPPP
      PPPPCkkCrrCCkkCPCCP
      GooGCCCCrrCCCCCGCkG
      GGGGGGGGqqGGGGGGGGG
      GGGGGGGqqqqGGGGGGGG
