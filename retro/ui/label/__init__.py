"""The label: a panel of text and buttons beside the emulated screen in a kiosk.

It is drawn at its own resolution, not at the skin's.
"""
