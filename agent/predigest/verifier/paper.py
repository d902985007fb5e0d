"""Notes against the paper itself. An abstract says little, so only a plain conflict counts."""

from collections.abc import Iterator

from predigest.models.base import Language
from predigest.models.findings import Evidence, Finding
from predigest.models.notes import Candidate, Item, Paper
from predigest.text import cues
from predigest.text.figures import Figure
from predigest.text.language import Phrase, language_of
from predigest.text.markup import plain
from predigest.text.mentions import mentions_in
from predigest.text.names import name_key, same_title, short_name
from predigest.text.prose import Prose, read_prose
from predigest.text.terms import COMMONPLACE, terms
from predigest.verifier.agreement import rounds_to, same_amount
from predigest.verifier.case import names_it
from predigest.verifier.derivations import is_derived
from predigest.verifier.findings import finding
from predigest.verifier.sides import excerpt, side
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
_MOST_FIGURES = 200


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
    if any(same_title(title, paper.title) for title in titles) or names_it(note, paper_name):
        return False
    if any(name_key(name) in name_key(own) for name in names):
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
    message = _OTHER_PAPER.say(language, id=paper.arxiv_id, paper=excerpt(paper.title), note=side(item.title, title))
    settle = _FIND_ID.say(language, title=excerpt(item.title))
    return finding("id-conflict", message, settle=settle, **_at(title.evidence()))


def _other_figures(items: list[Item], paper: Paper, language: Language) -> Iterator[Finding]:
    """One finding for each figure of the abstract."""
    abstract = read_prose(plain(paper.abstract))
    reported: set[Figure] = set()
    for item in items:
        if item.path == paper.origin or (item.arxiv_version or 0) > (paper.version or 1):
            continue
        for sentence in sentences_of(item):
            note = read_prose(sentence.text)
            for said in note.figures[:_MOST_FIGURES]:
                if (true := _contradiction(said, note, abstract)) and true not in reported:
                    reported.add(true)
                    yield _other_figure(said, sentence.evidence(), true, paper, language)


def _contradiction(said: Figure, note: Prose, abstract: Prose) -> Figure | None:
    """The abstract's figure for the same thing, provided that it has only one and nowhere gives the note's."""
    rivals = [true for true in abstract.figures if _measure_the_same(said, true)]
    if len(rivals) != 1 or any(same_amount(said, true) for true in abstract.figures):
        return None
    if any(same_amount(other, rivals[0]) for other in note.figures) or _has_own_conditions(
        said, note, rivals[0], abstract
    ):
        return None
    if any(is_derived(said, value, abstract.figures) for value in said.quantity.values):
        return None
    return None if _leaves_room(rivals[0], said) else rivals[0]


def _measure_the_same(said: Figure, true: Figure) -> bool:
    mine, theirs = said.quantity, true.quantity
    if said.is_condition or true.is_condition or not mine.unit:
        return False
    if (mine.dimension, mine.direction) != (theirs.dimension, theirs.direction):
        return False
    if said.subject and true.subject and name_key(said.subject) != name_key(true.subject):
        return False
    same_comparator = names_it(true.baseline or "", said.baseline) or names_it(said.baseline or "", true.baseline)
    return (same_comparator or not (said.baseline or true.baseline)) and _same_metric(said, true)


def _same_metric(said: Figure, true: Figure) -> bool:
    if said.metric and true.metric:
        return set(terms(said.metric)) == set(terms(true.metric))
    mine, theirs = said.terms - COMMONPLACE, true.terms - COMMONPLACE
    return bool(mine) and mine <= theirs


def _has_own_conditions(said: Figure, note: Prose, true: Figure, abstract: Prose) -> bool:
    """A model, a data set or a setting that the abstract's sentence lacks marks a result from the paper's body."""
    names = [mention.name for mention in mentions_in(said.sentence) if mention.name != said.subject]
    settings = [figure for figure in abstract.figures if figure.offset == true.offset]
    return not all(names_it(true.sentence, name) for name in names) or any(
        figure.is_condition and not any(same_amount(figure, setting) for setting in settings) for figure in note.figures
    )


def _leaves_room(true: Figure, said: Figure) -> bool:
    """Whether both can hold: a figure within a range or under an "up to", or one that is merely rounded."""
    given, stated = true.quantity.base, said.quantity.base
    if rounds_to(said, said.quantity.values[0], given[0] / said.quantity.size, computed=True):
        return True
    if true.quantity.shape == "range" or said.quantity.shape == "range":
        return min(given) <= max(stated) and min(stated) <= max(given)
    is_best, says_best = (bool(cues.CEILING.search(figure.lead)) for figure in (true, said))
    if true.bound in ("above", "below") or is_best != says_best:
        is_ceiling = true.bound == "below" or (is_best and true.bound != "above")
        return stated[0] < given[0] if is_ceiling else stated[0] > given[0]
    return False


def _other_figure(said: Figure, place: Evidence, true: Figure, paper: Paper, language: Language) -> Finding:
    id = f"{paper.arxiv_id}v{paper.version}" if paper.version else paper.arxiv_id
    note, abstract = side(said.quote, place, *_span(said)), excerpt(true.quote, *_span(true))
    settle = _WHICH_FIGURE.say(language, id=id, number=said.quantity.text, true=true.quantity.text)
    message = _OTHER_FIGURE.say(language, id=id, note=note, paper=abstract)
    return finding("source-conflict", message, settle=settle, **_at(place))


def _span(figure: Figure) -> tuple[int, int]:
    return len(figure.before), len(figure.before) + len(figure.quantity.text)


def _old_version(items: list[Item], paper: Paper, language: Language) -> Iterator[Finding]:
    newest = max(items, key=lambda item: item.arxiv_version or 0, default=None)
    if newest and newest.arxiv_version and newest.arxiv_version < (paper.version or 0):
        title = title_sentence(newest)
        fields = {"id": paper.arxiv_id, "old": newest.arxiv_version, "new": paper.version}
        message = _OLD_VERSION.say(language, **fields, note=side(newest.title, title), paper=excerpt(paper.title))
        yield finding("stale-version", message, settle=_WHAT_CHANGED.say(language, **fields), **_at(title.evidence()))


def _at(place: Evidence) -> dict[str, object]:
    return {"path": place.path, "line": place.line, "quotes": (place,)}
