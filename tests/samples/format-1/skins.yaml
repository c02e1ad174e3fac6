skin: win31
volume: 80
sounds: {peg: tick}
skins:
  wohle: {sounds: {win: sad}}
kiosk: {idle_seconds: 90, renew_hours: 6, exit_keys: ctrl+alt+x, skins: [win31, wohle]}
