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
  help: {at: [740, 140]}
  touch: {at: [1104, 182], scale: 170}
  main:
    size: [900, 916]
    widgets:
      console: {rect: [14, 14, 332, 894]}
      logo: {rect: [28, 30, 300, 130]}
      logo_words: {rect: [114, 133, 128, 16], pen: {font: bold}}
      display: {rect: [36, 184, 284, 170]}
      status: {rect: [42, 190, 272, 122], pen: {font: system}}
      game: {rect: [42, 314, 272, 34]}
      check: {rect: [36, 396, 284, 100]}
      erase: {rect: [36, 510, 136, 68]}
      hint: {rect: [184, 510, 136, 68]}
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
      card: {type: panel, rect: [36, 620, 284, 262], style: sunken}
      goal:
        type: label
        rect: [52, 636, 252, 120]
        text: "Find the four pegs behind the shield.\n\nFill the marked row, and choose Check."
        when: [4+ holes]
        pen: {font: system, colour: panel_text}
      ended: {type: label, replaces: goal, text: "The shield is open.\n\nChoose New for another game.", when: [over, not match]}
      round_ended: {type: label, replaces: goal, text: "The shield is open.\n\nChoose Swap to play on.", when: [over, match]}
      black_key: {rect: [52, 776, 24, 44]}
      black_means: {rect: [84, 776, 224, 44], text: "Right colour, right hole", pen: &legend {font: system, colour: panel_text}, middle: true}
      white_key: {rect: [52, 820, 24, 44]}
      white_means: {rect: [84, 820, 224, 44], text: "Right colour, wrong hole", pen: *legend, middle: true}
      mark_black: {rect: [52, 776, 24, 29]}
      mark_white: {rect: [52, 805, 24, 29]}
      mark_cross: {rect: [52, 834, 24, 29]}
      marks_mean: {rect: [84, 776, 224, 87], pen: {font: system, leading: 9}}
