"""Reads the input and shows the picture through pyxel's own functions alone.

This serves macOS, and any other system where the game cannot call the window system.
"""
