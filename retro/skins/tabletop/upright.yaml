# The board stood upright, for a phone. What ends a game is at the top, far from the thumb.

fonts:
  groove: {file: fonts/groove20.bdf}

sprites:
  boxes: &double {stretch: [2, 2]}
  ring: *double
  dot: *double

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
  scrollbar:
    size: [36, 44]
    up: {stretch: [2, 2]}
    down: {stretch: [2, 2]}
  message: {button: {nudge: [0, -1]}, button_size: [112, 48], margins: [12, 12, 12, 2], gap: 16}
  dialog: {margins: [0, 4, 0, 0], gap: 8, button_size: [112, 48]}
  check: {size: [24, 24], on: {inset: 5}}
  radio: {size: [24, 24]}

game: {size: [390, 720]}
desktop: {size: [390, 720]}

windows:
  main:
    size: [390, 720]
    widgets:
      backdrop: {sprite: {file: art/upright-backdrop.png}}
      no_numbers: null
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

  help: {widgets: {text: {link_height: 32, columns: false}}}

  shelf:
    size: [390, 720]
    widgets:
      wall: {sprite: {file: art/upright-shelf.png, stretch: [2, 2]}}
      icons: {rect: [45, 16, 0, 0], cell: [300, 176], look: {gap: 6}}
