# Buttons, and the paper cards that are laid on the board.

styles:
  key: [{inset: 1, fill: mustard, light: butter, dark: toffee, width: 2}, {outline: chocolate, round: true}]
  pushed_key: [{inset: 1, fill: mustard, light: toffee, width: 2}, {outline: chocolate, round: true}]
  lit_key: [{inset: 1, fill: butter, light: toffee, dark: white}, {outline: chocolate, round: true}]
  card: [{fill: cream, outline: chocolate}]

frames:
  card:
    active: [card, {area: [1, 1, -1, 18], fill: rust}, {area: [1, 19, -1, 2], fill: mustard}]
    border: [6, 24, 6, 6]
    caption: [1, 2, -1, 17]
    pen: {font: groove, colour: cream}

theme:
  pen: ink
  button: {pen: ink, up: key, down: pushed_key, lit: lit_key, disabled: toffee, focus: chocolate}
  focus: [{outline: chocolate}, {inset: 1, outline: "#5896FA", width: 2}, {inset: 3, outline: chocolate}]
  banner: {style: card, pen: ink, padding: 8, area: [4, 4, -4, -4]}
  list: {style: {fill: white, outline: toffee}, pen: ink, selected: mustard, selected_pen: ink}
  scrollbar:
    size: [20, 22]
    track: {fill: butter, outline: chocolate}
    button: key
    pressed: pushed_key
    up: {inks: &ink {k: chocolate}, rows: [...kk..., ..kkkk.., .kkkkkk., kkkkkkkk]}
    down: {inks: *ink, rows: [kkkkkkkk, .kkkkkk., ..kkkk.., ...kk...]}
  message: {frame: card, pen: ink, button: {pen: ink, up: key, down: pushed_key}, button_size: [64, 26], margins: [8, 8, 8, 2], gap: 10, ok: OK, modal: false}

windows:
  help:
    <<: &card {frame: card, popup: true, at: [70, 14], size: [328, 210]}
    title: From the lid of the box
    widgets:
      text: {type: text, rect: [0, 0, -1, -32], pen: ink, heading: rust, link: rust}
      ok: &ok {type: button, rect: [-64, -26, 64, 26], label: OK, action: close, default: true}

  more:
    <<: *card
    title: "Game {number}"
    widgets:
      demo: {type: button, rect: [0, 4, 94, 32], label: Demo, action: demo}
      count: {type: button, rect: [98, 4, 94, 32], label: Count codes, action: count}
      select: {type: button, rect: [0, 40, 94, 32], label: Pick a game, action: open number}
      give_up: {type: button, rect: [98, 40, 94, 32], label: Give up, action: give_up}
      statistics: {type: button, rect: [0, 76, 94, 32], label: Statistics, action: open statistics}
      players: {type: button, rect: [98, 76, 94, 32], label: Best players, action: open players}
      sound: {type: button, rect: [0, 122, 94, 32], label: Sound, action: sound}
      symbols: {type: button, rect: [98, 122, 94, 32], label: Symbols, action: symbols}
      skins_label: {type: label, rect: [204, 4, 124, 12], text: Other games, pen: rust}
      skins: {type: list, rect: [204, 22, 124, 132], source: skins, row_height: 26}
      ok: *ok

  statistics:
    <<: *card
    title: Statistics
    widgets:
      totals: {type: label, rect: [2, 2, 160, 26], text: "Played {played}\nWon {won} ({percent}%)"}
      streaks: {type: label, rect: [166, 2, 160, 26], text: "Streak {streak}\nBest streak {best_streak}"}
      chart: {type: chart, rect: [2, 36, 324, 140], bar: {fill: rust, outline: chocolate}}
      needed: {type: label, rect: [2, -22, 200, 12], text: Guesses needed, pen: rust}
      ok: *ok

  players:
    <<: *card
    title: "Best players: {rules}"
    widgets:
      name: {type: label, rect: [3, 4, 100, 12], text: Player, pen: rust}
      guesses: {type: label, rect: [110, 4, 100, 12], text: Guesses, pen: rust}
      seconds: {type: label, rect: [217, 4, 100, 12], text: Seconds, pen: rust}
      table: {type: list, rect: [0, 22, 0, 146], source: players, row_height: 18}
      ok: *ok

  initials:
    frame: card
    size: [222, 164]
    title: One of the best! Your initials?
    widgets:
      initials: {type: field, rect: [0, 4, 62, 24], source: initials}
      key: {type: keypad, rect: [0, 38, 30, 30], step: [32, 32], columns: 7, characters: ABCDEFGHIJKLMNOPQRSTUVWXYZ}
      rub_out: {type: button, rect: [160, 134, 62, 30], label: Del, action: rub_out}
      ok: {type: button, rect: [96, 2, 62, 28], label: OK, action: sign, default: true}
      cancel: {type: button, rect: [160, 2, 62, 28], label: Cancel, action: close}

  number:
    <<: *card
    title: Pick a game
    widgets:
      prompt: {type: label, rect: [0, 6, 0, 12], text: The same number always hides the same code., align: centre}
      number: {type: field, rect: [70, 34, 148, 28], source: number}
      rub_out: {type: button, rect: [222, 34, 36, 28], label: Del, action: rub_out}
      key: {type: keypad, rect: [70, 72, 36, 36], step: [38, 38], columns: 5, characters: "1234567890"}
      ok: {type: button, rect: [-64, -26, 64, 26], label: OK, action: play_number, default: true}
      cancel: {type: button, rect: [-132, -26, 64, 26], label: Cancel, action: close}

topics:
  rules:
    title: Five pegs, eight colours, twelve tries
    text: |
      Find the five pegs under the hood. Colours can repeat. Click or drag pegs into the marked holes, then press Check.

      Black | A right colour in the right hole.
      White | A right colour in the wrong hole.

      The key pegs do not say which of your pegs they mean, and each hidden peg earns only one.

      Keys: 1 to 8, Backspace, Enter, H for a hint, F2 for a new game, F8 for the next skin.

      F3 sets a code for a friend, and F9 starts today's game. After a game, F7 reviews it and S shares it.
