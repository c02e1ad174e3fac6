"""Input and picture through pyxel alone, for macOS and wherever else its window cannot be reached."""
