format: 1
extends: win31
sprites:
  pegs: {file: gems.png, frames: 6}
