"""The words that the game makes: values in texts, message boxes, and narration."""
