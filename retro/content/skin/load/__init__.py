"""Reads a skin's files into a `Skin`."""
