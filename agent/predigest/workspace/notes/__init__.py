"""Notes as items: one reader for each format."""
