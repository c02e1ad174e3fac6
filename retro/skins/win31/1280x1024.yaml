# The console is on the left, and the colours stand to the right of the board.

sprites:
  pegs: {file: art/pegs60.png}
  keys: {file: art/keys60.png}
  hole: {file: art/hole60.png}
  vacant: {file: art/vacant60.png}
  marker: {file: art/marker60.png}
  shield: {file: art/shield60.png}
  logo: {file: art/logo60.png}

game: {size: [1280, 1024]}
desktop: {size: [1280, 1024]}

windows:
  touch: {at: [1104, 182], scale: 170}
  main:
    size: [900, 916]
    widgets:
      console: {rect: [14, 14, 332, 894]}
      logo: {rect: [28, 30, 300, 130]}
      display: {rect: [36, 180, 284, 130]}
      status: {rect: [42, 186, 272, 90], pen: {font: system}}
      game: {rect: [42, 282, 272, 20], text: "{rules}, #{number}"}
      check: {rect: [36, 334, 284, 72]}
      erase: {rect: [36, 418, 136, 52]}
      hint: {rect: [184, 418, 136, 52]}
      scores: {type: panel, rect: [36, 500, 284, 382], style: sunken}
      names: {type: label, rect: [52, 516, 160, 100], text: "Played\nWon\nStreak\nLongest streak", pen: &figures {font: system, colour: panel_text, leading: 4}}
      figures: {type: label, rect: [204, 516, 100, 100], text: "{played}\n{won}\n{streak}\n{best_streak}", pen: *figures, align: right}
      chart: {type: chart, rect: [48, 630, 260, 224], bar: {fill: selection}, pen: {font: sans, colour: panel_text}}
      needed: {type: label, rect: [48, 856, 260, 18], text: Guesses needed, pen: {font: sans, colour: panel_text}, align: centre}
      slab: {rect: [356, 14, 450, 894]}
      recess: {rect: [401, 33, 326, 78]}
      code: {rect: [402, 34, 324, 76], holes: [18, 8], hole_step: [76, 0], slide: [0, -70]}
      board:
        rect: [370, 128, 418, 76]
        step: [0, 76]
        holes: [50, 9]
        hole_step: [76, 0]
        keys: [[360, 13], [388, 13], [360, 41], [388, 41]]
        style: [groove, {area: [355, 8, 62, 62], fill: face, light: black, dark: highlight}]
        marker_at: [8, 27]
        number_area: [0, 2, 38, 0]
      tray: {rect: [814, 128, 76, 76], step: [0, 84], columns: 1, style: knob}
