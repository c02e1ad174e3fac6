# The shipped settings. Yours go in a skins.yaml in the game directory, which is laid over this one.

skin: win31

skins:
  win31: {}
  wohle: {}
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
