"""`predigest init`: a starter workspace, or the example. No existing file is ever replaced."""

import datetime as dt
import json
import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import islice, pairwise
from pathlib import Path

from predigest.models.errors import PredigestError
from predigest.models.settings import Paths
from predigest.text.language import Phrase, language_of
from predigest.text.terms import COMMONPLACE, words
from predigest.workspace.document import parse_document
from predigest.workspace.files.atomic import write_atomically
from predigest.workspace.files.decoding import read_text
from predigest.workspace.files.layout import MARKDOWN
from predigest.workspace.files.settings import SETTINGS_FILE

EXAMPLE_LAST_DAY = dt.date(2026, 11, 18)
"""The last of the example's three days, as its files are dated in the package."""

_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_QUERY_PHRASES = 5
_DOCUMENT = Phrase(
    "# {topic}\n\n## 1. Methods\n\n## 2. Systems and tools\n\n## 3. Benchmarks\n\n## 4. Surveys and theory\n",
    "# {topic}\n\n## 1. 方法\n\n## 2. 系统与工具\n\n## 3. 基准与评测\n\n## 4. 综述与理论\n",
)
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
"""


def write_example(root: Path, last_day: dt.date) -> list[str]:
    """Its three days are moved so that they end on `last_day`."""

    def moved(text: str) -> str:
        return _DATE.sub(lambda date: str(dt.date.fromisoformat(date[0]) + (last_day - EXAMPLE_LAST_DAY)), text)

    return _create(root, {moved(path): moved(text) for path, text in _walk(files("predigest.examples") / "workspace")})


def write_starter(
    root: Path,
    topic: str | None,
    document: Path | None,
    categories: Sequence[str],
    feeds: Sequence[str],
    model: Mapping[str, str],
) -> list[str]:
    """For someone who has a document, or only a topic. The arXiv query is drawn from either."""
    knowledge = Paths().knowledge
    new: dict[str, str] = {}
    table: dict[str, object] = {}
    phrases: list[str] = []
    name = _slug(topic or (document.stem if document else root.resolve().name))
    if document:
        if not document.is_file() or document.suffix.lower() not in MARKDOWN:
            raise PredigestError(f"{document} is not a Markdown file; --document takes your living document")
        table["document"] = Path(os.path.relpath(document.resolve(), root.resolve())).as_posix()
        phrases = _key_phrases(read_text(document))
    elif topic or not any((root / knowledge).glob("*.md")):
        new[f"{knowledge}/{name}.md"] = _DOCUMENT.say(language_of(topic or ""), topic=topic or name)
    if topic:
        # An empty document has no vocabulary yet, so the topic's own words pick the items.
        table |= {"description": topic} | ({} if document else {"include": [topic]})
        phrases = phrases or ([topic.replace('"', "")] if topic.isascii() else [])
    lines = [f"\n[topics.{_toml(name)}]", *(f"{key} = {_toml(value)}" for key, value in table.items()), ""]
    query = " OR ".join(f'abs:"{phrase}"' for phrase in phrases)
    new[SETTINGS_FILE] = _SETTINGS.format(
        topic="\n".join(lines) if table else "",
        model="\n".join(f"{key} = {_toml(value)}" for key, value in model.items()) or _NO_MODEL,
        queries=f"['{query}']" if query and "'" not in query else _toml([query] if query else []),
        categories=_toml(list(categories)),
        feeds=_toml(list(feeds)),
    )
    created = _create(root, new)
    (root / Paths().inbox).mkdir(exist_ok=True)
    return created


def _key_phrases(text: str) -> list[str]:
    """The English word pairs that the document's entries use most, each in its commonest spelling."""
    subjects = [entry.title or entry.text for entry in parse_document("", text).entries if entry.section_line]
    spellings: dict[tuple[str, str], Counter[str]] = {}
    triples: Counter[tuple[str, ...]] = Counter()
    for subject in subjects:
        found = list(words(subject))
        triples.update(tuple(term for term, _ in found[at : at + 3]) for at in range(len(found) - 2))
        for (a, first), (b, second) in pairwise(found):
            if (phrase := f"{first} {second}".lower()).isascii() and phrase in subject.lower():
                spellings.setdefault((a, b), Counter())[phrase] += 1

    def is_a_phrase(pair: tuple[str, str]) -> bool:
        """A commonplace word must belong to the other, and not both to a longer phrase that would fetch a field."""
        longer = (count for triple, count in triples.items() if pair in (triple[:2], triple[1:]))
        stands_alone = not COMMONPLACE.issuperset(pair) and 3 * max(longer, default=0) <= spellings[pair].total()
        return COMMONPLACE.isdisjoint(pair) or stands_alone

    common = sorted((pair for pair in spellings if spellings[pair].total() > 1), key=lambda p: -spellings[p].total())
    return [spellings[pair].most_common(1)[0][0] for pair in islice(filter(is_a_phrase, common), _QUERY_PHRASES)]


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


def _toml(value: object) -> str:
    """JSON's strings and arrays are TOML's too."""
    return json.dumps(value, ensure_ascii=False)
