format: 1
extends: win31
palette: {sea: "#0060A0", foam: "#80D0F0"}
sprites:
  waves:
    inks: {o: foam}
    rows: |
      .oo.....
      o..o...o
      ....ooo.
      ........
styles:
  slab: [{fill: sea, tile: waves, outline: black}, {inset: 1, light: foam, dark: navy, width: 2}]
