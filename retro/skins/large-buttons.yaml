# Master Mind's window `touch` as release 2.0 had it, for the skins that build on that.

size: [100, 430]
widgets:
  new: {when: []}
  game1: {type: button, rect: [6, 53, 88, 44], label: Six Colours, action: rules game1}
  game2: {type: button, rect: [6, 100, 88, 44], label: Vacant Holes, action: rules game2}
  give_up: {type: button, rect: [6, 147, 88, 44], label: Give Up, action: give_up, when: [not classic]}
  symbols: {type: button, rect: [6, 197, 88, 44], label: Symbols, action: symbols}
  players: {type: button, rect: [6, 244, 88, 44], label: Best Players, action: open players, when: [not classic]}
  rules: {rect: [6, 291, 88, 44], when: []}
  quit: {rect: [6, 338, 88, 44]}
  games: {rect: [6, 338, 88, 44], when: [not desktop, not classic]}
  today: {type: button, rect: [6, 338, 88, 44], label: Today's Game, action: today, when: [kiosk]}
  select: {type: button, rect: [6, 385, 88, 39], label: Select Game, action: open number, when: [not kiosk, not classic]}
  set_code: {type: button, rect: [6, 385, 88, 39], label: Set a Code, action: set_code, when: [kiosk]}
