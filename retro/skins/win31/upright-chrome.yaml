# What differs from large-fonts.yaml when all that can be tapped is at least 32 pixels each way.

sprites:
  up: {rows: [.....k....., ....kkk...., ...kkkkk..., ..kkkkkkk.., .kkkkkkkkk., kkkkkkkkkkk]}
  down: {rows: [kkkkkkkkkkk, .kkkkkkkkk., ..kkkkkkk.., ...kkkkk..., ....kkk...., .....k.....]}
  scroll_up:
    rows: |
      ......k......
      .....kkk.....
      ....kkkkk....
      ...kkkkkkk...
      ..kkkkkkkkk..
      .kkkkkkkkkkk.
      kkkkkkkkkkkkk
      ....kkkkk....
      ....kkkkk....
      ....kkkkk....
      ....kkkkk....
      ....kkkkk....
      ....kkkkk....
  scroll_down:
    rows: |
      ....kkkkk....
      ....kkkkk....
      ....kkkkk....
      ....kkkkk....
      ....kkkkk....
      ....kkkkk....
      kkkkkkkkkkkkk
      .kkkkkkkkkkk.
      ..kkkkkkkkk..
      ...kkkkkkk...
      ....kkkkk....
      .....kkk.....
      ......k......

styles:
  maximised_frame: [{fill: window}, {area: [0, 0, 0, 33], fill: frame}]
  caption: [{area: [33, 0, -66, 32], fill: caption}]
  inactive_caption: [{area: [33, 0, -66, 32], fill: inactive_caption}]
  dialog_caption: [{area: [6, 5, -6, 33], fill: frame}, {area: [39, 5, -6, 32], fill: caption}]
  inactive_dialog_caption: [{area: [6, 5, -6, 33], fill: frame}, {area: [39, 5, -6, 32], fill: inactive_caption}]
  control_box:
    - {fill: face}
    - {area: [5, 15, 24, 5], fill: shadow}
    - {area: [3, 13, 24, 5], fill: highlight, outline: frame}
  control_box_down:
    - {fill: shadow}
    - {area: [5, 15, 24, 5], fill: face}
    - {area: [3, 13, 24, 5], fill: frame, outline: highlight}
  minimise: [raised, {area: [10, 13, 11, 6], sprite: down}]
  minimise_down: [pushed, {area: [11, 15, 11, 6], sprite: down}]
  maximise: [raised, {area: [10, 12, 11, 6], sprite: up}]
  maximise_down: [pushed, {area: [11, 14, 11, 6], sprite: up}]
  restore: [raised, {area: [10, 8, 11, 6], sprite: up}, {area: [10, 17, 11, 6], sprite: down}]

frames:
  # These windows are always maximised, so their sizing border is never seen.
  window:
    active: [maximised_frame, caption]
    inactive: [maximised_frame, inactive_caption]
    border: [0, 33, 0, 0]
    caption: [33, 0, -66, 32]
    sizing: 0
    gadgets:
      control: {area: [0, 0, 32, 32]}
      minimise: {area: [-65, 0, 32, 32]}
      maximise: {area: [-32, 0, 32, 32]}
  dialog:
    border: [5, 38, 5, 5]
    caption: [39, 5, -6, 32]
    snap: null  # on so narrow a screen it would look off centre
    gadgets:
      control: {area: [6, 5, 32, 32]}

theme:
  scrollbar:
    size: [33, 33]
    button: [{outline: frame}, {inset: 1, fill: face, light: highlight, dark: shadow, width: 2}]
  message: {button_size: [96, 44], margins: [18, 18, 18, 12], gap: 18}
  dialog: {margins: [12, 8, 12, 8], gap: 8, button_size: [108, 44]}
  menu: {bar_height: 33, padding: 12, item_height: 36, indent: 24, text_top: 7}
  slot: [2, -84, 120, 84]
