"""Input and picture through pyxel alone.

This serves macOS, and any other system where pyxel's window cannot be reached.
"""
