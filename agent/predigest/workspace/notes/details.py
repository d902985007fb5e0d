"""What one note says of a paper's authors, venue, links and date. A wrong value is worse than none."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from typing import get_args

from predigest.models.notes import Details, Item, Passage
from predigest.text.authors import Authors, listed_authors
from predigest.text.dates import parse_date
from predigest.text.ids import id_month
from predigest.text.markdown.inline import narrow, plain
from predigest.text.markdown.links import addresses_in
from predigest.text.own_links import Kind, OwnLink, Subject, own_links, the_link
from predigest.text.repositories import repository_of
from predigest.text.venues import Venue, accepted_venue, read_venue, venue_in_comment
from predigest.workspace.notes.fields import TABLE
from predigest.workspace.notes.identity import declared_id
from predigest.workspace.notes.labels import DETAILS, Field, detail_of, field_of, is_listed
from predigest.workspace.notes.titles import has_words, without_ids, without_pointers

_MOST_FIELDS = 200
_LONGEST_LINE = 1000
_LONGEST_TAG = 40
_LABELLED = re.compile(r"\W{0,4}(?P<label>[^\W\d][\w -]{0,24}?)[*_]{0,2} ?[:：][*_]{0,2} ?(?P<value>.*)", re.DOTALL)
_YAML_MEMBER = re.compile(r"^[ \t]*- +(?:name: *)?(.+)$", re.MULTILINE)
_SHORTHAND = re.compile(r"`?(?P<repository>[\w-]{2,40}/[\w.-]{2,100})`?", re.ASCII)
_BRACKETED = re.compile(r"[(\[【`]([^()\[\]【】`]{4,80})[)\]】`]")


def details_in(item: Item, subject: Subject) -> Details:
    """`subject` is the paper as all its notes name it."""
    fields = _by_detail(item.stated)
    venue = next(filter(None, _venues(item, fields, subject)), None)
    is_paper = bool(subject.arxiv_id or item.other_ids or venue or has_abstract(item))
    labelled = [link for kind in get_args(Kind) for f in fields[kind] for link in _in_field(f, kind, subject)]
    told = list(_in_text(item, [*fields["comment"], *fields[None]], subject)) if is_paper else []
    code, project = (the_link(labelled, kind, subject) or the_link(told, kind, subject) for kind in get_args(Kind))
    authors = _authors(item, fields["authors"], has_venue=bool(fields["venue"] and venue))
    return Details(
        authors=authors.names,
        more_authors=authors.is_cut,
        venue=str(venue) if venue else None,
        code_url=code,
        project_url=project,
        published=_published(item, fields["published"]),
    )


def _by_detail(stated: Sequence[Passage]) -> dict[str | None, list[Passage]]:
    """The fields under the detail that each one's label names, and the first of the others under None."""
    fields: dict[str | None, list[Passage]] = {kind: [] for kind in (*DETAILS, None)}
    for field in map(_with_own_label, stated):
        fields[detail_of(field.label)].append(field)
    return fields | {None: [field for field in fields[None][:_MOST_FIELDS] if field.label != TABLE]}


def _with_own_label(field: Passage) -> Passage:
    """A line such as "Conference: …" keeps its label in its text, as the reader parts no note by that word."""
    line = _LABELLED.match(field.text[:_LONGEST_LINE]) if field_of(field.label) in (None, Field.LINK) else None
    is_detail = line and detail_of(line["label"]) and not detail_of(field.label)
    return Passage(line=field.line, text=line["value"], label=line["label"].lower()) if line and is_detail else field


def has_abstract(item: Item) -> bool:
    return any(is_listed(passage.label, "details.abstract") for passage in item.passages)


