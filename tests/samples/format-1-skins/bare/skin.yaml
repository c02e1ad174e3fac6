# See it change as you save:  retropegs --skin bare --watch
# Find every mistake at once: retropegs skins check bare
# docs/skin-reference.md lists every key. Whatever you leave out, such as the pegs, gets a plain look.

format: 1
title: "bare"
rules: game1
play: {drag: true, announce: true}

palette:  # a colour needs quotes, since # starts a comment
  table: "#2E6B5E"
  wood: "#D9B98A"
  shade: "#7A5A34"
  chalk: "#FFFFFF"

game:
  size: [320, 300]  # in pixels; the window enlarges it
  style: {fill: table}
  windows: [main]

upright:  # for a phone: only what differs. A finger needs about 44 of a phone's 390 pixels across.
  game: {size: [220, 400]}
  windows:
    main:
      size: [220, 400]
      widgets:
        code: {rect: [26, 2, 108, 26]}
        board: {rect: [26, 30, 168, 24]}
        status: {rect: [2, 281, 216, 39]}
        tray: {rect: [3, 322, 34, 34], columns: 6}
        check: {rect: [3, 360, 55, 36]}
        erase: {rect: [60, 360, 51, 36]}
        play: {rect: [113, 360, 51, 36]}
        more: {rect: [166, 360, 51, 36]}

windows:
  main:
    size: [320, 300]
    widgets:  # each rect is [x, y, width, height]
      code: {type: code, rect: [12, 8, 108, 26], holes: [5, 3], hole_step: [26, 0], shield: {fill: shade}}
      board:
        type: board
        rect: [12, 42, 168, 24]  # the first row
        step: [0, 25]            # from one row to the next
        style: {fill: wood}
        holes: [5, 2]            # the first peg, within its row
        hole_step: [26, 0]
        keys: [[114, 7], [127, 7], [140, 7], [153, 7]]
      tray: {type: tray, rect: [200, 42, 34, 34], step: [36, 36], columns: 3, style: {fill: wood}}
      check: {type: button, rect: [200, 124, 106, 30], label: Check, action: check}
      erase: {type: button, rect: [200, 158, 106, 26], label: Erase, action: erase}
      play: {type: button, rect: [200, 265, 51, 26], label: New, action: new}
      more: {type: button, rect: [255, 265, 51, 26], label: More, action: open more}  # leads to the standard dialogs
      status: {type: label, rect: [190, 192, 126, 66], text: "{status}", align: centre, pen: {font: plain, colour: chalk}}
