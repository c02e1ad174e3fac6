"""The window and its input on Windows, where the game cannot call pyxel's SDL."""
