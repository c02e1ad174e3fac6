# What differs at 120 dpi. Frames stay 4 pixels thick, and icons do not grow.

fonts:
  system: {file: fonts/system120.bdf}
  sans: {file: fonts/sans120.bdf}
  bold: {file: fonts/sans120.bdf, bold: true}

sprites:
  up: {rows: [....k...., ...kkk..., ..kkkkk.., .kkkkkkk., kkkkkkkkk]}
  down: {rows: [kkkkkkkkk, .kkkkkkk., ..kkkkk.., ...kkk..., ....k....]}
  scroll_up: {rows: [....k...., ...kkk..., ..kkkkk.., .kkkkkkk., kkkkkkkkk, ...kkk..., ...kkk..., ...kkk..., ...kkk...]}
  scroll_down: {rows: [...kkk..., ...kkk..., ...kkk..., ...kkk..., kkkkkkkkk, .kkkkkkk., ..kkkkk.., ...kkk..., ....k....]}
  spin_up: {rows: [...k..., ..kkk.., .kkkkk., kkkkkkk]}
  spin_down: {rows: [kkkkkkk, .kkkkk., ..kkk.., ...k...]}
  cross:
    rows: [k............k, .k..........k., ..k........k.., ...k......k..., ....k....k...., .....k..k....., ......kk......,
           ......kk......, .....k..k....., ....k....k...., ...k......k..., ..k........k.., .k..........k., k............k]
  ring:
    rows: [.....kkkkkk....., ...kk......kk..., ..k..........k.., &near .k............k., *near, &side k..............k, *side, *side,
           *side, *side, *side, *near, *near, ..k..........k.., ...kk......kk..., .....kkkkkk.....]
  held_ring:
    rows: [....kkkkkk...., ..kk......kk.., &close .k..........k., *close, &inner k............k, *inner, *inner,
           *inner, *inner, *inner, *close, *close, ..kk......kk.., ....kkkkkk....]
  disc: {rows: [..kkkk.., .kkkkkk., kkkkkkkk, kkkkkkkk, kkkkkkkk, kkkkkkkk, .kkkkkk., ..kkkk..]}
  tick:
    rows: |
      .........k
      ........kk
      ........k.
      .......kk.
      .......k..
      ......kk..
      kk....k...
      .kk..kk...
      ..kk.k....
      ..kkkk....
      ...kk.....
      ....k.....

styles:
  raised: [{fill: face, light: highlight, dark: shadow, width: 2}]
  sizing_frame:
    - {fill: border, outline: frame}
    - {area: [30, 0, 1, 0], fill: frame}
    - {area: [-31, 0, 1, 0], fill: frame}
    - {area: [0, 30, 0, 1], fill: frame}
    - {area: [0, -31, 0, 1], fill: frame}
    - {inset: 3, fill: window, outline: frame}
    - {area: [3, 3, -3, 28], fill: frame}
  caption: [{area: [31, 4, -54, 26], fill: caption}]
  inactive_caption: [{area: [31, 4, -54, 26], fill: inactive_caption}]
  dialog_caption: [{area: [6, 5, -6, 27], fill: frame}, {area: [33, 5, -6, 26], fill: caption}]
  inactive_dialog_caption: [{area: [6, 5, -6, 27], fill: frame}, {area: [33, 5, -6, 26], fill: inactive_caption}]
  control_box:
    - {fill: face}
    - {area: [3, 12, 20, 4], fill: shadow}
    - {area: [2, 11, 20, 4], fill: highlight, outline: frame}
  control_box_down:
    - {fill: shadow}
    - {area: [3, 12, 20, 4], fill: face}
    - {area: [2, 11, 20, 4], fill: frame, outline: highlight}
  group_box: [{fill: face}, {area: [8, 12, 10, 4], fill: shadow}, {area: [7, 11, 10, 4], fill: highlight, outline: frame}]
  group_box_down: [{fill: shadow}, {area: [8, 12, 10, 4], fill: face}, {area: [7, 11, 10, 4], fill: frame, outline: highlight}]
  minimise: [raised, {area: [8, 11, 9, 5], sprite: down}]
  minimise_down: [pushed, {area: [9, 13, 9, 5], sprite: down}]
  maximise: [raised, {area: [8, 9, 9, 5], sprite: up}]
  maximise_down: [pushed, {area: [9, 11, 9, 5], sprite: up}]
  restore: [raised, {area: [8, 6, 9, 5], sprite: up}, {area: [8, 14, 9, 5], sprite: down}]

frames:
  window:
    border: [4, 31, 4, 4]
    caption: [31, 4, -54, 26]
    corner: 31
    gadgets:
      control: {area: [4, 4, 26, 26]}
      minimise: {area: [-53, 4, 24, 26]}
      maximise: {area: [-28, 4, 24, 26]}
  dialog:
    border: [5, 32, 5, 5]
    caption: [33, 5, -6, 26]
    gadgets:
      control: {area: [6, 5, 26, 26]}

pegs: {symbol_disc: 22}

theme:
  scrollbar: {size: [21, 22]}
  message: {button_size: [72, 35], margins: [22, 20, 22, 12], gap: 22}
  menu: {bar_height: 27, padding: 10, item_height: 24, separator_height: 9, indent: 20, text_top: 2}
  dialog: {margins: [12, 12, 12, 12], gap: 8, button_size: [90, 28]}
  check: {size: [16, 16]}
  radio: {size: [16, 16]}
  slot: [2, -84, 94, 84]

windows:
  help: {scale: 125, widgets: {text: {margin: 10}}}
  history: {scale: 125}
  sounds: {least: [475, 1]}
  tasks: {least: [350, 218]}
  manager: {scale: 125, document: {control: {area: [4, 4, 26, 26]}}, widgets: {icons: {cell: [100, 84]}}}
