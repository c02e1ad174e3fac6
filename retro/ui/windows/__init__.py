"""Windows, with their frames, menus and icons."""
