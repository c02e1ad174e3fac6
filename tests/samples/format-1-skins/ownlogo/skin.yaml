format: 1
extends: win31
profiles: {800x600: null, 1024x768: null, 1280x1024: null}
sprites:
  logo: {rows: [kwk, wkw], inks: {k: black, w: white}, stretch: [8, 8]}
  flag: {rows: [rrrrrrrr], inks: {r: red}, stretch: [8, 8]}
windows:
  main:
    widgets:
      flag:
        type: panel
        rect: [280, 60, 64, 8]
        sprite: flag
        words: {painted: Hint, area: [0, 0, 64, 13], ground: {fill: white}, pen: small}
