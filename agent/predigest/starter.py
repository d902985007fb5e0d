"""`predigest init`: a starter workspace, or the example. No existing file is ever replaced."""

import datetime as dt
import json
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import islice, pairwise
from pathlib import Path

from predigest.messages import say
from predigest.models.errors import PredigestError
from predigest.models.settings import Paths
from predigest.text.language import language_of
from predigest.text.terms import COMMONPLACE, words
from predigest.workspace.document import parse_document
from predigest.workspace.files.atomic import write_atomically
from predigest.workspace.files.decoding import read_text
from predigest.workspace.files.paths import MARKDOWN
from predigest.workspace.files.settings import SETTINGS_FILE

EXAMPLE_LAST_DAY = dt.date(2026, 11, 18)
"""The last of the example's three days, as its files are dated in the package."""

_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_QUERY_PHRASES = 5
_NO_MODEL = '# name = "..."\n# base_url = "http://localhost:11434/v1"'
_SETTINGS = """\
format = 1
{topic}
# With no model, the built-in reader quotes your notes and nothing leaves this machine.
# Keys come from the environment.
[model]
{model}

# What `predigest fetch` puts in the inbox.
[fetch]
arxiv_queries = {queries}
arxiv_categories = {categories}
feeds = {feeds}
# Whether `predigest run` may fetch the papers that it writes out from arXiv, to check their figures.
full_text = false
"""


def write_example(root: Path, last_day: dt.date) -> list[str]:
    """Writes the example with its three days moved to end on `last_day`, and returns the files' paths."""

    def moved(text: str) -> str:
        return _DATE.sub(lambda date: str(dt.date.fromisoformat(date[0]) + (last_day - EXAMPLE_LAST_DAY)), text)

    return _create(root, {moved(path): moved(text) for path, text in _walk(files("predigest.examples") / "workspace")})


def write_starter(
    root: Path,
    topic: str | None,
    document: Path | None,
    categories: Sequence[str],
    feeds: Sequence[str],
    model: str | None,
    base_url: str | None,
) -> list[str]:
    """Writes the settings, and an empty document unless there is one. Returns the files' paths."""
    if document and not (document.is_file() and document.suffix.lower() in MARKDOWN):
        raise PredigestError(f"{document} is not a Markdown file; --document takes your living document")
    name = _slug(topic or (document.stem if document else root.resolve().name))
    settings = _SETTINGS.format(
        topic=_topic_table(root, name, topic, document),
        model=_pairs(name=model, base_url=base_url) or _NO_MODEL,
        queries=_queries(topic, document),
        categories=_toml(list(categories)),
        feeds=_toml(list(feeds)),
    )
    new = {SETTINGS_FILE: settings} if document else {**_empty_document(root, name, topic), SETTINGS_FILE: settings}
    created = _create(root, new)
    (root / Paths().inbox).mkdir(exist_ok=True)
    return created


def _empty_document(root: Path, name: str, topic: str | None) -> dict[str, str]:
    """Returns its path and text; nothing if no topic is named and the workspace has documents already."""
    knowledge = Paths().knowledge
    if not topic and any((root / knowledge).glob("*.md")):
        return {}
    return {f"{knowledge}/{name}.md": say("starter.document", language_of(topic or ""), topic=topic or name)}


def _topic_table(root: Path, name: str, topic: str | None, document: Path | None) -> str:
    if document:
        pairs = _pairs(document=Path(os.path.relpath(document.resolve(), root.resolve())).as_posix(), description=topic)
    elif topic:
        # An empty document has no vocabulary yet, so the topic's own words pick the items.
        pairs = _pairs(description=topic, include=[topic])
    else:
        return ""
    return f"\n[topics.{_toml(name)}]\n{pairs}\n"


def _queries(topic: str | None, document: Path | None) -> str:
    """Returns a TOML list with one arXiv query, drawn from the document or else the topic. arXiv is in English."""
    phrases = _key_phrases(_entry_titles(document)) if document else []
    if not phrases and topic and topic.isascii():
        phrases = [topic.replace('"', "")]
    query = " OR ".join(f'abs:"{phrase}"' for phrase in phrases)
    if not query:
        return "[]"
    return _toml([query]) if "'" in query else f"['{query}']"


def _entry_titles(document: Path) -> list[str]:
    entries = parse_document("", read_text(document)).entries
    return [entry.title or entry.text for entry in entries if entry.section_line]


def _key_phrases(titles: list[str]) -> list[str]:
    """Returns the English word pairs that the titles use most, each in its commonest spelling."""
    spellings: defaultdict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    triples: Counter[tuple[str, ...]] = Counter()
    for title in titles:
        found = list(words(title))
        stems = [stem for stem, _ in found]
        triples.update(zip(stems, stems[1:], stems[2:], strict=False))
        for (a, first), (b, second) in pairwise(found):
            if (phrase := f"{first} {second}".lower()).isascii() and phrase in title.lower():
                spellings[a, b][phrase] += 1
    counts = Counter({pair: spelled.total() for pair, spelled in spellings.items()})
    telling = (pair for pair, count in counts.most_common() if _is_telling(pair, count, triples))
    return [spellings[pair].most_common(1)[0][0] for pair in islice(telling, _QUERY_PHRASES)]


def _is_telling(pair: tuple[str, ...], count: int, triples: Counter[tuple[str, ...]]) -> bool:
    """Whether a search for the pair would find the topic, and not a whole field.

    It has to recur. It may hold one commonplace word, unless it is often just a part of a longer phrase.
    """
    if count < 2 or COMMONPLACE.issuperset(pair):
        return False
    in_longer = (times for triple, times in triples.items() if pair in (triple[:2], triple[1:]))
    return COMMONPLACE.isdisjoint(pair) or 3 * max(in_longer, default=0) <= count


def _create(root: Path, contents: dict[str, str]) -> list[str]:
    if taken := next((path for path in contents if os.path.lexists(root / path)), None):
        raise PredigestError(f"{root / taken} exists already and init replaces nothing; choose another folder")
    for path, text in contents.items():
        write_atomically(root / path, text)
    return sorted(contents)


def _walk(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, str]]:
    for child in folder.iterdir():
        if child.is_dir():
            yield from _walk(child, f"{prefix}{child.name}/")
        else:
            yield prefix + child.name, child.read_text(encoding="utf-8")


def _slug(text: str) -> str:
    return re.sub(r"\W+", "-", text.lower()).strip("-")[:60] or "research"


def _pairs(**settings: object) -> str:
    """Returns a line of TOML for each setting that has a value."""
    return "\n".join(f"{key} = {_toml(value)}" for key, value in settings.items() if value)


def _toml(value: object) -> str:
    """JSON's strings and arrays are TOML's too."""
    return json.dumps(value, ensure_ascii=False)
