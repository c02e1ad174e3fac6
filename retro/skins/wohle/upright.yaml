# For phones and portrait kiosks. A 390x720 screen shows the game at 2x, and Workbench at 1x.

game: {size: [195, 360]}
desktop:
  size: [390, 720]
  theme: {scrollbar: {size: [32, 32]}, menu: {bar_height: 34, item_height: 36, text_top: 8, indent: 10, padding: 8}}
  messages: {version: Kickstart 34.5. Workbench 34.34}

fonts:
  narrow: {file: fonts/topaz.bdf, stretch: [1, 2]}

styles:
  gold_rim: [{outline: black, round: true}, {inset: 1, fill: amber, light: cream, dark: $C60}, {inset: 3, fill: black}]
  # Workbench's gadgets, enlarged for a finger.
  big_close_gadget:
    - upright
    - {area: [-2, 0, 2, 0], fill: desktop}
    - {area: [6, 6, 22, 20], outline: desktop, width: 2}
    - {area: [14, 14, 6, 4], fill: dark}
  big_back_gadget: [upright, {area: [6, 6, 18, 14], outline: desktop, width: 2}, {area: [12, 12, 18, 14], fill: dark}]
  big_front_gadget:
    - upright
    - {area: [-2, 0, 2, 0], fill: desktop}
    - {area: [6, 6, 18, 14], fill: dark}
    - {area: [12, 12, 18, 14], fill: white, outline: desktop, width: 2}
  big_size_gadget:
    - {fill: white}
    - {area: [4, 4, 10, 10], outline: desktop, width: 2}
    - {area: [12, 12, 16, 16], outline: desktop, width: 2}

buttons:
  # The original's three buttons stand out, and the added ones are quieter.
  gold_key:
    pen: raised
    up: [gold_rim, {inset: 3, fill: steel, light: mist, dark: night}]
    down: [gold_rim, {inset: 3, fill: slate, light: black, dark: mist}]
    lit: [gold_rim, {inset: 3, fill: amber, light: white, dark: $C60}]
    disabled: mist
    focused: {inset: 1, outline: amber}
  dim_key:
    pen: {font: topaz, colour: white, shadow: night}
    up: key
    down: pushed_key
    disabled: mist
    focused: {inset: 1, outline: amber}

frames:
  drawer:
    active:
      - {fill: white}
      - {area: [42, 8, -76, 6], fill: desktop}
      - {area: [42, 18, -76, 6], fill: desktop}
      - {area: [16, 34, -32, -32], fill: desktop}
      - {area: [2, 34, 12, -32], fill: dark}
      - {area: [2, 34, 12, -32], level: 73, fill: orange}
      - {area: [5, 36, 6, 10], sprite: full}
      - {area: [5, -44, 6, 10], sprite: empty}
      - {area: [-30, 66, 28, -66], fill: desktop}
      - {area: [34, -30, -66, 28], fill: desktop}
    border: [16, 34, 32, 32]
    caption: [42, 0, -76, 32]
    veil: {area: [42, 0, -76, 32]}
    gadgets:
      close: {area: [4, 0, 34, 32], up: big_close_gadget}
      behind: &behind {area: [-73, 0, 34, 32], up: big_back_gadget}
      front: &front {area: [-39, 0, 36, 32], up: big_front_gadget}
      size: {area: [-32, -32, 32, 32], up: big_size_gadget}
      up: {area: [-32, 32, 32, 32]}
      down: {area: [-32, -64, 32, 32]}
      left: {area: [0, -32, 32, 32]}
      right: {area: [-64, -32, 32, 32]}
    bars: {across: [34, -32, -66, 32], down: [-32, 66, 32, -66], knob: {inset: 4, fill: white}}
  plain:
    active: [{fill: white}, {area: [4, 8, -76, 6], fill: desktop}, {area: [4, 18, -76, 6], fill: desktop}, {area: [2, 32, -2, -2], fill: desktop}]
    border: [4, 34, 4, 4]
    caption: [4, 0, -76, 32]
    veil: {area: [4, 0, -76, 32]}
    gadgets: {behind: *behind, front: *front}

