# A rose is in a circle, a petunia in a triangle and a lilac in a diamond. Each also grows in a bed.
paints: {m: main, l: light, d: dark, g: "#2c7434", t: "#b8643c"}
sprites:
  rose-badge:
    - |
      .mm.
      mldm
      mdlm
      .mm.
    - |
      .mmm.
      mmlmm
      mldlm
      mmlmm
      .mmm.
    - |
      ..mmm..
      .mmmmm.
      mmlllmm
      mmldlmm
      mmllmmm
      .mmmmm.
      ..mmm..
  petunia-badge:
    - |
      .m.
      mmm
    - |
      .m.
      .m.
      mdm
      mmm
    - |
      ..m..
      .mdm.
      mmmmm
    - |
      ..m..
      .mmm.
      .mdm.
      mmmmm
    - |
      ...m...
      ..mmm..
      ..mlm..
      .mldlm.
      .mmlmm.
      mmmmmmm
  lilac-badge:
    - |
      .m.
      mdm
      .m.
    - |
      .m.
      mdm
      mmm
      .m.
    - |
      ..m..
      .mmm.
      mmdmm
      .mmm.
      ..m..
    - |
      ...m...
      ..mmm..
      .mmlmm.
      mmldlmm
      .mmlmm.
      ..mmm..
      ...m...
  flower-badge:
    - |
      .m.
      mlm
      .m.
      .g.
    - |
      .m.m.
      mmdmm
      .mmm.
      ..g..
      g.g.g
      .ggg.
  rose:
    - |
      ml.ml
      mmgmm
      .ggg.
    - |
      ..ml...
      .gmmgml
      mlgggmm
      mmgmlg.
      .ggmmg.
  petunia:
    - |
      mlmlm
      gmgmg
      .ttt.
    - |
      .m...m.
      mlmgmlm
      gmgmgmg
      .gmlmg.
      ..ttt..
  lilac:
    - |
      m.l.m
      lgmgl
      .ggg.
    - |
      ...m...
      .m.l.m.
      mlmmmlm
      lmglgml
      .ggggg.
