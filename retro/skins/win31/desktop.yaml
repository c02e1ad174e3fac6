# Program Manager and Task List.

sprites:
  icons: {file: art/icons.png, frames: 4}
  group:
    inks: {k: "#000000", w: "#FFFFFF", n: "#000080", c: "#00FFFF", r: "#FF0000", y: "#FFFF00", g: "#008000", s: "#808080"}
    rows: |
      ................................
      ................................
      ................................
      ................................
      .kkkkkkkkkkkkkkkkkkkkkkkkkkkkkk.
      .kwwkncncncncncncncncncncncnkwk.
      .kwwkcncncncncncncncncncncnckwk.
      .kkkkkkkkkkkkkkkkkkkkkkkkkkkkkk.
      .kwwwwwwwwwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwkkkwwwwwkkkkkwwwwwwkwwwwk.
      .kwwwkrrrkwwwwkyyykwwwwwkgkwwwk.
      .kwwwkrrrkwwwwkyyykwwwwkgggkwwk.
      .kwwwwkkkwwwwwkkkkkwwwwkkkkkwwk.
      .kwwwwwwwwwwwwwwwwwwwwwwwwwwwwk.
      .kwwwssssswwwwssssswwwwssssswwk.
      .kwwwwwwwwwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwwwwwwwwwwwwwk.
      .kwwwkkkkkwwwwwwkwwwwwwwkkkwwwk.
      .kwwwknnnkwwwwwkckwwwwwkyyykwwk.
      .kwwwknnnkwwwwkccckwwwwkyyykwwk.
      .kwwwkkkkkwwwwwkkkwwwwwwkkkwwwk.
      .kwwwwwwwwwwwwwwwwwwwwwwwwwwwwk.
      .kwwwssssswwwwssssswwwwssssswwk.
      .kwwwwwwwwwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwwwwwwwwwwwwwk.
      .kkkkkkkkkkkkkkkkkkkkkkkkkkkkkk.
      ................................
      ................................
      ................................

windows:
  manager:
    title: Program Manager - [Games]
    frame: window
    size: [420, 200]
    least: [270, 90]
    stretch: true
    icon: icons/4
    on_close: open exit
    document:
      title: Games
      frame: window
      rect: [16, 12, -40, -40]
      icon: group
      control: {area: [4, 4, 18, 18], action: control, up: group_box, down: group_box_down}
    keys: {shift+f5: cascade, shift+f4: tile, ctrl+f4: close_document}
    menus:
      file:
        label: "&File"
        items:
          - {label: "&New..."}
          - {label: "&Open", action: open_icon, shortcut: Enter}
          - {label: "&Move...", shortcut: F7}
          - {label: "&Copy...", shortcut: F8}
          - {label: "&Delete", shortcut: Del}
          - {label: "&Properties...", shortcut: Alt+Enter}
          - {}
          - {label: "&Run...", action: open run}
          - {}
          - {label: "E&xit Windows...", action: open exit}
      options:
        label: "&Options"
        items:
          - {label: "&Auto Arrange", action: auto_arrange}
          - {label: "&Minimize on Use", action: minimise_on_use}
          - {label: "&Save Settings on Exit", action: save_on_exit}
      window:
        label: "&Window"
        items:
          - {label: "&Cascade", action: cascade, shortcut: Shift+F5}
          - {label: "&Tile", action: tile, shortcut: Shift+F4}
          - {label: "&Arrange Icons", action: arrange_icons}
          - {}
          - {label: "&1 Games", action: show_document}
      about:
        label: "&Help"
        items:
          - {label: "&Contents", action: topic desktop}
          - {label: "&Search for Help on...", action: open search}
          - {}
          - {label: "&How to Use Help", action: topic using}
          - {label: "&Windows Tutorial"}
          - {}
          - {label: "&About Program Manager...", action: open about_manager}
    widgets:
      icons:
        type: icons
        rect: [4, 10, 0, 0]
        cell: [80, 68]
        movable: true
        sprite: icons/4
        named: {win31: icon, wohle: icons/1, hotdog: icons/2, tabletop: icons/3}
        look: {pen: small, selected: caption, selected_pen: {font: sans, colour: caption_text}, gap: 3}

  tasks:
    title: Task List
    role: tasks
    popup: true
    least: [280, 174]
    widgets:
      tasks: {type: list, source: tasks, action: switch_to}
      first_row: {type: row}
      switch_to: {type: button, inside: first_row, label: "&Switch To", action: switch_to, default: true}
      end_task: {type: button, inside: first_row, label: "&End Task", action: end_task}
      cancel: {type: button, inside: first_row, label: Cancel, action: close}
      rule: &rule {type: panel, style: {fill: frame}}
      second_row: {type: row}
      cascade: {type: button, inside: second_row, label: "&Cascade", action: cascade}
      tile: {type: button, inside: second_row, label: "&Tile", action: tile}
      arrange: {type: button, inside: second_row, label: "&Arrange Icons", action: arrange_icons}

  run:
    title: Run
    widgets:
      prompt: {type: label, text: "&Command Line:", focuses: command}
      command: {type: field, source: text}
      ok: &ok {type: button, label: OK, action: run, default: true}
      cancel: &cancel {type: button, label: Cancel, action: close}
      browse: {type: button, label: "&Browse...", action: open browse}

  browse:
    title: Browse
    widgets:
      skins: {type: list, source: skins, action: choose}
      ok: {<<: *ok, action: choose}
      cancel: *cancel

  exit:
    title: Exit Windows
    only_with: end_session
    blocks_all: true
    widgets:
      line: {type: row}
      sign: {type: panel, inside: line, sprite: signs/1}
      text: {type: label, inside: line, text: This will end your Windows session., pen: system}
      answers: {type: row}
      ok: {<<: *ok, inside: answers, action: end_session}
      cancel: {<<: *cancel, inside: answers}

  about_manager:
    title: About Program Manager
    widgets:
      heading: {type: row}
      icon: {type: panel, inside: heading, sprite: icons/4}
      name: {type: label, inside: heading, text: "Program Manager, as in Windows 3.1\nRecreated for retropegs {version}"}
      rule: *rule
      figures: {type: label, text: "386 Enhanced Mode\nSystem Resources: 88% Free"}
      ok: {<<: *ok, action: close}
