# These hang below their windows, so recorded clicks still find the other controls.

additions:
  select_game:
    unless: [windows.number]
    windows:
      number:
        footer: 44
        widgets:
          rule: {type: panel, rect: [10, 126, 242, 1], style: {fill: frame}}
          waiting: {type: button, rect: [180, 64, 72, 23], label: "Res&ume...", action: open waiting}
          today: {type: button, rect: [10, 135, 118, 23], label: "&Today's Game", action: today}
          set_code: {type: button, rect: [134, 135, 118, 23], label: "&Set a Code", action: set_code}
  run_of_days:
    unless: [windows.statistics]
    windows:
      statistics:
        footer: 18
        widgets:
          days: {type: label, rect: [12, 223, 308, 13], text: "Daily wins in a row: {days} (longest: {best_days})"}
  touch_select:
    unless: [windows.touch, windows.number, game]
    windows:
      touch:
        footer: 42
        widgets:
          select: {type: button, rect: [6, 385, 88, 39], label: Select Game, action: open number}
