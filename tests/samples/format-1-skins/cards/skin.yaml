format: 1
extends: tabletop
windows:
  number: {widgets: {today: {type: label, rect: [0, 0, 9, 9], text: x}}}
  main: {widgets: {erase: {rect: [100, 266, 20, 28], label: X}}}
  waiting: {size: [200, 120], frame: card, widgets: {games: {type: list, rect: [0, 0, 0, 0], source: games}}}
upright:
  windows: {more: {widgets: {demo: {rect: [0, 0, 179, 44], label: Show me}}}}
