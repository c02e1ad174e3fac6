# See it change as you save:  retropegs --skin starter --watch
# Find every mistake at once: retropegs skins check starter
# docs/skin-reference.md lists every key.

format: 1
extends: "win31"  # all that you leave out comes from here
title: "starter"
description: A skin of my own

# A colour needs quotes, since # starts a comment. Uncomment a line to change it.
palette:
  # black: "#000000"
  # white: "#FFFFFF"
  # silver: "#C0C0C0"
  # grey: "#808080"
  # maroon: "#800000"
  # olive: "#808000"
  # green: "#008000"
  # navy: "#000080"
  # red: "#FF0000"
  # yellow: "#FFFF00"
  # desktop: "silver"
  # border: "silver"
  # frame: "black"
  # caption: "navy"
  # caption_text: "white"
  # inactive_caption: "white"
  # inactive_caption_text: "black"
  # window: "white"
  # window_text: "black"
  # menu: "white"
  # menu_text: "black"
  # selection: "navy"
  # selection_text: "white"
  # face: "silver"
  # highlight: "white"
  # shadow: "grey"
  # button_text: "black"
  # link: "green"
  # baize: "green"
  # panel: "silver"
  # panel_text: "black"

phrases:
  won: "Cracked in {tries}!"

# sounds: {win: fanfare, lose: sad}
