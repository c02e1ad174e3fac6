"""Unattended play."""
