"""A paper's full text: reading it into passages, and finding those that bear on a claim."""
