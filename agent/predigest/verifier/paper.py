"""Notes against the paper itself. An abstract says little, so only a plain conflict counts."""

from collections.abc import Iterator

from predigest.models.base import Language
from predigest.models.findings import Evidence, Finding
from predigest.models.notes import Candidate, Item, Paper, Sentence
from predigest.text.language import Phrase, language_of
from predigest.text.markup import plain
from predigest.text.names import name_key, short_name
from predigest.text.prose import read_prose
from predigest.text.sentences import split_sentences
from predigest.text.terms import COMMONPLACE, terms
from predigest.verifier.case import names_it, stating
from predigest.verifier.clashes import Stated, clashes, stated_in
from predigest.verifier.derivations import is_derived
from predigest.verifier.findings import finding
from predigest.verifier.sides import short_quote, side
from predigest.workspace.sources import sentences_of, title_sentence

_OTHER_PAPER = Phrase("arXiv:{id} is {paper}, not {note}", "arXiv:{id} 是 {paper}，而不是 {note}")
_FIND_ID = Phrase("Search arXiv for {title}, and correct the id.", "在 arXiv 上检索 {title}，并改正编号。")
_OTHER_FIGURE = Phrase(
    "The note says {note}, but the abstract of arXiv:{id} says {paper}", "笔记称 {note}，但 arXiv:{id} 的摘要是 {paper}"
)
_WHICH_FIGURE = Phrase(
    "Open arxiv.org/abs/{id}: does the paper give “{number}” anywhere? If not, use “{true}”.",
    "打开 arxiv.org/abs/{id}，确认论文中是否有“{number}”；若没有，应以“{true}”为准。",
)
_OLD_VERSION = Phrase(
    "{note} is about v{old}, but arXiv has {paper} at v{new}",
    "{note} 依据的是 v{old}，而 arXiv 上的 {paper} 已是 v{new}",
)
_WHAT_CHANGED = Phrase(
    "Open arxiv.org/abs/{id}: did the results change since v{old}?",
    "打开 arxiv.org/abs/{id}，确认结果自 v{old} 以来是否有变。",
)

_TITLE_TERMS = 4
"""Fewer make a label, which may describe a paper in words that the paper lacks."""
_SHARED = 0.4
"""Of a note's terms, the share that the paper must have for the note to pass as being about it."""


def check_against_paper(candidate: Candidate, paper: Paper, language: Language) -> list[Finding]:
    strangers = [item for item in candidate.items if _is_another_paper(item, paper)]
    items = [item for item in candidate.items if item not in strangers]
    return [
        *[_other_paper(item, paper, language) for item in strangers if item.arxiv_id == paper.arxiv_id][:1],
        *_other_figures(items, paper, language),
        *_old_version(items, paper, language),
    ]


def _is_another_paper(item: Item, paper: Paper) -> bool:
    """Only an English title, or a name against a name, can be compared; and then nothing at all may fit."""
    titles = [item.title, *item.other_titles]
    note = " ".join([*titles, *(sentence.text for sentence in sentences_of(item))])
    own = plain(f"{paper.title} {paper.abstract}")
    names = [name for title in titles if (name := short_name(title))]
    paper_name = short_name(plain(paper.title))
    if names_it(note, paper_name) or any(name_key(name) in name_key(own) for name in names):
        return False
    english = [title for title in titles if language_of(title) == "en" and len(_topic(title)) >= _TITLE_TERMS]
    if not english and not (names and paper_name):
        return False
    pairs = [*((title, own) for title in english), (note, own), (paper.title, note)]
    return not any(_mostly_in(part, whole) for part, whole in pairs) and not _share_results(note, own)


def _topic(text: str) -> set[str]:
    return {term for term in terms(text) if term.isascii()} - COMMONPLACE


def _mostly_in(part: str, whole: str) -> bool:
    wanted = _topic(part)
    return len(wanted & _topic(whole)) >= max(2, _SHARED * len(wanted))


def _share_results(note: str, abstract: str) -> bool:
    """Figures survive both translation and renaming."""
    mine, theirs = ({f.quantity.base for f in read_prose(text).figures if f.quantity.unit} for text in (note, abstract))
    return len(mine & theirs) >= 2


def _other_paper(item: Item, paper: Paper, language: Language) -> Finding:
    title = title_sentence(item)
    message = _OTHER_PAPER.say(
        language, id=paper.arxiv_id, paper=short_quote(paper.title), note=side(item.title, title)
    )
    settle = _FIND_ID.say(language, title=short_quote(item.title))
    return finding("id-conflict", message, settle=settle, **_at(title.evidence()))


def _other_figures(items: list[Item], paper: Paper, language: Language) -> Iterator[Finding]:
    """One finding for each figure of the abstract. A note on a later version may rightly have other figures."""
    id = f"{paper.arxiv_id}v{paper.version}" if paper.version else paper.arxiv_id
    notes = [i for i in items if i.path != paper.origin and (i.arxiv_version or 0) <= (paper.version or 1)]
    abstract = stated_in(_sentences_of_abstract(paper)) if notes else []
    reported: set[Stated] = set()
    for item in notes if abstract else ():
        for said, true in clashes(stated_in(sentences_of(item)), abstract, short_name(plain(paper.title))):
            if true in reported or _is_from_the_body(said, true, paper) or _follows_from(said, abstract):
                continue
            reported.add(true)
            given = true.figure.quantity
            quoted = short_quote(true.sentence.text, given.start, given.end)
            message = _OTHER_FIGURE.say(language, id=id, note=said.side(), paper=quoted)
            settle = _WHICH_FIGURE.say(language, id=id, number=said.figure.quantity.text, true=given.text)
            yield finding("source-conflict", message, settle=settle, **_at(said.sentence.evidence()))


def _sentences_of_abstract(paper: Paper) -> Iterator[Sentence]:
    """They have no line in a file, so a finding quotes them in its message alone."""
    text = plain(paper.abstract)
    for start, end in split_sentences(text):
        yield Sentence(path=paper.origin, line=0, quote=text[start:end], text=text[start:end])


def _is_from_the_body(said: Stated, true: Stated, paper: Paper) -> bool:
    """A note may give one of the many results behind a headline: it then names a model or a setting of its own."""
    names = (mention.name for mention in said.prose.mentions)
    settings = (figure for figure in said.prose.figures if figure.is_condition)
    return not all(names_it(plain(f"{paper.title} {paper.abstract}"), name) for name in names) or not all(
        stating(setting, true.prose.figures) for setting in settings
    )


def _follows_from(said: Stated, abstract: list[Stated]) -> bool:
    return is_derived(said.figure, said.figure.quantity.values[0], [stated.figure for stated in abstract])


def _old_version(items: list[Item], paper: Paper, language: Language) -> Iterator[Finding]:
    newest = max(items, key=lambda item: item.arxiv_version or 0, default=None)
    if newest and newest.arxiv_version and newest.arxiv_version < (paper.version or 0):
        title = title_sentence(newest)
        fields = {"id": paper.arxiv_id, "old": newest.arxiv_version, "new": paper.version}
        message = _OLD_VERSION.say(language, **fields, note=side(newest.title, title), paper=short_quote(paper.title))
        yield finding("stale-version", message, settle=_WHAT_CHANGED.say(language, **fields), **_at(title.evidence()))


def _at(place: Evidence) -> dict[str, object]:
    return {"path": place.path, "line": place.line, "quotes": (place,)}
