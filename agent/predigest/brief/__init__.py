"""Ranks increments, composes the brief and renders it."""
