format: 2
extends: win31
title: Hot Dog Stand
description: Master Mind in the loudest colour scheme that Windows 3.1 had
palette:
  desktop: yellow
  baize: yellow
  border: red
  caption: black
  inactive_caption: red
  inactive_caption_text: white
  window: red
  window_text: white
  selection: black
  link: yellow
  panel: red
  panel_text: white
