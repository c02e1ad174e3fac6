"""The window and its input on Linux, where the game can call pyxel's SDL directly."""