def _authors(item: Item, fields: list[Passage], *, has_venue: bool) -> Authors:
    """Only a paper's own record has its authors. A post that tells of a paper has its writer under the same label."""
    names, is_cut = authors = listed_authors([text for field in fields for text in _members(field.text)])
    if not names:
        return authors
    is_record = has_venue or has_abstract(item)
    may_be_byline = len(names) == 1 and not is_cut and not is_listed(fields[0].label, "details.several_authors")
    is_identified = bool(item.other_ids or declared_id(item.heading, item.stated))
    return authors if is_record or (is_identified and not may_be_byline) else Authors()


def _members(value: str) -> list[str]:
    """The members of a list as front matter writes one, or else the value itself."""
    if value.startswith("[") and value.endswith("]"):
        quoted = re.findall(r"\"([^\"]+)\"|(?<=[\[ ,])'(.{1,100}?)'(?=[\] ,])", value)
        return ["".join(member).strip("[]") for member in quoted] or [value[1:-1]]
    return [member.strip("\"'[] ") for member in _YAML_MEMBER.findall(value)] or [value]


def _venues(item: Item, fields: dict[str | None, list[Passage]], subject: Subject) -> Iterator[Venue | None]:
    """The venue that each part of the note gives, the plainest statement first."""
    names = tuple(filter(None, (subject.name, subject.title)))
    yield from (read_venue(field.text) for field in fields["venue"])
    yield from (venue_in_comment(field.text, *names) for field in fields["comment"])
    texts = (item.title, *(field.text for field in fields[None]))
    yield from (accepted_venue(text, *names) for text in texts)
    if month := id_month(subject.arxiv_id or ""):
        # A data set is tagged like a venue, "(CIFAR-10)", but seldom with a year near the paper's own.
        years = range(month.year - 1, month.year + 3)
        yield from (venue for venue in map(venue_in_comment, _tags(item)) if venue and venue.year in years)


def _tags(item: Item) -> Iterator[str]:
    """What a list's entry has beside its title: "[ICLR'26]", or all of ", ICLR 2026."."""
    beside = [f for f in item.stated[:3] if f.line == item.heading.line and (not f.label or not has_words(f.text))]
    for part in (item.heading, *beside):
        text = narrow(without_pointers(part.text[:_LONGEST_LINE]))
        rest = without_ids(plain(text)).replace(item.title, "").strip(" .,")
        yield from _BRACKETED.findall(text if part is item.heading else rest[:_LONGEST_TAG])
        yield rest.strip("[]()").replace(",", " ")


def _in_field(field: Passage, kind: Kind, subject: Subject) -> Iterator[OwnLink]:
    """The field's address, unless the words beside it give it to someone else."""
    text = field.text
    if "github" in field.label and (short := _SHORTHAND.fullmatch(text)):
        text = f"https://github.com/{short['repository']}"
    return own_links(text, subject, kind)


def _in_text(item: Item, fields: list[Passage], subject: Subject) -> Iterator[OwnLink]:
    """The links in what is said of the paper. Its note's author may remark on any other, so remarks are left out."""
    for field in (item.heading, *fields):
        is_about_it = field_of(field.label) in (None, Field.CONTENT, Field.TITLE, Field.LINK, Field.ID)
        if is_about_it or detail_of(field.label):
            yield from own_links(field.text, subject)
            if field.line == item.heading.line and item.arxiv_id and not has_words(field.text):
                yield from _bare_repositories(field)


def _bare_repositories(field: Passage) -> Iterator[OwnLink]:
    """A repository that has a cell of the paper's row to itself. A file in one may be the note's own source."""
    for address in addresses_in(field.text) if not field.label or field_of(field.label) is Field.LINK else ():
        if (repository := repository_of(address.target)) and address.target.rstrip("/").endswith(repository):
            yield OwnLink("code", address.target)


def _published(item: Item, fields: list[Passage]) -> dt.date | None:
    """A date of publication in another month than the id's, or of a later version, is not the first version's."""
    month = id_month(item.arxiv_id or "") if (item.arxiv_version or 1) == 1 else None
    dates = filter(None, (parse_date(field.text) for field in fields))
    return next((date for date in dates if date.replace(day=1) == month), None)
