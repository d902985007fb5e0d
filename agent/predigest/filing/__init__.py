"""Increments as entries of the living document: their form, their place and the diff."""
