sprites:
  star:
    - rows: |
        ...y...
        ..yyy..
        yyylyyy
        .yyyyy.
        .yy.yy.
        .o...o.
      paints: {y: "#ffd23a", l: "#fff3a8", o: "#e0a010"}
    - rows: |
        ....y....
        ....y....
        ...yly...
        yyyyllyyy
        .yyylyyy.
        ..yyyyy..
        ..yy.yy..
        .oo...oo.
      paints: {y: "#ffd23a", l: "#fff3a8", o: "#e0a010"}
  star-empty:
    - rows: |
        ...y...
        ..y.y..
        yy...yy
        .y...y.
        .y.y.y.
        .yy.yy.
      paints: {y: faint, l: faint, o: faint}
    - rows: |
        ....y....
        ...y.y...
        ...y.y...
        yyy...yyy
        .y.....y.
        ..y...y..
        ..y.y.y..
        .yyy.yyy.
      paints: {y: faint, l: faint, o: faint}
  bunting:
    - rows: |
        rrrrrsyyyyysbbbbbswwwwwsppppps
        .rrr...yyy...bbb...www...ppp..
        ..r.....y.....b.....w.....p...
        ..............................
      paints: {r: "#de3442", y: "#ffd23a", b: "#4a8ce8", w: "#5cae48", p: "#9256d6", s: faint}
      across: [0, 30]
