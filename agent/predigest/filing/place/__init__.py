"""Where an entry goes, and what around it must change with it: numbers, shared cells, headings and their links."""
