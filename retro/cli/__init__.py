"""The commands of `retropegs`, and the web export."""
