"""The checks in which code has the last word: quotes, figures and units, ids and links."""
