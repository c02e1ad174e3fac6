# Workbench 1.3. Its screen is 640x256, so every line is drawn twice.

fonts:
  tall: {file: fonts/topaz60.bdf, stretch: [1, 2]}  # for 60 columns, as a fresh Workbench has it

sprites:
  tools: {file: art/wb-icons.png, frames: 5, stretch: [1, 2]}
  full: {inks: &white {w: white}, stretch: [2, 2], rows: [www, w.., ww., w.., w..]}
  empty: {inks: *white, stretch: [2, 2], rows: [www, w.., ww., w.., www]}
  ghost: {inks: *white, stretch: [1, 2], rows: [...w, .w..]}
  north: {inks: &blue {b: desktop}, stretch: [2, 2], rows: [..bbb.., .b.b.b., b..b..b, ...b..., ...b..., ...b...]}
  south: {inks: *blue, stretch: [2, 2], rows: [...b..., ...b..., ...b..., b..b..b, .b.b.b., ..bbb..]}
  west: {inks: *blue, stretch: [2, 2], rows: [..bb., .bb.., bb..., bbbbb, bb..., .bb.., ..bb.]}
  east: {inks: *blue, stretch: [2, 2], rows: [.bb.., ..bb., ...bb, bbbbb, ...bb, ..bb., .bb..]}
  trashcan:
    inks: {w: white, k: dark, o: orange}
    stretch: [2, 2]
    rows: |
      .......kkkkkk.......
      .......k....k.......
      .kkkkkkkkkkkkkkkkkk.
      kwwwwwwwwwwwwwwwwwwk
      kkkkkkkkkkkkkkkkkkkk
      .kwwwwwwwwwwwwwwwwk.
      .kwwkwwwkwwwkwwwkwk.
      .kwwkwwwkwwwkwwwkwk.
      .kwwkwwwkwwwkwwwkwk.
      .kwwkwwwkwwwkwwwkwk.
      .kwwkwwwkwwwkwwwkwk.
      .kwwkwwwkwwwkwwwkwk.
      .kwwkwwwkwwwkwwwkwk.
      .kwwkwwwkwwwkwwwkwk.
      .kwwkwwwkwwwkwwwkwk.
      .kwwkwwwkwwwkwwwkwk.
      .kwwkwwwkwwwkwwwkwk.
      .kwwkwwwkwwwkwwwkwk.
      .kwwwwwwwwwwwwwwwwk.
      .kooooooooooooooook.
      ..kkkkkkkkkkkkkkkk..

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
      # The gauge of how full the disk is, as Info tells it.
      - {area: [2, 22, 12, -18], fill: dark}
      - {area: [2, 22, 12, -18], level: 73, fill: orange}
      - {area: [5, 24, 6, 10], sprite: full}
      - {area: [5, -30, 6, 10], sprite: empty}
      - {area: [-14, 34, 12, -34], fill: desktop}
      - {area: [15, -16, -29, 14], fill: desktop}
    border: [16, 22, 16, 18]
    caption: [30, 0, -56, 20]
    pen: {font: tall, colour: desktop}
    title_ground: white
    align: left
    veil: {area: [30, 0, -56, 20], tile: ghost}
    gadgets:
      close: {area: [4, 0, 24, 20], action: close, up: close_gadget}
      behind: &behind {area: [-53, 0, 24, 20], action: behind, up: back_gadget}
      front: &front {area: [-29, 0, 26, 20], action: front, up: front_gadget}
      size: {area: [-16, -18, 16, 18], action: size, up: size_gadget}
      up: {area: [-15, 20, 14, 12], action: scroll_up, up: {sprite: north}}
      down: {area: [-15, -32, 14, 12], action: scroll_down, up: {sprite: south}}
      left: {area: [2, -16, 10, 14], action: scroll_left, up: {sprite: west}}
      right: {area: [-27, -16, 10, 14], action: scroll_right, up: {sprite: east}}
    bars: {across: [17, -14, -31, 10], down: [-12, 36, 8, -36], knob: {fill: white}}
    <<: &intuition {outline: 2, confined: true, snap: [1, 2], raises: false}
  plain:
    active:
      - {fill: white}
      - {area: [4, 4, -56, 4], fill: desktop}
      - {area: [4, 12, -56, 4], fill: desktop}
      - {area: [2, 20, -2, -2], fill: desktop}
    border: [4, 22, 4, 4]
    caption: [4, 0, -56, 20]
    pen: {font: tall, colour: desktop}
    title_ground: white
    align: left
    veil: {area: [4, 0, -56, 20], tile: ghost}
    gadgets: {behind: *behind, front: *front}
    <<: *intuition

