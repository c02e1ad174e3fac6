format: 1
extends: win31
keys: {alt+p: hint, i: open run}
sprites: {group: null}
phrases: {one_guess: a single shot, many_guesses: "{guesses} shots", buttons: {yes: Aye}}
not_in_kiosk: [rum]
not_on_web: [cellar]
not_by_touch: [cutlass]
topics:
  playing:
    text: |
      Find the gold.
      Drink rum.
      Visit the cellar.
      Swing the cutlass.
windows:
  main:
    menus:
      game:
        items: [{label: "&Sail", action: new, rank: 1}, {label: "&Loot...", action: open statistics}, {}, {each: skin}]
    widgets:
      resign: {type: button, rect: [256, 205, 120, 28], label: Resign, action: give_up}
  statistics:
    size: [330, 260]
    widgets:
      names: {text: "Voyages:\nPrizes:\nRun of luck:\nBest luck:\n{times_heading}"}
      box_label: {text: Shots fired}
      motto: {type: label, rect: [12, 244, 300, 13], text: Dead men tell no tales}
  number:
    footer: 60
    widgets: {ok: {label: Go}, set_code: null}
  custom:
    widgets: {holes: {text: "Chests: {custom_holes}"}, more_holes: {label: Up}, repeats: {label: Twins}}
  players: {rows: [[table], [ok]], widgets: {name: {text: Captain}}}
  about: {widgets: {credit: {text: Made at sea.}}}
  touch: {size: [100, 388], footer: 0}
  run: {size: [90, 30], widgets: {hello: {type: label, rect: [0, 0, 90, 30], text: Ahoy}}}
