"""The records that a skin is read into, which are also the schema of its YAML."""
