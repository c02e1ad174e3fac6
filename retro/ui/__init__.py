"""The user interface: widgets, windows and menus.

It turns the player's input into commands for the game, and the game's state into
drawing operations.
"""
