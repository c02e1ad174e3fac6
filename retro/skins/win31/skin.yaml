format: 2
title: Master Mind
description: Master Mind for Windows (Windows 3.1, 1995)
include: [chrome.yaml, main.yaml, dialogs.yaml, desktop.yaml, help.yaml]

rules: game1
offers: {holes: 4, colours: 8, vacant: true, marks: true}
play: {submit: check, announce: true, drag: true}

# The original has three sounds: a peg, winning and losing.
sounds: {start: none, erase: none, guess: none, tick: none, refuse: none}

palette:
  # The VGA colours in use.
  black: "#000000"
  white: "#FFFFFF"
  silver: "#C0C0C0"
  grey: "#808080"
  maroon: "#800000"
  olive: "#808000"
  green: "#008000"
  navy: "#000080"
  red: "#FF0000"
  yellow: "#FFFF00"
  # The Windows Default scheme.
  desktop: silver
  border: silver
  frame: black
  caption: navy
  caption_text: white
  inactive_caption: white
  inactive_caption_text: black
  window: white
  window_text: black
  menu: white
  menu_text: black
  selection: navy
  selection_text: white
  face: silver
  highlight: white
  shadow: grey
  button_text: black
  link: green
  # The game.
  baize: green
  panel: silver
  panel_text: black

phrases:
  spoken: {colours: [red, yellow, green, blue, magenta, cyan, white, orange]}

keys:
  f1: topic contents
  f4: open statistics

system_keys:
  ctrl+esc: open tasks
  alt+tab: next_task
  alt+shift+tab: previous_task
  alt+esc: next_window
  alt+shift+esc: previous_window

game:
  size: [640, 480]
  style: {fill: desktop}
  windows: [main]
  touch_windows: [touch]
  pointers: &pointers
    arrow: {file: art/arrow.png}
    busy: {file: art/hourglass.png, hotspot: [16, 16]}
    link: {file: art/hand.png, hotspot: [5, 0]}
    sizing: {file: art/sizers.png, frames: 4, hotspot: [10, 10]}

desktop:
  size: [640, 480]
  style: {fill: desktop}
  windows: [manager]
  shared: true  # the game's windows open beside Program Manager
  pointers: *pointers
  load_time: 400
  double_click: open tasks
  programs: {mmind: win31}

profiles:
  640x480: {}
  800x600: {include: 800x600.yaml}
  1024x768: {include: [large-fonts.yaml, 1024x768.yaml]}
  1280x1024: {include: [large-fonts.yaml, 1280x1024.yaml]}
upright: {include: [large-fonts.yaml, upright-chrome.yaml, upright.yaml]}
