"""The features that neither original game had: hints, statistics and so on."""
