# The board stood upright, for a phone. What ends a game is at the top, far from the thumb.

fonts:
  groove: {file: fonts/groove20.bdf}

sprites:
  boxes: {stretch: [2, 2]}

pegs:
  colours: {file: art/upright-pegs.png}  # with clear margins, which widen the target for a finger
  keys: {file: art/upright-keys.png}
  hole: {file: art/upright-hole.png}
  vacant: {file: art/upright-vacant.png}

frames:
  card:
    active: [card, {area: [1, 1, -1, 32], fill: rust}, {area: [1, 33, -1, 3], fill: mustard}]
    border: [10, 44, 10, 10]
    caption: [1, 1, -1, 32]

theme:
  button: {nudge: [0, -1]}
  invitation: {style: card, pen: ink, padding: 12, area: [52, 4, -52, 176]}  # over the rows that are played last
  scrollbar:
    size: [36, 44]
    up: {stretch: [2, 2]}
    down: {stretch: [2, 2]}
  message: {button: {nudge: [0, -1]}, button_size: [112, 48], margins: [12, 12, 12, 2], gap: 16}
  dialog: {margins: [0, 4, 0, 0], gap: 8, button_size: [112, 48], align: right}

game: {size: [390, 720]}
desktop: {size: [390, 720]}

windows:
  main:
    size: [390, 720]
    widgets:
      backdrop: {sprite: {file: art/upright-backdrop.png}}
      play: {rect: [4, 4, 91, 44]}
      rules: {rect: [101, 4, 91, 44]}
      more: {rect: [198, 4, 91, 44]}
      quit: {rect: [295, 4, 91, 44]}
      code:
        rect: [38, 58, 244, 42]
        holes: [8, 5]
        hole_step: [46, 0]
        shield: {sprite: {file: art/upright-shield.png}}
        slide: [0, -38]
      board:  # As on the toy, the first row is the nearest, and play climbs towards the hood.
        rect: [14, 507, 354, 36]
        step: [0, -36]
        style: {sprite: {file: art/upright-row.png}}
        holes: [32, 1]
        hole_step: [46, 0]
        keys: [[271, 10], [287, 10], [303, 10], [319, 10], [335, 10]]
        marker: {file: art/upright-marker.png}
        marker_at: [0, 0]
        numbers: {font: groove, colour: "#CDB98F", shadow: "#2D1810"}
        number_area: [0, 0, 26, 36]
      status: {rect: [30, 559, 330, 42]}
      tray:
        rect: [3, 609, 48, 52]
        step: [48, 0]
        style: {sprite: {file: art/upright-cup.png}}
        colours: {file: art/upright-tray.png, frames: 8}
      hint: {rect: [4, 668, 104, 48]}
      erase: {rect: [114, 668, 104, 48]}
      check: {rect: [224, 668, 162, 48]}

  # Cards lie between the hood and the tray: the code stays in view, and a second tap on OK plays nothing.
  help:
    <<: &card {at: [3, 102], size: [364, 448]}
    widgets:
      text: {rect: [0, 0, -1, -56], link_height: 32, columns: false}
      ok: &ok {rect: [-112, -48, 112, 48]}

  more:
    <<: *card
    widgets:
      demo: {rect: [0, 0, 179, 44]}
      count: {rect: [185, 0, 179, 44]}
      select: {rect: [0, 50, 179, 44]}
      give_up: {rect: [185, 50, 179, 44]}
      statistics: {rect: [0, 100, 179, 44]}
      players: {rect: [185, 100, 179, 44]}
      sound: {rect: [0, 150, 179, 44]}
      symbols: {rect: [185, 150, 179, 44]}
      skins_label: {rect: [2, 204, 0, 20]}
      skins: {rect: [0, 228, 0, 162], row_height: 40}
      ok: *ok

  statistics:
    <<: *card
    rows: [[totals, streaks], [days], [chart], [needed], [ok]]
    widgets:
      days: {type: label, text: "Days in a row: {days} (best {best_days})"}

  players: {<<: *card, rows: [[name, guesses, seconds], [table], [ok]], widgets: {table: {row_height: 36}}}

  initials:  # low enough to stand above or below any row
    <<: *card
    size: [364, 302]
    widgets:
      initials: {rect: [123, 2, 118, 48]}
      key: {rect: [2, 56, 48, 46], step: [52, 49], columns: 7}
      rub_out: {rect: [262, 203, 100, 46]}
      ok: *ok
      cancel: &cancel {rect: [-230, -48, 112, 48]}

  number:
    <<: *card
    widgets:
      prompt: {rect: [40, 4, -40, 42]}
      number: {rect: [44, 60, 276, 48]}
      rub_out: {rect: [138, 276, 182, 46]}
      key: {rect: [44, 120, 88, 46], step: [94, 52], columns: 3}
      today: {type: button, rect: [0, 338, 179, 48], label: Today's game, action: today}
      waiting: {type: button, rect: [0, -48, 128, 48], label: Resume, action: open waiting}
      set_code: {type: button, rect: [185, 338, 179, 48], label: Set a code, action: set_code}
      ok: *ok
      cancel: *cancel

  shelf:
    size: [390, 720]
    widgets:
      wall: {sprite: {file: art/upright-shelf.png, stretch: [2, 2]}}
      icons: {rect: [45, 16, 0, 0], cell: [300, 176], look: {gap: 6}}
