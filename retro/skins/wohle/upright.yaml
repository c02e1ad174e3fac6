# For phones and portrait kiosks. A 390x720 screen shows the game at 2x, and Workbench at 1x.

game: {size: [195, 360], language_area: [147, 112, 47, 99]}
desktop:
  size: [390, 720]
  theme: {scrollbar: {size: [32, 32]}, menu: {bar_height: 34, item_height: 36, text_top: 8, indent: 10, padding: 8}}
  messages: {version: Kickstart 34.5. Workbench 34.34}

fonts:
  # Digits only. Three of them fit above a column of the chart.
  figures: {file: fonts/figures.bdf}
  narrow: {file: fonts/topaz.bdf, stretch: [1, 2]}

styles:
  gold_rim: [{outline: black, round: true}, {inset: 1, fill: amber, light: cream, dark: $C60}, {inset: 3, fill: black}]
  # Workbench's gadgets, enlarged for a finger.
  big_close_gadget:
    - upright
    - {area: [-2, 0, 2, 0], fill: desktop}
    - {area: [6, 6, 22, 20], outline: desktop, width: 2}
    - {area: [14, 14, 6, 4], fill: dark}
  big_back_gadget: [upright, {area: [6, 6, 18, 14], outline: desktop, width: 2}, {area: [12, 12, 18, 14], fill: dark}]
  big_front_gadget:
    - upright
    - {area: [-2, 0, 2, 0], fill: desktop}
    - {area: [6, 6, 18, 14], fill: dark}
    - {area: [12, 12, 18, 14], fill: white, outline: desktop, width: 2}
  big_size_gadget:
    - {fill: white}
    - {area: [4, 4, 10, 10], outline: desktop, width: 2}
    - {area: [12, 12, 16, 16], outline: desktop, width: 2}

buttons:
  # The original's three buttons stand out, and the four added ones recede.
  gold_key:
    pen: raised
    up: [gold_rim, {inset: 3, fill: steel, light: mist, dark: night}]
    down: [gold_rim, {inset: 3, fill: slate, light: black, dark: mist}]
    lit: [gold_rim, {inset: 3, fill: amber, light: white, dark: $C60}]
    disabled: mist
    focused: {inset: 1, outline: amber}
  dim_key:
    pen: {font: topaz, colour: $DDE, shadow: black}
    up: [{outline: black, round: true}, {inset: 1, fill: slate, light: steel, dark: night}]
    down: [{outline: black, round: true}, {inset: 1, fill: night, light: black, dark: steel}]
    disabled: steel
    focused: {inset: 1, outline: amber}

# A caption can be dragged, so it is as high as a finger needs.
frames:
  panel:
    active:
      - {fill: slate, outline: black}
      - {inset: 1, light: mist, dark: night}
      - {area: [3, 18, -3, -3], fill: night, light: black, dark: steel}
    border: [4, 19, 4, 4]
    caption: [4, 2, -4, 16]
  drawer:
    active:
      - {fill: white}
      - {area: [42, 8, -76, 6], fill: desktop}
      - {area: [42, 18, -76, 6], fill: desktop}
      - {area: [16, 34, -32, -32], fill: desktop}
      - {area: [2, 34, 12, -32], fill: dark}
      - {area: [2, -150, 12, 104], fill: orange}
      - {area: [5, 36, 6, 10], sprite: full}
      - {area: [5, -44, 6, 10], sprite: empty}
      - {area: [-30, 66, 28, -66], fill: desktop}
      - {area: [34, -30, -66, 28], fill: desktop}
    border: [16, 34, 32, 32]
    caption: [42, 0, -76, 32]
    veil: {area: [42, 0, -76, 32]}
    gadgets:
      close: {area: [4, 0, 34, 32], up: big_close_gadget}
      behind: &behind {area: [-73, 0, 34, 32], up: big_back_gadget}
      front: &front {area: [-39, 0, 36, 32], up: big_front_gadget}
      size: {area: [-32, -32, 32, 32], up: big_size_gadget}
      up: {area: [-32, 32, 32, 32]}
      down: {area: [-32, -64, 32, 32]}
      left: {area: [0, -32, 32, 32]}
      right: {area: [-64, -32, 32, 32]}
    bars: {across: [34, -32, -66, 32], down: [-32, 66, 32, -66], knob: {inset: 4, fill: white}}
  plain:
    active: [{fill: white}, {area: [4, 8, -76, 6], fill: desktop}, {area: [4, 18, -76, 6], fill: desktop}, {area: [2, 32, -2, -2], fill: desktop}]
    border: [4, 34, 4, 4]
    caption: [4, 0, -76, 32]
    veil: {area: [4, 0, -76, 32]}
    gadgets: {behind: *behind, front: *front}