desktop:
  size: [640, 512]
  style: {fill: desktop}
  windows: [workbench, drawer]
  pointers:
    arrow: {file: art/wb-pointer.png, stretch: [2, 2]}
    busy: {file: art/wb-busy.png, stretch: [2, 2]}
  load_time: 800
  fade_time: 240
  colours: 4
  line_height: 2
  memory: 379312
  flash: desktop
  bad_drop: tell cannot_move
  messages:
    version: Kickstart version 34.5. Workbench version 34.34
    cannot_move: Icons cannot be moved into this window
    protected: "Error while writing to PD Games: 214"
  menus:
    workbench:
      label: Workbench
      at: 28
      items:
        - {label: Open, action: open_icon}
        - {label: Close, action: close_icon}
        - {label: Duplicate, action: open request, needs: &any [disk, tool, trash]}
        - {label: Rename, action: open request, needs: *any}
        - {label: Info, action: open info, needs: *any}
        - {label: Discard, action: open request, needs: [tool]}
    disk:
      label: Disk
      at: 146
      items:
        - {label: Empty Trash, action: open request, needs: [trash]}
        - {label: Initialize, action: open request, needs: [disk]}
    special:
      label: Special
      at: 215
      items:
        - {label: Clean Up, action: clean_up}
        - {label: Last Error, action: tell_again}
        - {label: Redraw, action: redraw}
        - {label: Snapshot, action: snapshot}
        - {label: Version, action: tell version}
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
    menu:
      pen: *dark
      selected_pen: {font: tall, colour: orange}
      selected: dark
      disabled: desktop
      ghost: {tile: ghost}
      bar: {fill: white}
      box: {area: [0, 0, -1, -1], fill: white, outline: desktop, width: 2}
      separator: {fill: white}
      tick: east
      border: [4, 4, 4, 4]
      bar_height: 22
      padding: 2
      item_height: 20
      separator_height: 2
      indent: 2
      text_top: 2
    message: {frame: drawer, pen: *plain, button: *button, button_size: [64, 28], margins: [14, 14, 14, 8], gap: 12, ok: OK}

windows:
  workbench:
    size: [640, 512]
    style: [{fill: desktop}, {area: [0, 0, 0, 22], fill: white}]
    on_close: quit
    widgets:
      bar: {type: label, rect: [6, 2, 570, 16], text: "Workbench release.       {memory} free memory", pen: {font: tall, colour: desktop}, screen_bar: true}
      behind: {type: panel, rect: [-53, 0, 24, 20], style: back_gadget, action: flip_screen}
      front: {type: panel, rect: [-29, 0, 26, 20], style: front_gadget, action: front}
      disk:
        type: icon
        rect: [552, 40, 80, 52]
        label: PD Games
        sprite: {file: art/wb-disk.png, stretch: [1, 2]}
        action: open drawer
        kind: disk
        info: "TYPE     Disk\nSTATUS   Read Only\n\nNumber of Blocks  1758\nNumber Used       1291\nNumber Free        467\nBytes per Block    488"
        on_drop: open request
        movable: true
        look: &icon {pen: {font: tall, colour: white}, gap: 2, overhang: 12}

  drawer:
    title: PD Games
    frame: drawer
    at: [48, 84]
    size: [456, 196]
    least: [120, 60]
    stretch: true
    widgets:
      icons:
        type: icons
        rect: [4, 16, 0, 0]
        cell: [112, 88]
        sprite: tools/5
        named: {wohle: tools/1, win31: tools/2, hotdog: tools/3, tabletop: tools/4}
        look: *icon
        movable: true
        kind: tool
        info: "TYPE     Tool\nSTATUS   Deletable\n\nSize in bytes   140288\nSize in blocks     288\nSTACK             4000"
        more:
          trashcan: {label: Trashcan, sprite: trashcan, action: open trash, kind: trash, info: "TYPE     Garbage", on_drop: open request}

  trash: {title: Trashcan, frame: drawer, at: [120, 330], size: [200, 80], stretch: true, on_desktop: true, widgets: {}}

  info:
    title: Info release 1.31
    frame: plain
    at: [0, 20]
    size: [596, 354]
    modal: true
    on_desktop: true
    widgets:
      name: {type: label, rect: [16, 16, -16, 16], text: "NAME     {icon}"}
      facts: {type: label, rect: [16, 32, -16, 240], text: "{icon_info}"}
      save: {type: button, rect: [14, -36, 88, 28], label: SAVE, action: open request}
      quit: {type: button, rect: [-102, -36, 88, 28], label: QUIT, action: close, default: true}

  request:
    title: System Request
    frame: plain
    at: [0, 0]
    size: [312, 118]
    style: [{fill: white}, {inset: 2, outline: desktop, width: 2}]
    modal: true
    on_desktop: true
    on_close: tell protected
    widgets:
      text: {type: label, rect: [14, 10, -8, 60], text: "Volume\nPD Games\nis write protected", pen: {font: tall, colour: desktop, leading: 4}}
      retry: {type: button, rect: [10, -36, 72, 28], label: Retry, action: redraw}
      cancel: {type: button, rect: [-81, -36, 72, 28], label: Cancel, action: close, default: true}
