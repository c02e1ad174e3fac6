additions:
  # The original's three buttons stand out, and the four added ones recede.
  three_choices:
    unless: [buttons, styles, pens.raised, theme.button, windows.main]
    buttons:
      gold:
        pen: {font: topaz, colour: black}
        up: [{outline: black, round: true}, {inset: 1, fill: amber, light: cream, dark: $C60}]
        down: [{outline: black, round: true}, {inset: 1, fill: $C60, light: black, dark: cream}]
        lit: [{outline: black, round: true}, {inset: 1, fill: white, light: white, dark: cream}]
        disabled: $C60
      dim:
        pen: {font: topaz, colour: mist}
        up: [{fill: night, light: slate, dark: black}]
        down: [{fill: black, light: black, dark: slate}]
        disabled: slate
    windows:
      main:
        widgets:
          play: &gold {look: gold}
          timer: *gold
          quit: *gold
          erase: &dim {look: dim}
          hint: *dim
          rules: *dim
          more: *dim
  select_game:
    unless: [windows.number]
    windows:
      number:
        widgets:
          today: {type: button, rect: [3, 66, 71, 58], label: Today's, action: today}
          set_code: {type: button, rect: [230, 66, 73, 58], label: Set code, action: set_code}
          waiting: {type: button, rect: [2, -20, 72, 18], label: Resume, action: open waiting}
          timed: {type: button, rect: [-182, -20, 60, 18], label: Timer, action: time_number}
  run_of_days:
    unless: [windows.statistics]
    windows:
      statistics:
        widgets:
          days: {type: label, rect: [6, 39, 296, 10], text: "Days in a row: {days} (best {best_days})", pen: amber}
          chart: {rect: [8, 52, 290, 84]}
