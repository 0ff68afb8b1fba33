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
      ..ddd..
      .dmmmd.
      dmlllmd
      dmldlmd
      dmllmmd
      .dmmmd.
      ..ddd..
  petunia-badge:
    - |
      ..m..
      .mdm.
      mmmmm
    - |
      ..m..
      ..m..
      .mlm.
      .mdm.
      mmmmm
    - |
      ...d...
      ..dmd..
      ..dmd..
      .dmlmd.
      .dllld.
      dmmlmmd
      ddddddd
  lilac-badge:
    - |
      .m.
      mdm
      .m.
    - |
      ..m..
      .mmm.
      mmdmm
      .mmm.
      ..m..
    - |
      ...d...
      ..dmd..
      .dmlmd.
      dmldlmd
      .dmlmd.
      ..dmd..
      ...d...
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
