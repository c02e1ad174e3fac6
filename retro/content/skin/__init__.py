"""The schema of skins, and the code that finds, loads and checks them."""
