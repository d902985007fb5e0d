"""Lays the view of a brief out as Markdown, HTML, a notification or a summary, and escapes it for each."""
