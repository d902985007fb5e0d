"""Reads a team's daily notes and writes a verified brief of what is new for a living document."""
