"""The label beside a kiosk's machine. Its pixels are its own, and not the skin's."""
