"""Makes the record of a day from what was read: increments, their rank, and what became of all the rest."""
