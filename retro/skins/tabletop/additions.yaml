additions:
  select_game:
    unless: [windows.number]
    windows:
      number:
        widgets:
          today: {type: button, rect: [70, 152, 93, 26], label: Today's game, action: today}
          waiting: {type: button, rect: [0, -26, 93, 26], label: Resume, action: open waiting}
          set_code: {type: button, rect: [165, 152, 93, 26], label: Set a code, action: set_code}
  run_of_days:
    unless: [windows.statistics]
    windows:
      statistics:
        widgets:
          days: {type: label, rect: [2, 32, 324, 12], text: "Days in a row: {days} (best {best_days})"}
          chart: {rect: [2, 50, 324, 126]}
