# Its own dialogs, beside the standard ones.

windows:
  more: null  # the menus hold all that it would

  statistics: {when: [not classic], widgets: {chart: {bar: {fill: selection, outline: frame}, pen: small}}}

  sounds:
    title: Configure Sounds
    role: sounds
    least: [380, 1]
    widgets:
      lists: {type: row}
      first_column: {type: column, inside: lists}
      events_label: {type: label, inside: first_column, text: "&Events:", focuses: events}
      events: {type: list, inside: first_column, source: events}
      second_column: {type: column, inside: lists}
      files_label: {type: label, inside: second_column, text: "&Files:", focuses: files}
      files: {type: list, inside: second_column, source: sounds}
      folder_label: {type: label, text: "Game directory:", when: [not web]}
      folder: {type: label, text: "{folder}", pen: small, when: [not web]}
      save: {type: button, label: "&Save", action: save_sounds, default: true}
      cancel: {type: button, label: Cancel, action: close}
      test: {type: button, label: "&Test", action: test_sound}

  about:
    title: About Master Mind
    widgets:
      heading: {type: row}
      icon: {type: panel, inside: heading, sprite: icon}
      name: {type: label, inside: heading, text: "Master Mind for Windows\nretropegs {version}"}
      rule: {type: panel, style: {fill: frame}}
      credit:
        type: label
        text: >-
          An independent recreation of the 1995 game by Tony Gallo of Rigor Mortis Software.
          The rules are his manual's; the board, the sounds and these words are new.
      ok: {type: button, label: OK, action: close, default: true}

  # Large buttons for fingers. A kiosk has its label instead.
  touch:
    at: [532, 46]
    size: [100, 150]
    style: [{fill: face, outline: frame}, {inset: 1, light: highlight, dark: shadow}]
    widgets:
      new: {type: button, rect: [6, 6, 88, 44], label: New Game, action: new, when: [not kiosk]}
      rules: {type: button, rect: [6, 53, 88, 44], label: How to Play, action: topic playing, when: [not kiosk]}
      quit: {type: button, rect: [6, 100, 88, 44], label: Other Games, action: quit, when: [desktop, not kiosk]}
      games: {type: button, rect: [6, 100, 88, 44], label: Other Games, action: open skins, when: [not desktop, not kiosk, not classic]}
      exit: {type: button, replaces: quit, label: Exit, action: quit, when: [classic, not kiosk]}
