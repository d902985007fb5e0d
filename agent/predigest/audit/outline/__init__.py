"""`check` with a model: it points out the parts of a brief in an outline, and code counts and compares them."""