theme:
  banner: {area: [2, 2, -2, 170]}  # over the rows that are played last
  # It lights up the status display, clear of the board. The sprite covers what a short text would leave showing.
  invitation:
    style:
      - {fill: amber}
      - area: [0, -32, 0, 32]
        sprite: {inks: {a: amber}, stretch: [7, 8], rows: [&row aaaaaaaaaaaaaaaaaaaa, *row, *row, *row]}
    pen: {font: topaz, colour: black, leading: 2}
    padding: 2
    area: [4, 2, 140, 329]
  scrollbar: {size: [16, 22]}
  message: {button_size: [64, 22]}
  dialog: {margins: [4, 6, 4, 4], gap: 5, button_size: [64, 22], align: right}

windows:
  # What ends a game is at the top. The colours and Erase are under the thumb.
  main:
    size: [195, 360]
    widgets:
      backdrop: {sprite: {file: art/upright-backdrop.png}, words: {area: [152, 147, 35, 28], ground: {fill: night}}}
      code: {rect: [31, 70, 84, 22], holes: [3, 2], hole_step: [20, 0], shield: {sprite: {file: art/upright-shield.png}}, slide: [84, 0]}
      board:
        rect: [8, 273, 130, 18]
        step: [0, -19]
        holes: [26, 0]
        hole_step: [20, 0]
        keys: [[1, 3], [12, 3], [108, 3], [119, 3]]
        marker: {file: art/upright-marker.png}
        marker_at: [23, -1]
      tray:
        rect: [2, 332, 24, 28]
        step: [24, 0]
        columns: 8
        colours: {file: art/upright-tray.png, frames: 8}
        vacant: {file: art/upright-vacant.png}
        pressed: {inset: 0, area: [0, 2, 0, -2]}
      clock: {rect: [155, 74, 30, 28], bar: [0, 23, 30, 5]}
      status: {rect: [4, 301, 136, 28]}
      play: {rect: [2, 40, 62, 25], look: gold_key}
      timer: {rect: [66, 40, 63, 25], look: gold_key}
      quit: {rect: [131, 40, 62, 25], look: gold_key}
      erase: {rect: [140, 298, 55, 34], look: dim_key}
      hint: {rect: [143, 212, 52, 27], look: dim_key}
      rules: {rect: [143, 240, 52, 27], look: dim_key}
      more: {rect: [143, 268, 52, 27], look: dim_key}

  # Panels open below Play, Timer and QUIT.
  help:
    <<: &panel {at: [0, 66], size: [187, 271]}
    widgets:
      text: {rect: [0, 0, -1, -28], link_height: 16, columns: false}
      previous: {rect: [2, -24, 34, 22]}
      next: {rect: [38, -24, 34, 22]}
      credits: {rect: [76, -24, 64, 22]}
      ok: {rect: [-43, -24, 41, 22]}

  more:
    <<: *panel
    widgets:
      demo: {rect: [4, 4, 88, 26]}
      count: {rect: [95, 4, 88, 26]}
      select: {rect: [4, 33, 88, 26]}
      give_up: {rect: [95, 33, 88, 26]}
      statistics: {rect: [4, 62, 88, 26]}
      players: {rect: [95, 62, 88, 26]}
      sound: {rect: [4, 97, 88, 26]}
      symbols: {rect: [95, 97, 88, 26]}
      skins_label: {rect: [6, 134, 88, 8]}
      skins: {rect: [4, 146, 179, 90], row_height: 22}
      language: {rect: [95, 124, 88, 21]}
      today: {rect: [2, -26, 60, 22]}
      set_code: {rect: [63, -26, 55, 22], label: Code}
      challenge: null
      custom: null
      ok: &ok {rect: [-68, -26, 64, 22]}

  statistics:
    <<: *panel
    rows: [[totals], [streaks], [average], [times], [days], [chart], [needed], [ok]]
    widgets:
      times: {text: "{times_heading}\n{best_times}"}
      days: {type: label, text: "Days in a row: {days}\nBest run: {best_days}", pen: amber}
      chart: {pen: {font: figures, colour: white}}
      needed: {align: centre}
      average: {gives_way: false}

  players:
    <<: *panel
    rows: [[name, guesses, seconds], [table], [when, review], [ok]]
    widgets: {guesses: {text: Tries}, table: {row_height: 22}, when: {gives_way: false}, review: {gives_way: false}}

  # It opens by itself, so it keeps clear of the thumb. The code and the status stay in view.
  initials:
    at: [0, 101]
    size: [187, 155]
    title: A hi-score!
    widgets:
      prompt: {type: label, rect: [8, 12, 120, 8], text: Your initials?, pen: amber}
      initials: {rect: [134, 4, 49, 24]}
      key: {rect: [3, 33, 25, 22], step: [26, 23], columns: 7}
      rub_out: {rect: [133, 102, 51, 22]}
      ok: *ok
      cancel: &cancel {rect: [-136, -26, 64, 22]}

  number:
    <<: *panel
    widgets:
      prompt: null
      challenge: {type: button, rect: [5, 14, 87, 26], label: Challenge, action: challenge, only_with: challenge}
      custom: {type: button, rect: [95, 14, 87, 26], label: Own rules, action: open custom, only_with: play_custom}
      number: {rect: [5, 52, 177, 26]}
      key: {rect: [5, 82, 57, 28], step: [60, 31], columns: 3}
      rub_out: {rect: [65, 175, 57, 28]}
      timed: {type: button, rect: [125, 175, 57, 28], label: Timer, action: time_number}
      today: {type: button, rect: [5, 211, 87, 26], label: Today's, action: today}
      waiting: {type: button, rect: [3, -26, 45, 22], label: List, action: open waiting}
      set_code: {type: button, rect: [95, 211, 87, 26], label: Set code, action: set_code}
      ok: *ok
      cancel: *cancel

  workbench:
    size: [390, 720]
    style: [{fill: desktop}, {area: [0, 0, 0, 34], fill: white}]
    widgets:
      bar: {rect: [6, 8, 308, 16], text: "Workbench release.  {memory} free memory", pen: {font: narrow}}
      behind: {rect: [-73, 0, 34, 32], style: big_back_gadget}
      front: {rect: [-39, 0, 36, 32], style: big_front_gadget}
      disk: {rect: [296, 60, 80, 56]}

  drawer:
    at: [16, 156]
    size: [310, 384]
    widgets:
      icons: {rect: [3, 16, 0, 0], cell: [152, 92]}

  trash: {at: [40, 420]}
  info: {at: [0, 34], size: [382, 260], widgets: {facts: {rect: [16, 32, -8, 160]}, save: {rect: [14, -52, 96, 44]}, quit: {rect: [-110, -52, 96, 44]}}}
  request: {size: [312, 134], widgets: {retry: {rect: [10, -52, 96, 44]}, cancel: {rect: [-106, -52, 96, 44]}}}
