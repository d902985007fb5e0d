"""What an endpoint is sent to let us in, and how that is kept out of all that we show or store."""

import os
import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import SplitResult, parse_qsl, unquote

from predigest.models.errors import PredigestError

_KEY_SHAPED = re.compile(r"\bsk-[\w*.-]{4,}|(?<=Bearer )\S+")
_PLACEHOLDER_LENGTH = 7
"""Local servers are given keys such as "x" or "ollama", which are ordinary text in a reply."""


@dataclass(frozen=True, repr=False)
class Credentials:
    variable: str
    """Where the key was found, or else where the user should put one."""
    authorization: str | None
    query: dict[str, str]
    secrets: tuple[str, ...]

    def removed_from(self, text: str) -> str:
        for secret in self.secrets:
            if len(secret) > _PLACEHOLDER_LENGTH:
                text = text.replace(secret, "***")
        return text

    def quotable(self, text: str) -> str:
        """A server's words, as one short line. Servers echo keys, whole or half masked."""
        text = self.removed_from(text)
        for secret in self.secrets:
            text = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", "***", text)
        words = _KEY_SHAPED.sub("***", text[:2000]).split()
        line = "".join(filter(str.isprintable, " ".join(words)))
        return line if len(line) <= 160 else line[:159] + "…"


def find_credentials(url: SplitResult, variables: Sequence[str], setting: str) -> Credentials:
    """The base URL's login and query, and the key in the first of `variables` that is set.

    With no variable to look in, messages send the user to `setting`.
    """
    variable = next(filter(environment_variable, variables), variables[-1] if variables else setting)
    key = environment_variable(variable)
    if not (key.isascii() and key.isprintable()):
        raise PredigestError(f"{variable} holds characters that no key has: copy the key again")
    query = dict(parse_qsl(url.query))
    authorization, secrets = f"Bearer {key}" if key else None, [key]
    user, password = unquote(url.username or ""), unquote(url.password or "")
    if user or password:
        login = b64encode(f"{user}:{password}".encode()).decode()
        authorization, secrets = f"Basic {login}", [key, login, password or user]
    return Credentials(variable, authorization, query, tuple(filter(None, (*secrets, *query.values()))))


def environment_variable(name: str) -> str:
    """Its value without blanks around it; empty if it is not set."""
    return os.environ.get(name, "").strip()
