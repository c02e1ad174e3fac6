"""Two Mastermind games of the early 1990s, on one skin-driven engine."""

__version__ = "3.0.0"
