"""Runs the game in a desktop window."""