theme:
  banner: {area: [2, 2, -2, 170]}  # over the rows that are played last
  scrollbar: {size: [16, 22]}
  message: {button_size: [64, 22]}
  dialog: {margins: [4, 4, 4, 4], gap: 3, button_size: [87, 22], panel: [0, 66, 195, 294]}

windows:
  # What ends a game is at the top. The colours and Erase are under the thumb.
  main:
    size: [195, 360]
    widgets:
      backdrop: {sprite: {file: art/upright-backdrop.png}}
      slogan: {rect: [152, 146, 35, 30], middle: true, pen: {leading: 1}}
      no_a_b: {rect: [10, 93, 20, 8]}
      no_c_d: {rect: [116, 93, 20, 8]}
      no_C: {rect: [79, 93, 9, 8]}
      no_c: {rect: [116, 93, 9, 8]}
      no_D: {rect: [99, 93, 9, 8]}
      no_d: {rect: [127, 93, 9, 8]}
      no_sockets: {rect: [1, 332, 193, 27]}
      code: {rect: [31, 70, 84, 22], holes: [3, 2], hole_step: [20, 0], shield: {sprite: {file: art/upright-shield.png}}, slide: [84, 0]}
      board:
        rect: [8, 273, 130, 18]
        step: [0, -19]
        holes: [26, 0]
        hole_step: [20, 0]
        keys: [[1, 3], [12, 3], [108, 3], [119, 3]]
        marker: {file: art/upright-marker.png}
        marker_at: [23, -1]
      tray:
        rect: [2, 332, 24, 28]
        step: [24, 0]
        columns: 8
        colours: {file: art/upright-tray.png, frames: 8}
        vacant: {file: art/upright-vacant.png}
        pressed: {inset: 0, area: [0, 2, 0, -2]}
      clock: {rect: [155, 74, 30, 28], bar: [0, 23, 30, 5]}
      status: {rect: [4, 301, 136, 28]}
      hifi: {rect: [143, 208, 52, 124], sprite: {file: art/upright-hifi.png}}
      play: {rect: [2, 40, 62, 25], look: gold_key}
      timer: {rect: [66, 40, 63, 25], look: gold_key}
      quit: {rect: [131, 40, 62, 25], look: gold_key}
      erase: {rect: [140, 298, 55, 34], look: dim_key}
      finger_erase: {rect: [143, 298, 52, 34], look: dim_key}
      hint: {rect: [143, 212, 52, 27], look: dim_key}
      rules: {rect: [143, 240, 52, 27], look: dim_key}
      more: {rect: [143, 268, 52, 27], look: dim_key}

  help: {widgets: {text: {link_height: 16, columns: false}}}
  initials: {title: One of the best!, widgets: {prompt: {inside: null}}}

  workbench:
    size: [390, 720]
    style: [{fill: desktop}, {area: [0, 0, 0, 34], fill: white}]
    widgets:
      bar: {rect: [6, 8, 308, 16], text: "Workbench release.  {memory} free memory", pen: {font: narrow}}
      behind: {rect: [-73, 0, 34, 32], style: big_back_gadget}
      front: {rect: [-39, 0, 36, 32], style: big_front_gadget}
      disk: {rect: [296, 60, 80, 56]}

  drawer:
    at: [16, 156]
    size: [310, 384]
    widgets:
      icons: {rect: [3, 16, 0, 0], cell: [152, 92]}

  trash: {at: [40, 420]}
  info: {at: [0, 34], size: [382, 260], widgets: {facts: {rect: [16, 32, -8, 160]}, save: {rect: [14, -52, 96, 44]}, quit: {rect: [-110, -52, 96, 44]}}}
  request: {size: [312, 134], widgets: {retry: {rect: [10, -52, 96, 44]}, cancel: {rect: [-106, -52, 96, 44]}}}
