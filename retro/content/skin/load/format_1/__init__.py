"""Turns a skin of format 1 into today's format, in memory.

No other code knows of the old keys. Start at `upgrade.py`.
"""
