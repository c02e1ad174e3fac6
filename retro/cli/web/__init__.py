"""The parts of the web export."""
