"""Claims against a paper's full text. Code finds the passages and the figures in them; a model says what they mean."""
