# The shipped settings. Yours go in a skins.yaml in the game directory, which is laid over this one.

skin: win31

skins:
  win31:
    original: true
    placard: {title: "Windows 3.1, 1995", text: Tony Gallo wrote Master Mind for a PC with Windows. This is a recreation from his manual.}
    placards:
      de: {title: "Windows 3.1, 1995", text: Tony Gallo schrieb Master Mind für PCs mit Windows. Dies ist ein Nachbau nach seinem Handbuch.}
      pl: {title: "Windows 3.1, 1995", text: Tony Gallo napisał Master Mind na PC z Windows. To rekonstrukcja według jego instrukcji.}
  wohle:
    original: true
    placard: {title: "Amiga, 1991", text: Gary Henderson wrote Wohle for the Amiga in a week. This is a recreation from his manual.}
    placards:
      de: {title: "Amiga, 1991", text: Gary Henderson schrieb Wohle in einer Woche für den Amiga. Dies ist ein Nachbau nach seinem Handbuch.}
      pl: {title: "Amiga, 1991", text: Gary Henderson napisał Wohle na Amigę w tydzień. To rekonstrukcja według jego instrukcji.}
  hotdog: {}
  tabletop: {}

volume: 100

sounds:
  start: shuffle
  peg: click
  erase: swish
  guess: keys
  win: applause
  lose: hahaha
  tick: tick
  refuse: buzz
  load: none

kiosk:
  idle_seconds: 60
  renew_hours: 12
  exit_keys: ctrl+shift+q
  label:
    ground: "#23262D"
    ink: "#F2EEE4"
    quiet: "#A9ADB6"
    accent: "#E8B860"
    button: "#383C46"
