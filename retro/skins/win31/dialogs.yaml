# Dialogs, in pixels at 96 dpi; large-fonts.yaml scales them.

windows:
  more: null  # the menus hold all that the standard one would

  sounds:
    title: Configure Sounds
    frame: dialog
    modal: true
    size: [404, 178]
    widgets:
      events_label: {type: label, rect: [10, 8, 110, 13], text: "&Events:", focuses: events}
      events: {type: list, rect: [10, 24, 120, 106], source: events}
      files_label: {type: label, rect: [140, 8, 110, 13], text: "&Files:", focuses: files}
      files: {type: list, rect: [140, 24, 170, 106], source: sounds}
      save: {type: button, rect: [322, 10, 72, 23], label: "&Save", action: save_sounds, default: true}
      cancel: {type: button, rect: [322, 37, 72, 23], label: Cancel, action: close}
      test: {type: button, rect: [322, 70, 72, 23], label: "&Test", action: test_sound}
      folder_label: {type: label, rect: [10, 136, 96, 13], text: "Game directory:"}
      folder: {type: label, rect: [108, 136, 286, 40], text: "{folder}", pen: small}

  statistics:
    title: "Statistics: {rules}"
    frame: dialog
    modal: true
    size: [330, 226]
    widgets:
      names: {type: label, rect: [12, 10, 110, 68], text: "Games played:\nGames won:\nCurrent streak:\nLongest streak:\n{times_heading}"}
      figures: {type: label, rect: [122, 10, 116, 68], text: "{played}\n{won} ({percent}%)\n{streak}\n{best_streak}\n{best_times}"}
      box: {type: panel, rect: [10, 92, 310, 124], style: {outline: frame}}
      box_label: {type: label, rect: [17, 86, 104, 13], text: Guesses needed, align: centre, style: {fill: window}}
      chart: {type: chart, rect: [20, 102, 290, 110], bar: {fill: selection, outline: frame}, pen: small}
      ok: {type: button, rect: [248, 10, 72, 23], label: OK, action: close, default: true}
      players: {type: button, rect: [248, 37, 72, 23], label: "&Best...", action: open players}

  players:
    title: "Best Players: {rules}"
    frame: dialog
    modal: true
    size: [280, 196]
    widgets:
      name: {type: label, rect: [13, 10, 80, 13], text: Player}
      guesses: {type: label, rect: [97, 10, 80, 13], text: Guesses}
      seconds: {type: label, rect: [182, 10, 80, 13], text: Seconds}
      table: {type: list, rect: [10, 26, 260, 114], source: players, row_height: 14}
      ok: {type: button, rect: [90, 150, 100, 36], label: OK, action: close, default: true}

  initials:
    title: You are one of the best!
    frame: dialog
    modal: true
    size: [372, 174]
    widgets:
      prompt: {type: label, rect: [10, 8, 84, 30], text: "Your initials:", middle: true}
      initials: {type: field, rect: [96, 11, 52, 24], source: initials}
      key: {type: keypad, rect: [8, 46, 38, 38], step: [40, 40], columns: 9, characters: ABCDEFGHIJKLMNOPQRSTUVWXYZ, look: system}
      rub_out: {type: button, rect: [328, 126, 38, 38], label: Del, action: rub_out}
      ok: {type: button, rect: [208, 5, 78, 36], label: OK, action: sign, default: true}
      cancel: {type: button, rect: [288, 5, 78, 36], label: Cancel, action: close}

  number:
    title: Select Game
    frame: dialog
    modal: true
    size: [262, 124]
    widgets:
      prompt: {type: label, rect: [10, 10, 160, 13], text: "Game number:"}
      number: {type: field, rect: [10, 26, 158, 21], source: number}
      key: {type: keypad, rect: [10, 54, 30, 30], step: [32, 32], columns: 5, characters: "1234567890"}
      ok: {type: button, rect: [180, 10, 72, 23], label: OK, action: play_number, default: true}
      cancel: {type: button, rect: [180, 37, 72, 23], label: Cancel, action: close}
      challenge: null  # these two are in the Game menu
      custom: null
      rub_out: {type: button, rect: [180, 93, 72, 23], label: Delete, action: rub_out}

  about:
    title: About Master Mind
    frame: dialog
    modal: true
    size: [360, 140]
    widgets:
      icon: {type: panel, rect: [14, 14, 32, 32], sprite: icon}
      name: {type: label, rect: [60, 12, 210, 42], text: "Master Mind for Windows\nretropegs {version}"}
      rule: {type: panel, rect: [60, 56, 290, 1], style: {fill: frame}}
      credit:
        type: label
        rect: [60, 64, 290, 68]
        text: >-
          An independent recreation of the 1995 game by Tony Gallo of Rigor Mortis Software.
          The rules are his manual's; the board, the sounds and these words are new.
      ok: {type: button, rect: [278, 12, 72, 23], label: OK, action: close, default: true}

  # Large buttons for fingers, in a kiosk and on the web.
  touch:
    at: [532, 46]
    size: [100, 388]
    style: [{fill: face, outline: frame}, {inset: 1, light: highlight, dark: shadow}]
    widgets:
      new: {type: button, rect: [6, 6, 88, 44], label: New, action: new}
      game1: {type: button, rect: [6, 53, 88, 44], label: Game No. 1, action: rules game1}
      game2: {type: button, rect: [6, 100, 88, 44], label: Game No. 2, action: rules game2}
      give_up: {type: button, rect: [6, 147, 88, 44], label: Give Up, action: give_up}
      symbols: {type: button, rect: [6, 197, 88, 44], label: Symbols, action: symbols}
      players: {type: button, rect: [6, 244, 88, 44], label: Best Players, action: open players}
      rules: {type: button, rect: [6, 291, 88, 44], label: How to Play, action: topic playing}
      quit: {type: button, rect: [6, 338, 88, 44], label: Other Games, action: quit}
