"""Fills the inbox from arXiv and feeds, and looks papers up."""
