"""The window and its input on Linux, where pyxel's SDL can be reached."""
