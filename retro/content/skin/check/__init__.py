"""What a well-typed skin can still get wrong, and whose line is at fault."""
