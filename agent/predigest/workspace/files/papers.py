"""A paper's file, wherever it lies: its full text, which is parsed once, and the id in its name."""

import hashlib
import re
from pathlib import PurePath
from urllib.parse import unquote

from predigest.cache import Cache
from predigest.models.papers import FullText
from predigest.papers.html import read_html
from predigest.papers.markdown import read_markdown
from predigest.papers.pdf import LARGEST_PDF, read_pdf
from predigest.text.ids import ArxivId, find_ids
from predigest.workspace.files.decoding import text_of

MAX_MEGABYTES = LARGEST_PDF >> 20
HTML = (".html", ".htm")
KEPT = (*HTML, ".pdf")
"""The form that is read best comes first. Markdown under a paper's id is more often a note on it than its text."""
_NUMBER = re.compile(r"[0-9]+\.[0-9]+(?:v[0-9]+)?")
_ESCAPED_SLASH = re.compile(r"(?<=[A-Za-z])[_:-]?(?=[0-9]{7}(?![0-9]))")


def is_pdf(name: str) -> bool:
    return name.lower().endswith(".pdf")


def remembered_paper(suffix: str, data: bytes, cache: Cache) -> FullText:
    digest = hashlib.sha256(suffix.encode() + data).hexdigest()
    stored = cache.remember(f"papers/{digest}", b"", lambda: parse_paper(suffix, data).model_dump_json())
    return FullText.model_validate_json(stored)


def parse_paper(suffix: str, data: bytes) -> FullText:
    if suffix == ".pdf":
        return read_pdf(data)
    text = text_of(suffix, data)
    return read_html(text) if suffix in HTML else read_markdown(text)


def id_in_name(path: PurePath) -> ArxivId | None:
    """A name cannot hold the slash of an old id, so people write hep-th_9901001 or hep-th%2F9901001."""
    name = _ESCAPED_SLASH.sub("/", unquote(path.stem)).replace("_", " ")
    # In a sentence, some ids would pass for decimals. A name holds none of those.
    found = find_ids(name) or [id for number in _NUMBER.findall(name) for id in find_ids(number)]
    return found[0] if found else None


def kept_id(path: PurePath) -> ArxivId | None:
    """The paper whose full text a file in the papers' folder is."""
    return id_in_name(path) if path.suffix.lower() in KEPT else None
