# The key pegs lie in a line, and the colours in rows of three.

sprites:
  pegs: {file: art/pegs44.png}
  keys: {file: art/keys44.png}
  hole: {file: art/hole44.png}
  vacant: {file: art/vacant44.png}
  marker: {file: art/marker44.png}
  shield: {file: art/shield44.png}
  logo: {file: art/logo44.png}

game: {size: [1024, 768]}
desktop: {size: [1024, 768]}

windows:
  help: {at: [500, 90]}
  touch: {at: [874, 106], scale: 143}
  main:
    size: [700, 676]
    widgets:
      slab: {rect: [14, 10, 414, 660]}
      recess: {rect: [57, 25, 246, 58]}
      code: {rect: [58, 26, 244, 56], holes: [16, 6], hole_step: [56, 0], slide: [0, -51]}
      board:
        rect: [28, 94, 382, 56]
        step: [0, 56]
        holes: [46, 7]
        hole_step: [56, 0]
        keys: [[287, 20], [310, 20], [333, 20], [356, 20]]
        style: [groove, {area: [281, 14, 99, 30], fill: face, light: black, dark: highlight}]
        marker_at: [8, 20]
        number_area: [0, 2, 32, 0]
      console: {rect: [440, 10, 250, 660]}
      logo: {rect: [453, 24, 220, 96]}
      logo_words: {rect: [511, 97, 104, 16], pen: {font: bold}}
      tray: {rect: [464, 136, 66, 66], step: [66, 66], columns: 3}
      check: {rect: [453, 348, 220, 52]}
      erase: {rect: [453, 408, 106, 40]}
      hint: {rect: [567, 408, 106, 40]}
      display: {rect: [453, 456, 220, 118]}
      status: {rect: [457, 457, 212, 80], pen: {font: system}}
      game: {rect: [457, 538, 212, 34]}
      black_key: {rect: [462, 580, 18, 34]}
      black_means: {rect: [488, 580, 184, 34], text: "Right colour, right hole", pen: &legend {font: sans, colour: panel_text}, middle: true}
      white_key: {rect: [462, 614, 18, 34]}
      white_means: {rect: [488, 614, 184, 34], text: "Right colour, wrong hole", pen: *legend, middle: true}
      mark_black: {rect: [462, 580, 18, 23]}
      mark_white: {rect: [462, 603, 18, 23]}
      mark_cross: {rect: [462, 626, 18, 23]}
      marks_mean: {rect: [488, 580, 184, 69], pen: {leading: 7}}
