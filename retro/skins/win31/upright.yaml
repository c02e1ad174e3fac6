# For a phone or a portrait kiosk. Laid over large-fonts.yaml and upright-chrome.yaml.

sprites:
  pegs: {file: art/pegs34.png}
  keys: {file: art/keys34.png}
  hole: {file: art/hole34.png}
  vacant: {file: art/vacant34.png}
  marker: {file: art/marker34.png}
  shield: {file: art/shield34.png}
  tray_pegs: {file: art/pegs44.png, frames: 8}
  tray_vacant: {file: art/vacant44.png}
  large_icon: {file: art/icon.png, stretch: [2, 2]}
  large_icons: {file: art/icons.png, frames: 4, stretch: [2, 2]}

pens:
  note: {font: sans, colour: panel_text}

theme:

game: {size: [390, 720], touch_windows: []}
desktop: {size: [390, 720]}

windows:
  touch: null

  # What ends a game is at the top, and what plays it is under the thumb.
  main:
    maximised: true
    size: [390, 654]
    style:  # an L-shaped console, with the baize in its corner
      - {fill: panel}
      - {area: [129, 0, 0, 534], fill: highlight}
      - {area: [129, 0, 1, 533], fill: shadow}
      - {area: [130, 0, 0, 533], fill: black}
      - {area: [131, 0, 0, 532], fill: baize}
    widgets:
      console: null
      slab: {rect: [136, 5, 253, 526]}
      recess: {rect: [156, 18, 190, 46]}
      code: {rect: [157, 19, 188, 44], holes: [11, 5], hole_step: [44, 0], slide: [0, -40]}
      board:
        rect: [140, 76, 241, 44]
        step: [0, 44]
        holes: [28, 6]
        hole_step: [44, 0]
        keys: [[205, 7], [222, 7], [205, 24], [222, 24]]
        style: [groove, {area: [202, 4, 38, 38], fill: face, light: black, dark: highlight}]
        marker_at: [6, 16]
        number_area: [0, 2, 26, 0]
      logo: {rect: [5, 5, 120, 56]}
      logo_words: {rect: [32, 45, 66, 13], pen: {font: sans96}}
      new: {type: button, rect: [5, 67, 120, 44], label: New, action: new}
      rules: {type: button, rect: [5, 115, 120, 44], label: How to Play, action: topic playing}
      quit: {type: button, rect: [5, 163, 120, 44], label: Other Games, action: quit, when: [desktop, not kiosk]}
      set_code: {type: button, rect: [5, 163, 120, 44], label: Set a Code, action: set_code, when: [kiosk, not classic]}
      games: {type: button, rect: [5, 163, 120, 44], label: Other Games, action: open skins, when: [not desktop, not classic]}
      exit: {type: button, replaces: quit, label: Exit, when: [classic]}
      display: {rect: [5, 215, 120, 152]}
      status: {rect: [8, 219, 114, 104]}
      game: {rect: [8, 328, 114, 34]}
      black_key: {rect: [11, 378, 15, 36]}
      black_means: {rect: [33, 378, 92, 36], text: "Right colour, right hole", pen: note, middle: true}
      white_key: {rect: [11, 420, 15, 36]}
      white_means: {rect: [33, 420, 92, 36], text: "Right colour, wrong hole", pen: note, middle: true}
      mark_black: {rect: [11, 380, 15, 24]}
      mark_white: {rect: [11, 404, 15, 24]}
      mark_cross: {rect: [11, 428, 15, 24]}
      marks_mean: {rect: [33, 380, 92, 72], pen: {font: sans96, leading: 11}}
      # Six colours fill the width. A seventh and an eighth go above the first two, beside the board.
      tray: {rect: [4, 538, 62, 58], step: [64, -58], columns: 6, colours: tray_pegs, vacant: tray_vacant}
      erase: {rect: [5, 601, 91, 48]}
      hint: {rect: [100, 601, 92, 48]}
      check: {rect: [196, 601, 189, 48]}

  help:
    maximised: true
    at: null
    scale: 100
    size: [390, 654]
    widgets:
      strip: {rect: [0, 0, 0, 44]}
      contents: {rect: [0, 0, 96, 44]}
      search: null
      back: {rect: [96, 0, 76, 44]}
      history: null
      previous: {rect: [172, 0, 66, 44]}
      next: {rect: [238, 0, 66, 44]}
      done: {rect: [304, 0, 86, 44]}
      # Bold makes a short link wide enough to tap.
      text: {rect: [0, 44, 0, 0], pen: {leading: 6}, link: {font: bold}, link_height: 32}

  manager:
    maximised: true
    scale: 100
    size: [390, 654]
    document: null
    menus:
      file: {items: [{label: "&Open", action: open_icon}, {}, {label: "E&xit Windows...", action: open exit}]}
      options: null
      window: null
    widgets:
      icons:
        movable: false
        rect: [0, 20, 0, 0]
        cell: [119, 116]  # three, and room for a scroll bar
        sprite: large_icons/4
        named: {win31: large_icon, wohle: large_icons/1, hotdog: large_icons/2, tabletop: large_icons/3}

  tasks: {widgets: {rule: null, second_row: null}}
  run: null
  browse: null
  history: null
