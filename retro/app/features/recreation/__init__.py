"""What the two manuals describe, and the desktops that the games ran on."""
