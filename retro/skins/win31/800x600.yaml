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
  help: {at: [380, 70]}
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
      logo_words: {rect: [394, 68, 76, 13]}
      check: {rect: [362, 106, 140, 64]}
      erase: {rect: [362, 178, 67, 44]}
      hint: {rect: [435, 178, 67, 44]}
      display: {rect: [362, 244, 140, 166]}
      status: {rect: [366, 248, 132, 122], pen: {font: system}}
      game: {rect: [366, 374, 132, 28]}
      black_key: {rect: [366, 428, 15, 40]}
      black_means: {rect: [389, 428, 97, 40], text: "Right colour, right hole", pen: &legend {font: bold, colour: panel_text}, middle: true}
      white_key: {rect: [366, 468, 15, 40]}
      white_means: {rect: [389, 468, 97, 40], text: "Right colour, wrong hole", pen: *legend, middle: true}
      mark_black: {rect: [366, 432, 15, 22]}
      mark_white: {rect: [366, 454, 15, 22]}
      mark_cross: {rect: [366, 476, 15, 22]}
      marks_mean: {rect: [389, 432, 112, 66], pen: {font: bold, leading: 9}}
