"""Kiosk mode, in which the game runs unattended, as in a museum."""
