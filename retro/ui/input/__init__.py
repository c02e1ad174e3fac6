"""The input events, and their handling for the pointer, keyboard and gamepad."""
