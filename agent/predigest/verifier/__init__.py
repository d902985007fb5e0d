"""Checks of claims against their evidence, of sources against each other, and against the document."""
