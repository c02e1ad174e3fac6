"""Files in, validated and frozen objects out; and saving."""
