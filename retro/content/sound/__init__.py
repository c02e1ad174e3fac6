"""Chiptunes, WAV files, and the map from events to them."""
