"""Makes the record of a day from what was read: increments, their rank, and an account of all the rest."""
