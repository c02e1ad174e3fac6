"""The game's features, one in each module. `listed.py` creates them all."""
