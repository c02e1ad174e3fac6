"""The running game. Elapsed time and random seeds are passed in from outside."""
