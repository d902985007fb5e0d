"""Settles what the notes leave open from the paper itself: `settle` gets and asks the papers, `closing` acts on it."""
