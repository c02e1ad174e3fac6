"""Automatic layout of dialogs and message boxes, from their widgets and the theme."""
