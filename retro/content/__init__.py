"""Reads the game's files into checked records, and keeps its saved data."""
