"""What keeps track of a run: the event log, saving, and speech for a screen reader."""
