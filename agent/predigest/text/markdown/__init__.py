"""The one parse of Markdown and HTML, for notes, documents and briefs alike."""
