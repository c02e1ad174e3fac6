"""The warnings of `skins check`."""
