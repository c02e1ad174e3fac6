format: 2
title: Tabletop
description: A 1970s plastic board lying sideways, with five holes
include: cards.yaml
upright: {include: upright.yaml}

rulesets:
  five: {colours: 8, holes: 5, rows: 12}
rules: five
offers: {holes: 5, colours: 8, vacant: true, marks: true}
play: {drag: true}

palette:
  desktop: "#3A2114"
  chocolate: "#3A2114"
  toffee: "#8A5A32"
  rust: "#C4561C"
  mustard: "#E2AC2E"
  butter: "#F8DC82"
  cream: "#F6EBCE"
  white: "#FFFFFF"

fonts:
  groove: {file: fonts/groove.bdf}

pens:
  ink: {font: groove, colour: chocolate, leading: 1}
  rust: {font: groove, colour: rust}

sprites:
  boxes: {file: art/boxes.png, frames: 5}

icon: {file: art/icon.png}

pegs:
  colours: {file: art/pegs.png, frames: 8}
  keys: {file: art/keys.png, frames: 4}
  hole: {file: art/hole.png}
  vacant: {file: art/vacant.png}
  symbol_pen: ink
  symbol_edge: white

keys:
  f1: topic rules
  f4: open statistics
  m: open more

phrases:
  match:
    needed: ["Player {codebreaker}: 1 go", "Player {codebreaker}: {guesses} goes"]
    failed: "Player {codebreaker}: failed"
    both: "{first}, {second}"
  spoken: {colours: [red, orange, yellow, green, blue, pink, white, black]}
  rules: {five: Five holes}

game:
  size: [480, 300]
  windows: [main]
  pointers: &pointers {arrow: {file: art/pointer.png}}

desktop:
  size: [480, 300]
  windows: [shelf]
  pointers: *pointers

windows:
  main:
    size: [480, 300]
    on_close: quit
    widgets:
      backdrop: {type: panel, rect: [0, 0, 0, 0], sprite: {file: art/backdrop.png}}
      no_numbers: {type: panel, rect: [18, 12, 384, 10], style: {fill: "#5A3420"}, when: [13+ rows]}  # the rows scroll
      code:
        type: code
        rect: [420, 66, 36, 136]
        holes: [8, 6]
        hole_step: [0, 26]
        shield: {sprite: {file: art/shield.png}}
        slide: [33, 0]
        slide_time: 400
      board:
        type: board
        rect: [18, 24, 28, 176]
        step: [32, 0]
        holes: [4, 48]
        hole_step: [0, 26]
        keys: [[3, 2], [16, 2], [9, 13], [3, 24], [16, 24]]
        chosen: {outline: butter, round: true}
        marker: {file: art/marker.png}
        marker_at: [0, 44]
      tray: {type: tray, rect: [14, 222, 28, 32], step: [29, 0], columns: 8}
      status: {type: label, rect: [263, 226, 205, 27], text: "{status}", align: centre, middle: true}
      check: {type: button, rect: [8, 266, 88, 28], label: Check, action: check, default: true}
      swap: {type: button, replaces: check, label: Swap, action: set_code, when: [match, over]}
      erase: {type: button, rect: [100, 266, 72, 28], label: Erase, action: erase, after: {label: Review, action: review}, spreads_to: hint}
      hint: {type: button, rect: [176, 266, 76, 28], label: Hint, action: hint, after: {label: Share, action: share}, when: [not classic]}
      play: {type: button, rect: [260, 266, 50, 28], label: New, action: new}
      rules: {type: button, rect: [314, 266, 50, 28], label: Rules, action: topic rules, spreads_to: more}
      more: {type: button, rect: [368, 266, 50, 28], label: More, action: open more, when: [not classic]}
      quit: {type: button, rect: [422, 266, 50, 28], label: Quit, action: quit}

  shelf:
    size: [480, 300]
    on_close: quit
    widgets:
      wall: {type: panel, rect: [0, 0, 0, 0], sprite: {file: art/shelf.png}}
      icons:
        type: icons
        rect: [19, 60, 0, 240]
        cell: [110, 120]
        sprite: boxes/5
        named: {tabletop: boxes/1, win31: boxes/2, wohle: boxes/3, hotdog: boxes/4}
        look: {pen: {font: groove, colour: cream}, selected: mustard, selected_pen: ink, gap: 5}
