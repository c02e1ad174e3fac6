"""The windows that the engine builds from their contents and the theme."""
