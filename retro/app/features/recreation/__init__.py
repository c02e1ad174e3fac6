"""The features of the two original games, and the desktops that they ran on."""
