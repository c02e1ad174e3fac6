# Workbench 1.3. Its screen is 640x256, so every line is drawn twice.

fonts:
  tall: {file: fonts/topaz.bdf, stretch: [1, 2]}

sprites:
  tools: {file: art/wb-icons.png, frames: 5, stretch: [1, 2]}
  full: {inks: &white {w: white}, stretch: [2, 2], rows: [www, w.., ww., w.., w..]}
  empty: {inks: *white, stretch: [2, 2], rows: [www, w.., ww., w.., www]}
  ghost: {inks: *white, stretch: [1, 2], rows: [...w, .w..]}
  north: {inks: &blue {b: desktop}, stretch: [2, 2], rows: [..bbb.., .b.b.b., b..b..b, ...b..., ...b..., ...b...]}
  south: {inks: *blue, stretch: [2, 2], rows: [...b..., ...b..., ...b..., b..b..b, .b.b.b., ..bbb..]}
  west: {inks: *blue, stretch: [2, 2], rows: [..bb., .bb.., bb..., bbbbb, bb..., .bb.., ..bb.]}
  east: {inks: *blue, stretch: [2, 2], rows: [.bb.., ..bb., ...bb, bbbbb, ...bb, ..bb., .bb..]}

styles:
  upright: [{fill: white}, {area: [0, 0, 2, 0], fill: desktop}]
  close_gadget:
    - upright
    - {area: [-2, 0, 2, 0], fill: desktop}
    - {area: [4, 2, 16, 16], outline: desktop, width: 2}
    - {area: [10, 8, 4, 4], fill: dark}
  back_gadget: [upright, {area: [4, 2, 14, 12], outline: desktop, width: 2}, {area: [8, 6, 14, 12], fill: dark}]
  front_gadget:
    - upright
    - {area: [-2, 0, 2, 0], fill: desktop}
    - {area: [4, 2, 14, 12], fill: dark}
    - {area: [8, 6, 14, 12], fill: white, outline: desktop, width: 2}
  size_gadget:
    - {fill: white}
    - {area: [2, 2, 6, 6], outline: desktop, width: 2}
    - {area: [6, 6, 8, 10], outline: desktop, width: 2}

frames:
  drawer:
    active:
      - {fill: white}
      - {area: [30, 4, -56, 4], fill: desktop}
      - {area: [30, 12, -56, 4], fill: desktop}
      - {area: [16, 22, -16, -18], fill: desktop}
      # The gauge of the disk's free space.
      - {area: [2, 22, 12, -18], fill: dark}
      - {area: [2, -76, 12, 44], fill: orange}
      - {area: [5, 24, 6, 10], sprite: full}
      - {area: [5, -30, 6, 10], sprite: empty}
      # Everything is in view, so both scroll bars are full.
      - {area: [-15, 20, 14, 12], sprite: north}
      - {area: [-14, 34, 12, -34], outline: desktop, width: 2}
      - {area: [-15, -32, 14, 12], sprite: south}
      - {area: [2, -16, 10, 14], sprite: west}
      - {area: [15, -16, -29, 14], outline: desktop, width: 2}
      - {area: [-27, -16, 10, 14], sprite: east}
    border: [16, 22, 16, 18]
    caption: [30, 0, -56, 20]
    pen: {font: tall, colour: desktop}
    title_ground: white
    align: left
    veil: {area: [30, 0, -56, 20], tile: ghost}
    gadgets:
      close: {area: [4, 0, 24, 20], action: close, up: close_gadget}
      behind: {area: [-53, 0, 24, 20], action: behind, up: back_gadget}
      front: {area: [-29, 0, 26, 20], action: front, up: front_gadget}
      size: {area: [-16, -18, 16, 18], action: size, up: size_gadget}
    outline: 2
    confined: true
    snap: [1, 2]

desktop:
  size: [640, 512]
  windows: [workbench, drawer]
  pointers:
    arrow: {file: art/wb-pointer.png, stretch: [2, 2]}
    busy: {file: art/wb-busy.png, stretch: [2, 2]}
  load_time: 800
  fade_time: 240
  colours: 4
  theme:
    pen: &plain {font: tall, colour: white}
    button: &button
      pen: &dark {font: tall, colour: desktop}
      up: [{fill: white, outline: orange, width: 2}, {inset: 4, outline: desktop, width: 2}]
      down: [{fill: dark, outline: desktop, width: 2}, {inset: 4, outline: orange, width: 2}]
    focus: [{outline: dark, width: 2}, {inset: 2, outline: orange, width: 2}]
    banner: {style: &box {fill: white, outline: dark, width: 2}, pen: *dark, padding: 8, area: [4, 4, -4, -4]}
    list: {style: *box, pen: *dark, selected: dark, selected_pen: *plain}
    scrollbar:
      size: [16, 18]
      track: {fill: desktop, outline: white, width: 2}
      button: {fill: white}
      pressed: {fill: dark}
      up: north
      down: south
    message: {frame: drawer, pen: *plain, button: *button, button_size: [64, 28], margins: [14, 14, 14, 8], gap: 12, ok: OK}

windows:
  workbench:
    size: [640, 512]
    style: [{fill: desktop}, {area: [0, 0, 0, 22], fill: white}]
    on_close: quit
    widgets:
      bar: {type: label, rect: [6, 2, 570, 16], text: "Workbench release.       365304 free memory", pen: {font: tall, colour: desktop}}
      behind: {type: panel, rect: [-53, 0, 24, 20], style: back_gadget}
      front: {type: panel, rect: [-29, 0, 26, 20], style: front_gadget}
      disk:
        type: icon
        rect: [552, 40, 80, 52]
        label: PD Games
        sprite: {file: art/wb-disk.png, stretch: [1, 2]}
        action: open drawer
        look: &icon {pen: {font: tall, colour: white}, gap: 2}

  drawer:
    title: PD Games
    frame: drawer
    at: [48, 84]
    size: [456, 196]
    stretch: true
    widgets:
      icons:
        type: icons
        rect: [4, 16, 0, 0]
        cell: [112, 88]
        sprite: tools/5
        named: {wohle: tools/1, win31: tools/2, hotdog: tools/3, tabletop: tools/4}
        look: *icon
