"""The window and its input on Windows, where pyxel's SDL cannot be reached."""
