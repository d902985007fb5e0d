"""Notes against the paper itself. An abstract says little, so only a plain conflict counts."""

from collections.abc import Iterator, Sequence

from predigest.models.findings import Evidence, Finding, Side
from predigest.models.notes import Candidate, Item, Paper, Sentence
from predigest.text.language import is_spaced
from predigest.text.markdown.inline import plain
from predigest.text.names import name_key, names_it, short_name
from predigest.text.prose import read_prose
from predigest.text.sentences import split_sentences
from predigest.text.terms import topic_of
from predigest.verifier.case import stating
from predigest.verifier.exact.derivations import derivations
from predigest.verifier.findings import finding, side
from predigest.verifier.sources.clashes import Stated, clashes, stated_in
from predigest.verifier.sources.titles import TITLE_TERMS
from predigest.workspace.notes.quotes import sentences_of, title_sentence

_SHARED = 0.4
"""Of a note's terms, the share that the paper must have for the note to pass as being about it."""


def check_against_paper(candidate: Candidate, paper: Paper) -> list[Finding]:
    strangers = [item for item in candidate.items if _is_another_paper(item, paper)]
    items = [item for item in candidate.items if item not in strangers]
    return [
        *[_other_paper(item, paper) for item in strangers if item.arxiv_id == paper.arxiv_id][:1],
        *_other_figures(items, paper),
        *_old_version(items, paper),
    ]


def _is_another_paper(item: Item, paper: Paper) -> bool:
    titles = [item.title, *item.other_titles]
    note = " ".join([*titles, *(sentence.text for sentence in sentences_of(item))])
    return is_about_another(titles, note, paper.title, paper.abstract)


def is_about_another(titles: Sequence[str], note: str, paper_title: str, abstract: str) -> bool:
    """Whether nothing in a note fits the paper: no name, no wording and no results."""
    own = plain(f"{paper_title} {abstract}")
    names, paper_name = list(filter(None, map(short_name, titles))), short_name(plain(paper_title))
    if names_it(note, paper_name) or any(name_key(name) in name_key(own) for name in names):
        return False
    # A translated title or a short label proves nothing, unless both sides have a name.
    full_titles = [title for title in titles if is_spaced(title) and len(_topic(title)) >= TITLE_TERMS]
    if not full_titles and not (names and paper_name):
        return False
    return not (_shares_wording(full_titles, note, paper_title, own) or _share_results(note, own))


def _shares_wording(titles: list[str], note: str, paper_title: str, own: str) -> bool:
    return _mostly_in(paper_title, note) or any(_mostly_in(part, own) for part in (*titles, note))


def _topic(text: str) -> set[str]:
    """Only Latin words can be compared with an abstract's."""
    return set(filter(str.isascii, topic_of(text)))


def _mostly_in(part: str, whole: str) -> bool:
    wanted = _topic(part)
    return len(wanted & _topic(whole)) >= max(2, _SHARED * len(wanted))


def _share_results(note: str, abstract: str) -> bool:
    """Whether both give two of the same figures, which survive translation and renaming."""
    mine, theirs = ({f.quantity.base for f in read_prose(text).figures if f.quantity.unit} for text in (note, abstract))
    return len(mine & theirs) >= 2


def another_paper(arxiv_id: str, said: Side, paper_title: str, *quotes: Evidence) -> Finding:
    """That the id which a note gives with its title is another paper's."""
    facts = {"ids": (arxiv_id,), "said": said, "given": side(paper_title), "name": said.text}
    return finding("id-conflict", "another-paper", *quotes, **facts)


def _other_paper(item: Item, paper: Paper) -> Finding:
    title = title_sentence(item)
    return another_paper(paper.arxiv_id, side(item.title, title), paper.title, title.evidence())


def _other_figures(items: list[Item], paper: Paper) -> Iterator[Finding]:
    """One finding for each figure of the abstract. A note on a later version may rightly have other figures."""
    notes = [i for i in items if i.path != paper.origin and (i.arxiv_version or 0) <= (paper.version or 1)]
    if not notes:
        return
    abstract = stated_in(_sentences_of_abstract(paper))
    reported: set[Stated] = set()
    for item in notes:
        for said, true in clashes(stated_in(sentences_of(item)), abstract, short_name(plain(paper.title))):
            if true not in reported and not _is_from_the_body(said, true, paper) and not _follows_from(said, abstract):
                reported.add(true)
                yield _other_figure(said, true, paper)


def _other_figure(said: Stated, true: Stated, paper: Paper) -> Finding:
    versioned_id = f"{paper.arxiv_id}v{paper.version}" if paper.version else paper.arxiv_id
    given = side(true.sentence.text, None, true.figure.quantity.start, true.figure.quantity.end)
    facts = said.against(true) | {"given": given, "ids": (versioned_id,)}
    return finding("source-conflict", "abstract-differs", said.sentence.evidence(), **facts)


def _sentences_of_abstract(paper: Paper) -> Iterator[Sentence]:
    """The abstract's sentences. They have no line in a file, so a finding quotes them in its message alone."""
    text = plain(paper.abstract)
    for start, end in split_sentences(text):
        yield Sentence(path=paper.origin, line=0, quote=text[start:end], text=text[start:end])


def _is_from_the_body(said: Stated, true: Stated, paper: Paper) -> bool:
    """Whether a note names a model or a setting of its own, and so gives one of the results behind a headline."""
    names = (mention.name for mention in said.prose.mentions)
    settings = (figure for figure in said.prose.figures if figure.is_condition)
    return not all(names_it(plain(f"{paper.title} {paper.abstract}"), name) for name in names) or not all(
        stating(setting, true.prose.figures) for setting in settings
    )


def _follows_from(said: Stated, abstract: list[Stated]) -> bool:
    return any(derivations(said.figure, said.figure.quantity.values[0], [stated.figure for stated in abstract]))


def _old_version(items: list[Item], paper: Paper) -> Iterator[Finding]:
    newest = max(items, key=lambda item: item.arxiv_version or 0, default=None)
    if newest and newest.arxiv_version and newest.arxiv_version < (paper.version or 0):
        title = title_sentence(newest)
        versions = {"words": f"v{newest.arxiv_version}", "expected": f"v{paper.version}"}
        sides = {"said": side(newest.title, title), "given": side(paper.title)}
        yield finding(
            "stale-version", "old-paper-version", title.evidence(), ids=(paper.arxiv_id,), **versions, **sides
        )
