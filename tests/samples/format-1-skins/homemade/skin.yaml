format: 1
title: Homemade
rules: game1
keys: {o: open own}
optional: [windows.own]
game: {size: [320, 350], style: {fill: "#204060"}, windows: [main]}
additions:
  resign_button:
    unless: [windows.main]
    windows: {main: {widgets: {resign: {type: button, rect: [200, 190, 106, 26], label: Resign, action: give_up}}}}
windows:
  main:
    size: [320, 290]
    footer: 10
    at: [0, 0]
    widgets:
      code: {type: code, rect: [12, 8, 108, 26], holes: [5, 3], hole_step: [26, 0], shield: {fill: "#808080"}}
      board: {type: board, rect: [12, 42, 168, 24], step: [0, 25], holes: [5, 2], hole_step: [26, 0], keys: [[114, 7], [127, 7], [140, 7], [153, 7]]}
      tray: {type: tray, rect: [200, 42, 34, 34], step: [36, 36], columns: 3}
      check: {type: button, rect: [200, 124, 106, 30], label: Check, action: check}
      erase: {type: button, rect: [200, 158, 106, 26], label: Erase, action: erase}
      play: {type: button, rect: [200, 265, 51, 26], label: New, action: new}
      more: {type: button, rect: [255, 265, 51, 26], label: More, action: open more}
      shown: {type: label, rect: [200, 230, 100, 14], text: Good luck, gives_way: true}
      hidden: {type: label, rect: [200, 130, 200, 14], text: No room, gives_way: true}
  more:
    title: Extras
    size: [200, 120]
    style: {fill: "#FFFFCC"}
    popup: true
    extras: [count]
    widgets:
      skins: {type: list, rect: [4, 4, 120, 80], source: skins}
      statistics: {type: button, rect: [130, 4, 66, 22], label: Scores, action: open statistics}
      ok: {type: button, rect: [130, 90, 66, 22], label: Back, action: close}
      count: {type: button, label: How many, action: count}
  statistics:
    title: Scores
    rows: [[total, wins], [done]]
    widgets:
      done: {type: button, label: Done, action: close}
      total: {type: label, text: "Tried {played}"}
      wins: {type: label, text: "Cracked {won}"}
  own:
    size: [220, 100]
    rows: [[a, b], [key], [go]]
    widgets:
      a: {type: field, source: initials}
      b: {type: field, source: number}
      key: {type: keypad, characters: "123"}
      go: {type: button, label: Go, action: play_number}
