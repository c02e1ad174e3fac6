"""What the game offers, a module for each feature. `listed.py` has the list of them."""
