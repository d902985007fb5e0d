"""The three ways in which asking a model fails, each of which the caller answers differently."""


class ModelError(Exception):
    """The message is one line, holds no secret, and may be shown in a brief."""


class Unreachable(ModelError):
    """An outage, a bad key, no quota or a limit reached. The same request may work later."""


class BadReply(ModelError):
    """Invalid, blank, refused or moderated. Asking the same again is no use."""


class TooLong(ModelError):
    """The prompt overflowed or was cut, or the reply was cut off. Ask for less at a time."""


class Refused(BadReply):
    """The model or a moderation filter objects to something in the text, so the rest may pass without it."""
