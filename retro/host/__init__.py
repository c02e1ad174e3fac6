"""The only importer of pyxel: window, input, painting, audio and browser."""
