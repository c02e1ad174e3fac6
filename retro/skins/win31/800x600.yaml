# The colours stand in a column to the left of the board.

sprites:
  pegs: {file: art/pegs34.png}
  keys: {file: art/keys34.png}
  hole: {file: art/hole34.png}
  vacant: {file: art/vacant34.png}
  marker: {file: art/marker34.png}
  shield: {file: art/shield34.png}
  logo: {file: art/logo34.png}

game: {size: [800, 600]}
desktop: {size: [800, 600]}

windows:
  touch: {at: [672, 62], scale: 122}
  main:
    size: [522, 530]
    widgets:
      slab: {rect: [66, 8, 280, 518]}
      recess: {rect: [97, 19, 190, 46]}
      code: {rect: [98, 20, 188, 44], holes: [11, 5], hole_step: [44, 0], slide: [0, -40]}
      board:
        rect: [76, 73, 256, 44]
        step: [0, 44]
        holes: [33, 6]
        hole_step: [44, 0]
        keys: [[219, 7], [236, 7], [219, 24], [236, 24]]
        style: [groove, {area: [216, 4, 38, 38], fill: face, light: black, dark: highlight}]
        marker_at: [6, 16]
      tray: {rect: [10, 72, 48, 48], step: [0, 52], columns: 1, style: knob}
      console: {rect: [350, 8, 168, 518]}
      logo: {rect: [357, 16, 150, 70]}
      check: {rect: [362, 104, 140, 48]}
      erase: {rect: [362, 160, 140, 32]}
      hint: {rect: [362, 198, 140, 32]}
      display: {rect: [362, 246, 140, 124]}
      status: {rect: [366, 250, 132, 82], pen: {font: system}}
      game: {rect: [366, 336, 132, 28]}
      record: {type: label, rect: [362, 382, 140, 14], text: "Won {won} of {played}", pen: {font: sans, colour: panel_text}, align: centre}
      chart: {type: chart, rect: [362, 400, 140, 112], bar: {fill: selection}, pen: {font: sans, colour: panel_text}}
