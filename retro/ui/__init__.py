"""Widgets, windows and menus: input in, actions and draw operations out."""
