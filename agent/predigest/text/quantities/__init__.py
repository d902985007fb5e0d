"""Numbers with their units, and what they are said of."""
