"""Two Mastermind games of the early 1990s, on one skin-driven engine."""

__version__ = "2.0.0"
