"""Chiptunes, sound files, and the map from events to them."""
