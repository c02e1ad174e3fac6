# Windows 3.1 at 96 dpi. large-fonts.yaml has what differs at 120 dpi.

fonts:
  system: {file: fonts/system96.bdf}
  sans: {file: fonts/sans96.bdf}
  bold: {file: fonts/sans96.bdf, bold: true}

pens:
  system: {font: system, colour: window_text}
  dialog: {font: bold, colour: window_text}
  small: {font: sans, colour: window_text}

sprites:
  signs: {file: art/signs.png, frames: 4}
  up: {inks: &ink {k: button_text}, rows: [...k..., ..kkk.., .kkkkk., kkkkkkk]}
  down: {inks: *ink, rows: [kkkkkkk, .kkkkk., ..kkk.., ...k...]}
  scroll_up: {inks: *ink, rows: [...k..., ..kkk.., .kkkkk., kkkkkkk, ..kkk.., ..kkk.., ..kkk..]}
  scroll_down: {inks: *ink, rows: [..kkk.., ..kkk.., ..kkk.., kkkkkkk, .kkkkk., ..kkk.., ...k...]}
  spin_up: {inks: *ink, rows: [..k.., .kkk., kkkkk]}
  spin_down: {inks: *ink, rows: [kkkkk, .kkk., ..k..]}
  cross:
    inks: &text {k: window_text}
    rows: [k.........k, .k.......k., ..k.....k.., ...k...k..., ....k.k...., .....k....., ....k.k...., ...k...k..., ..k.....k.., .k.......k., k.........k]
  ring:
    inks: *text
    rows: [....kkkkk...., ..kk.....kk.., .k.........k., .k.........k., &side k...........k, *side, *side, *side, *side, .k.........k., .k.........k., ..kk.....kk.., ....kkkkk....]
  held_ring:
    inks: *text
    rows: [...kkkkk..., .kk.....kk., .k.......k., &inner k.........k, *inner, *inner, *inner, *inner, .k.......k., .kk.....kk., ...kkkkk...]
  disc: {inks: *text, rows: [..kkk.., .kkkkk., kkkkkkk, kkkkkkk, kkkkkkk, .kkkkk., ..kkk..]}
  tick:
    inks: *ink
    rows: |
      .......k
      ......kk
      ......k.
      .....kk.
      .....k..
      k...kk..
      kk..k...
      .kkkk...
      ..kk....
      ...k....

styles:
  raised: [{fill: face, light: highlight, dark: shadow}, {inset: 1, dark: shadow}]
  pushed: [{fill: face, light: shadow}]
  button_face: [{inset: 1, fill: face, light: highlight, dark: shadow, width: 2}]
  button_edge: [{outline: window}, {outline: frame, round: true}]  # the corners show the window's colour, on any ground

  sizing_frame:
    - {fill: border, outline: frame}
    - {area: [22, 0, 1, 0], fill: frame}
    - {area: [-23, 0, 1, 0], fill: frame}
    - {area: [0, 22, 0, 1], fill: frame}
    - {area: [0, -23, 0, 1], fill: frame}
    - {inset: 3, fill: window, outline: frame}
    - {area: [3, 3, -3, 20], fill: frame}
  caption: [{area: [23, 4, -42, 18], fill: caption}]
  inactive_caption: [{area: [23, 4, -42, 18], fill: inactive_caption}]
  dialog_caption: [{area: [6, 5, -6, 19], fill: frame}, {area: [25, 5, -6, 18], fill: caption}]
  inactive_dialog_caption: [{area: [6, 5, -6, 19], fill: frame}, {area: [25, 5, -6, 18], fill: inactive_caption}]

  control_box:
    - {fill: face}
    - {area: [3, 8, 13, 3], fill: shadow}
    - {area: [2, 7, 13, 3], fill: highlight, outline: frame}
  control_box_down:
    - {fill: shadow}
    - {area: [3, 8, 13, 3], fill: face}
    - {area: [2, 7, 13, 3], fill: frame, outline: highlight}
  group_box: [{fill: face}, {area: [6, 8, 7, 3], fill: shadow}, {area: [5, 7, 7, 3], fill: highlight, outline: frame}]
  group_box_down: [{fill: shadow}, {area: [6, 8, 7, 3], fill: face}, {area: [5, 7, 7, 3], fill: frame, outline: highlight}]
  minimise: [raised, {area: [5, 7, 7, 4], sprite: down}]
  minimise_down: [pushed, {area: [6, 9, 7, 4], sprite: down}]
  maximise: [raised, {area: [5, 6, 7, 4], sprite: up}]
  maximise_down: [pushed, {area: [6, 8, 7, 4], sprite: up}]
  restore: [raised, {area: [5, 4, 7, 4], sprite: up}, {area: [5, 10, 7, 4], sprite: down}]

