"""Rules, scoring, solver and statistics: pure values and functions."""
