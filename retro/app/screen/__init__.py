"""What is in view: the skins on offer, the shell, and the picture."""
