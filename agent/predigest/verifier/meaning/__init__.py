"""What a claim means: the hints that code can give, and the model pass that decides."""
