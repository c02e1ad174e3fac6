# What a skin gets for each required key of these that it leaves out.

fonts:
  plain: &font {file: win31/fonts/sans96.bdf, bold: true}

# A skin's own sprite `pegs` takes the place of these `colours`.
pegs:
  colours: {file: tabletop/art/pegs.png, frames: 8}
  keys: {file: tabletop/art/keys.png, frames: 4}
  hole: {file: tabletop/art/hole.png}
  symbol_pen: &pen {font: *font, colour: &black "#000000"}
  symbol_edge: &white "#FFFFFF"

game:
  pointers: &pointers {arrow: {file: win31/art/arrow.png}}

desktop:
  pointers: *pointers

theme:
  pen: *pen
  button: &button
    pen: *pen
    up: &up [{fill: &grey "#CCCCCC", outline: *black}]
    down: &down [{fill: *white, outline: *black}]
    lit: *down
  focus: [{outline: *black}, {inset: 1, outline: *white, width: 2}, {inset: 3, outline: *black}]
  banner: {style: *down, pen: *pen}
  list: {style: *down, pen: *pen, selected: *grey, selected_pen: *pen}
  scrollbar:
    size: [16, 16]
    track: *down
    button: *up
    pressed: *down
    up: {inks: &ink {k: *black}, rows: [...kk..., ..kkkk.., .kkkkkk., kkkkkkkk]}
    down: {inks: *ink, rows: [kkkkkkkk, .kkkkkk., ..kkkk.., ...kk...]}
  message:
    frame:
      active: [{fill: *white, outline: *black}, {area: [0, 0, 0, 19], fill: *grey, outline: *black}]
      border: [1, 19, 1, 1]
      caption: [4, 1, -4, 17]
      pen: *pen
    pen: *pen
    button: *button
    button_size: [56, 22]
    margins: [10, 10, 10, 8]
    gap: 10
    ok: OK
