"""Connects the game to the platform: window, input, painting, audio and browser.

No other package imports pyxel.
"""
