"""What neither original had: hints, the review, statistics and so on."""