buttons:
  system: &button
    pen: {font: system, colour: button_text}
    up: [button_face, button_edge]
    down: [{inset: 1, fill: face, light: shadow}, button_edge]
    default: [button_edge, {inset: 1, outline: frame}, {inset: 2, fill: face, light: highlight, dark: shadow, width: 2}]
    default_down: [button_edge, {inset: 1, outline: frame}, {inset: 2, fill: face, light: shadow}]
    lit: [{inset: 1, fill: face, mix: highlight, light: shadow}, button_edge]
    nudge: [-1, -1]
    focus: shadow
  dialog: {<<: *button, pen: {font: bold, colour: button_text}}

frames:
  window:
    active: [sizing_frame, caption]
    inactive: [sizing_frame, inactive_caption]
    border: [4, 23, 4, 4]
    caption: [23, 4, -42, 18]
    pen: &active {font: system, colour: caption_text}
    inactive_pen: &inactive {font: system, colour: inactive_caption_text}
    gadgets:
      control: {area: [4, 4, 18, 18], action: control, up: control_box, down: control_box_down}
      minimise: {area: [-41, 4, 18, 18], action: minimise, up: minimise, down: minimise_down}
      maximise: {area: [-22, 4, 18, 18], action: maximise, up: maximise, down: maximise_down, maximised: restore}
    sizing: 4
    corner: 23
    outline: 4
    chequered: true
  dialog:
    active: [{fill: caption, outline: frame}, {area: [5, 4, -5, -5], fill: window}, dialog_caption]
    inactive: [{fill: inactive_caption, outline: frame}, {area: [5, 4, -5, -5], fill: window}, inactive_dialog_caption]
    border: [5, 24, 5, 5]
    caption: [25, 5, -6, 18]
    pen: *active
    inactive_pen: *inactive
    gadgets:
      control: {area: [6, 5, 18, 18], action: control, up: control_box, down: control_box_down}
    outline: 4
    chequered: true
    snap: [8, 1]

theme:
  pen: dialog
  button: dialog
  focus: [{outline: black, width: 2}, {inset: 2, outline: yellow, width: 2}, {inset: 4, outline: black}]
  banner: {style: {fill: yellow, outline: black}, pen: {font: system, colour: black}, area: [8, 8, -8, -4]}
  list:
    style: {fill: window, outline: frame}
    pen: dialog
    selected: selection
    selected_pen: {font: bold, colour: selection_text}
    blink: 530
  scrollbar:
    size: [17, 17]
    track: {fill: face, outline: frame}
    button: [{outline: frame}, {inset: 1, fill: face, light: highlight, dark: shadow}, {inset: 2, dark: shadow}]
    pressed: [{outline: frame}, {inset: 1, fill: face, light: shadow}]
    up: scroll_up
    down: scroll_down
  message:
    frame: dialog
    pen: system
    button: system
    button_size: [58, 28]
    margins: [18, 16, 18, 10]
    gap: 18
    ok: OK
    information: signs/1
    warning: signs/3
  menu:
    pen: {font: system, colour: menu_text}
    selected_pen: {font: system, colour: selection_text}
    selected: selection
    disabled: silver
    bar: [{fill: menu}, {area: [0, -1, 0, 1], fill: frame}]
    box: [{area: [1, 1, 0, 0], fill: silver}, {area: [0, 0, -1, -1], fill: menu, outline: frame}]
    separator: {area: [0, 3, 0, 1], fill: frame}
    tick: tick
    bar_height: 19
    padding: 8
    item_height: 18
    separator_height: 7
    indent: 16
    control:
      - &restore {label: "&Restore", action: restore}
      - &move {label: "&Move", action: move}
      - &size {label: "&Size", action: size}
      - &minimise {label: "Mi&nimize", action: minimise}
      - &maximise {label: "Ma&ximize", action: maximise}
      - {}
      - {label: "&Close", action: close, shortcut: Alt+F4, when: [not web]}
      - {label: "&Close", action: close, when: [web]}
      - {}
      - {label: "S&witch To...", action: open tasks, shortcut: Ctrl+Esc}
    document: [*restore, *move, *size, *minimise, *maximise, {}, {label: "&Close", action: close, shortcut: Ctrl+F4}, {}, {label: "Nex&t", shortcut: Ctrl+F6}]
  dialog: {margins: [10, 10, 10, 10], gap: 6, button_size: [72, 23], buttons: side, group_box: frame, arrows: group}
  check: {size: [13, 13], box: {outline: window_text}, on: {sprite: cross}, held: {outline: window_text, width: 2}}
  radio: {size: [13, 13], box: {sprite: ring}, on: {sprite: disc}, held: {sprite: held_ring}}
  spin: {up: spin_up, down: spin_down}
  switcher:
    style: [{fill: face, outline: frame}, {inset: 4, light: shadow, dark: highlight}]
    pen: {font: system, colour: button_text}
    padding: 40
    area: [0, 0, 400, 80]
  minimised:
    pen: {font: sans, colour: black}
    selected: caption
    selected_pen: {font: sans, colour: caption_text}
    gap: 2
  slot: [0, -72, 75, 72]
