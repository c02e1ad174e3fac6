# The main window at 640x480. Each larger profile moves these widgets, and has its own art.

sprites:
  icon: {file: art/icon.png}
  wood: {file: art/wood.png}
  pegs: {file: art/pegs26.png, frames: 8}
  keys: {file: art/keys26.png, frames: 4}
  hole: {file: art/hole26.png}
  vacant: {file: art/vacant26.png}
  marker: {file: art/marker26.png}
  shield: {file: art/shield26.png}
  logo: {file: art/logo26.png}

icon: icon

pegs:
  colours: pegs
  keys: keys
  hole: hole
  vacant: vacant
  symbol_pen: {font: system, colour: black}
  symbol_edge: white
  symbol_disc: 16

styles:
  cast_shadow: [{area: [4, 4, 0, 0], mix: black}]
  slab:
    - cast_shadow
    - {area: [0, 0, -4, -4], tile: wood, outline: black}
    - {area: [0, 0, -4, -4], inset: 1, light: yellow, dark: black}
    - {area: [0, 0, -4, -4], inset: 2, light: olive, dark: maroon}
  console:
    - cast_shadow
    - {area: [0, 0, -4, -4], fill: panel, outline: black}
    - {area: [0, 0, -4, -4], inset: 1, light: highlight, dark: shadow, width: 2}
  recess: [{light: black, dark: olive}, {inset: 1, fill: maroon, mix: black}]
  groove: [{area: [0, 0, 0, 1], fill: black}, {area: [0, 1, 0, 1], fill: olive}]
  sunken: [{light: shadow, dark: highlight}]
  socket: [{inset: 1, fill: face, light: shadow, dark: highlight}]
  knob: [{fill: face, outline: black}, {inset: 1, light: highlight, dark: shadow, width: 2}]

windows:
  main:
    title: Master Mind for Windows
    frame: window
    size: [396, 414]
    style: {fill: baize}
    icon: icon
    on_close: quit
    menus:
      game:
        label: "&Game"
        items:
          - {label: "&New", action: new, shortcut: F2}
          - {label: "Se&lect Game...", action: open number, when: [not classic]}
          - {label: "&Today's Game", action: today, shortcut: F9, when: [not classic]}
          - {label: "Res&ume...", action: open waiting, when: [not classic]}
          - {}
          - {label: "Game No. &1", action: rules game1}
          - {label: "Game No. &2", action: rules game2}
          - {label: "Custom &Rules...", action: open custom, when: [not classic]}
          - {when: [not classic]}
          - {label: "&Statistics...", action: open statistics, shortcut: F4, when: [not classic]}
          - {label: "&Best Players...", action: open players, when: [not classic]}
          - {}
          - {label: "E&xit", action: quit}
      play:
        label: "&Play"
        items:
          - {label: "&Hint", action: hint, shortcut: H, when: [not classic]}
          - {label: "&Count Codes", action: count, when: [not classic]}
          - {label: "&Demo", action: demo, when: [not classic]}
          - {label: "&Give Up", action: give_up, when: [not classic]}
          - {when: [not classic]}
          - {label: "&Review...", action: review, shortcut: F7, when: [not classic]}
          - {label: "&Share...", action: share, shortcut: S, when: [not classic]}
          - {when: [not classic]}
          - {label: "Set a C&ode", action: set_code, shortcut: F3, when: [not classic]}
          - {label: "Ch&allenge a Friend...", action: challenge, shortcut: C, when: [not classic]}
      option:
        label: "&Option"
        items:
          - {label: "&Configure Sounds...", action: open sounds}
          - {label: "&Sound", action: sound, when: [not classic]}
          - {label: "S&ymbols", action: symbols, when: [not classic]}
          - {when: [not classic]}
          - {each: profile, when: [not classic]}
          - {when: [not classic]}
          - {label: "&Other Games...", action: open skins, when: [not classic]}
          - {label: "&Language...", action: open language, when: [not classic]}
      help:
        label: "&Help"
        items:
          - {label: "&Contents", action: topic contents, shortcut: F1}
          - {label: "&Search for Help on...", action: open search}
          - {label: "How to &Play", action: topic playing}
          - {label: "&Keys", action: topic keys, when: [keyboard]}
          - {}
          - {label: "&About Master Mind...", action: open about}
    widgets:
      slab: {type: panel, rect: [10, 6, 228, 406], style: slab}
      recess: {type: panel, rect: [39, 17, 150, 36], style: recess}
      code: {type: code, rect: [40, 18, 148, 34], holes: [10, 4], hole_step: [34, 0], shield: {sprite: shield}, slide: [0, -31], cells: 4}
      board:
        type: board
        rect: [20, 61, 204, 34]
        step: [0, 34]
        holes: [30, 5]
        hole_step: [34, 0]
        keys: [[174, 5], [188, 5], [174, 19], [188, 19]]
        style: [groove, {area: [172, 3, 30, 30], fill: face, light: black, dark: highlight}]
        chosen: [{outline: black, round: true}, {inset: 1, outline: white}]
        marker: marker
        marker_at: [6, 12]
        numbers: {font: system, colour: white, shadow: black}
        number_area: [0, 2, 24, 0]
      console: {type: panel, rect: [246, 6, 144, 406], style: console}
      logo: {type: panel, rect: [256, 16, 120, 56], sprite: logo}
      logo_words: {type: label, rect: [283, 56, 66, 13], text: for Windows, pen: {font: sans, colour: white, shadow: black}, align: centre}
      tray: {type: tray, rect: [276, 80, 40, 38], step: [40, 38], columns: 2, style: socket}
      black_key: {type: panel, rect: [252, 201, 12, 14], sprite: keys/2, when: [not marks]}
      black_means: {type: label, rect: [267, 201, 116, 14], text: Right colour and hole, pen: {font: sans, colour: panel_text}, when: [not marks]}
      white_key: {type: panel, rect: [252, 218, 12, 14], sprite: keys/3, when: [not marks]}
      white_means: {type: label, rect: [267, 218, 116, 14], text: Right colour only, pen: {font: sans, colour: panel_text}, when: [not marks]}
      mark_black: {type: panel, rect: [252, 197, 12, 14], sprite: keys/2, when: [marks]}
      mark_white: {type: panel, rect: [252, 211, 12, 14], sprite: keys/3, when: [marks]}
      mark_cross: {type: panel, rect: [252, 225, 12, 14], sprite: keys/4, when: [marks]}
      marks_mean: {type: label, rect: [267, 197, 116, 42], pen: {font: sans, colour: panel_text, leading: 1}, text: "In place\nElsewhere\nNot in the code", middle: true, when: [marks]}
      check: {type: button, rect: [256, 240, 120, 34], label: Check, action: check, look: system, default: true, after: {label: New, action: new}}
      swap: {type: button, replaces: check, label: Swap, action: set_code, when: [match, over]}
      erase: {type: button, rect: [256, 279, 58, 28], label: Erase, action: erase, look: system, after: {label: Review, action: review}, spreads_to: hint}
      hint: {type: button, rect: [318, 279, 58, 28], label: Hint, action: hint, look: system, after: {label: Share, action: share}, when: [not classic]}
      display: {type: panel, rect: [256, 315, 120, 84], style: sunken}
      status: {type: label, rect: [259, 317, 114, 52], text: "{status}", pen: {font: bold, colour: panel_text}, align: centre, middle: true}
      game: {type: label, rect: [259, 369, 114, 27], text: "{short_rules}\n#{number}", pen: {font: sans, colour: panel_text}, align: centre}
