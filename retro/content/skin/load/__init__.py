"""From a skin's files to a `Skin`."""
