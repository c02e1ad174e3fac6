"""Checks a skin beyond the types of its values, and finds the line at fault."""
