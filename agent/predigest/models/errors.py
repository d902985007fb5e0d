"""The two ways to fail. Each message is one line that names the place, the cause and the way out."""


class PredigestError(Exception):
    """The command cannot run at all, and nothing was written."""


class SourceError(Exception):
    """One file or feed cannot be read; the others still are."""
