# The game screen: 320x256 in 32 colours, over one copper gradient.

fonts:
  topaz: {file: fonts/topaz.bdf}
  slogan: {file: fonts/slogan.bdf}
  figures: {file: fonts/figures.bdf}  # digits only. Three of them fit above a column of the chart

pens:
  plain: {font: topaz, colour: white, leading: 2}
  raised: {font: topaz, colour: white, shadow: night}
  amber: {font: topaz, colour: amber, leading: 1}

icon: {file: art/icon.png}

pegs:
  colours: {file: art/balls.png, frames: 8}
  keys: {file: art/keys.png, frames: 4}
  hole: {file: art/hole.png}
  vacant: {file: art/vacant.png}
  symbol_pen: {font: topaz, colour: white}
  symbol_edge: black
  key_plate: {fill: steel, light: mist, dark: slate}

styles:
  copper:
    gradient: [
      $003, $114, $116, $117, $229, $22A, $32A, $42A, $52A, $62B, $72B, $82B, $82B, $92A, $A3A, $A39,
      $B38, $C38, $C37, $D47, $E46, $E46, $E55, $E65, $E64, $F74, $F73, $F83, $F92, $F92, $E83, $E73,
      $E74, $D64, $D55, $D45, $C46, $C36, $B36, $B37, $A37, $937, $828, $828, $728, $628, $629, $529,
      $529, $429, $43A, $33A, $33A, $23A, $24B, $14B, $14B, $14A, $139, $138, $027, $026, $025, $014]
  key: [{outline: black, round: true}, {inset: 1, fill: steel, light: mist, dark: slate}]
  pushed_key: [{outline: black, round: true}, {inset: 1, fill: slate, light: night, dark: steel}]
  lit_key: [{outline: black, round: true}, {inset: 1, fill: amber, light: white, dark: $C60}]

buttons:
  key: {pen: raised, up: key, down: pushed_key, lit: lit_key, disabled: mist, focused: {inset: 1, outline: amber}}
  # The original's three buttons stand out, and the added ones are quieter.
  gold:
    pen: {font: topaz, colour: black}
    up: [{outline: black, round: true}, {inset: 1, fill: amber, light: cream, dark: $C60}]
    down: [{outline: black, round: true}, {inset: 1, fill: $C60, light: black, dark: cream}]
    lit: [{outline: black, round: true}, {inset: 1, fill: white, light: white, dark: cream}]
    disabled: $C60
  dim:
    pen: {font: topaz, colour: white, shadow: night}
    up: key
    down: pushed_key
    disabled: mist

game:
  size: [320, 256]
  style: copper
  windows: [main]
  pointers: {arrow: {file: art/pointer.png}}
  fade_time: 300

windows:
  main:
    size: [320, 256]
    on_close: quit
    widgets:
      backdrop: {type: panel, rect: [0, 0, 0, 0], sprite: {file: art/backdrop.png}}
      slogan: {type: label, rect: [198, 41, 90, 8], text: CRACK THE CODE, pen: {font: slogan, colour: white, shadow: black}, align: centre}
      # These blank out the letters that would mislead under other rules.
      no_a_b: {type: panel, rect: [13, 31, 22, 8], style: &blank {fill: $558}, when: [not marks]}
      no_c_d: {type: panel, rect: [134, 31, 22, 8], style: *blank, when: [not marks]}
      no_C: {type: panel, rect: [90, 31, 10, 8], style: *blank, when: [not 3+ holes]}
      no_c: {type: panel, rect: [134, 31, 10, 8], style: *blank, when: [not 3+ holes]}
      no_D: {type: panel, rect: [112, 31, 10, 8], style: *blank, when: [not 4+ holes]}
      no_d: {type: panel, rect: [146, 31, 10, 8], style: *blank, when: [not 4+ holes]}
      no_sockets: {type: panel, rect: [177, 56, 132, 58], style: {fill: $558}, when: [9+ colours]}
      code:
        type: code
        rect: [38, 8, 92, 22]
        holes: [4, 2]
        hole_step: [22, 0]
        shield: {sprite: {file: art/shield.png}}
        slide: [92, 0]
        slide_time: 600
        cells: 4
      board:
        type: board
        rect: [12, 228, 144, 20]
        step: [0, -21]
        holes: [30, 1]
        hole_step: [22, 0]
        keys: [[1, 5], [13, 5], [121, 5], [133, 5]]
        marker: {file: art/marker.png}
        marker_at: [26, 0]
      tray:
        type: tray
        rect: [176, 55, 32, 30]
        step: [34, 30]
        columns: 4
        colours: {file: art/tray.png, frames: 8}
        vacant: {file: art/vacant24.png}
        pressed: {inset: 1, outline: white, round: true}
      clock:
        type: clock
        rect: [178, 126, 130, 20]
        digits: {file: art/digits.png, frames: 10}
        bar: [38, 4, 90, 12]
        colour: lamp
        urgent: alarm
        idle: night
      status: {type: label, rect: [175, 149, 136, 28], text: "{status}", pen: amber, align: centre, middle: true}
      # Classic mode has loudspeakers where the added buttons are.
      hifi: {type: panel, rect: [174, 190, 138, 37], sprite: {file: art/hifi.png}, when: [classic], former_rect: [174, 213, 138, 37]}
      play: {type: button, rect: [174, 228, 45, 22], label: Play, action: new, look: gold, former_rect: [174, 190, 45, 22]}
      timer: {type: button, rect: [220, 228, 47, 22], label: Timer, action: timer, look: gold, former_rect: [220, 190, 47, 22]}
      quit: {type: button, rect: [268, 228, 44, 22], label: QUIT, action: quit, look: gold, former_rect: [268, 190, 44, 22]}
      erase: {type: button, rect: [174, 190, 69, 18], label: Erase, action: erase, look: dim, after: {label: Review, action: review}, when: [not classic], former_rect: [174, 213, 69, 18]}
      hint: {type: button, rect: [244, 190, 68, 18], label: Hint, action: hint, look: dim, after: {label: Share, action: share}, when: [not classic], former_rect: [244, 213, 68, 18]}
      swap: {type: button, replaces: hint, label: Swap, action: set_code, look: gold, when: [match, over, not classic]}
      rules: {type: button, rect: [174, 209, 69, 18], label: Rules, action: topic rules, look: dim, when: [not classic], former_rect: [174, 232, 69, 18]}
      more: {type: button, rect: [244, 209, 68, 18], label: More, action: open more, look: dim, when: [not classic], former_rect: [244, 232, 68, 18]}
      # A finger has no right button.
      finger_erase: {type: button, rect: [212, 193, 62, 31], label: Erase, action: erase, look: dim, when: [classic, touch], former_rect: [212, 216, 62, 31]}
