"""What a skin holds. These records are the schema of its files."""
