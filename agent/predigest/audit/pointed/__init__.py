"""`check` with a model: it points out the parts of a brief, and code compares them."""
