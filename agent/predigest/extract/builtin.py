"""The built-in reader: keeps what the ranker picks, and lets the notes' best sentences speak for it."""

import posixpath
from dataclasses import dataclass

from predigest.extract.aspects import ADDRESSES_A_MODEL, aspect_of, is_background
from predigest.history.novelty import ComparedCandidate
from predigest.models.base import Language
from predigest.models.drafts import Appraisal, Draft
from predigest.models.findings import Claim, Finding, Number
from predigest.models.increments import Aspect, Change, Relation, Relevance, Statement
from predigest.models.notes import Candidate, Sentence
from predigest.models.replies import Fit
from predigest.models.settings import TopicSettings
from predigest.rank.ranker import Ranker
from predigest.rank.thresholds import KEPT, ON_TOPIC, TO_FILE
from predigest.rank.wishes import followed_author, mentions
from predigest.text import cues
from predigest.text.language import language_of
from predigest.text.names import name_key
from predigest.text.quantities.finding import find_quantities
from predigest.text.terms import terms
from predigest.verifier.claims import check_claim
from predigest.verifier.findings import located
from predigest.workspace.notes.sources import sentences_of
from predigest.workspace.notes.titles import STATEMENT

_NEAREST = 2
_MOST_POINTS = 3
_MOST_SENTENCES = 300
_READABLE_BYTES = range(30, 600)
_SHORTEST_CLAIM = 20
"""In bytes."""
_ASPECT_WORTH: dict[Aspect, float] = {"method": 2, "result": 1.5, "limit": 1, "problem": 0.5}


@dataclass(frozen=True)
class _Quote:
    position: int
    sentence: Sentence
    aspect: Aspect
    worth: float


def relevance_of(candidate: Candidate, ranker: Ranker, settings: TopicSettings) -> Relevance:
    """The ranker's score, with what the user asked for outright."""
    asked = {"included": mentions(candidate, settings.include), "author": followed_author(candidate, settings.authors)}
    return ranker.relevance(candidate).model_copy(update=asked)


def appraise(compared: ComparedCandidate, ranker: Ranker, relevance: Relevance, *, wanted: bool = False) -> Appraisal:
    """`wanted` says that the model's skim has found it on topic."""
    wanted = wanted or relevance.included
    if compared.novelty != "new" and not (compared.is_update or compared.replaces):
        return Appraisal(relevance=relevance)
    is_reported = compared.is_update or (compared.replaces and compared.novelty == "new")
    if relevance.score < KEPT and not (wanted or relevance.author or is_reported):
        return Appraisal(
            passed_over="off-topic" if ranker.can_judge(compared.candidate) else "not-judged", relevance=relevance
        )
    earlier = [told.star_reasons for told in (compared.replaces, compared.latest) if told]
    is_settled = wanted or compared.anchor or any("on-topic" in told and "borderline" not in told for told in earlier)
    draft = quote(compared, ranker, "on-topic" if is_settled or relevance.score >= ON_TOPIC else "adjacent")
    if not is_settled and ON_TOPIC <= relevance.score < TO_FILE:
        draft = draft.model_copy(update={"is_borderline": True})
    return drafted(draft, compared, ranker, relevance)


def drafted(draft: Draft, compared: ComparedCandidate, ranker: Ranker, relevance: Relevance) -> Appraisal:
    nearest = tuple(map(ranker.document.cite, ranker.nearest(compared.candidate)))
    return Appraisal(draft=draft, relevance=relevance.model_copy(update={"nearest": nearest}))


def quote(compared: ComparedCandidate, ranker: Ranker, fit: Fit) -> Draft:
    """A draft in the source's own words."""
    candidate, document = compared.candidate, ranker.document
    sentences = _sentences(candidate, document.language)
    chosen = _choose(_weigh(sentences, candidate, compared.changes, posixpath.basename(document.path)), candidate.title)
    statements: list[Statement] = []
    numbers: list[Number] = []
    findings: list[Finding] = []
    for pick in chosen:
        sentence = pick.sentence
        around = " ".join(s.text for s in sentences[max(0, pick.position - 1) : pick.position + 2])
        ruling = check_claim(Claim(text=sentence.text, evidence=sentence.text, context=around))
        aspect = pick.aspect if statements else "claim"
        statements.append(Statement(aspect=aspect, text=sentence.text, evidence=(sentence.evidence(),), quoted=True))
        numbers += ruling.numbers
        findings += [
            located(finding, statements[-1].evidence) for finding in ruling.findings if finding.severity == "caution"
        ]
    nearest = [document.cite(entry) for entry in ranker.nearest(candidate)[:_NEAREST]]
    return Draft(
        fit=fit,
        statements=tuple(statements),
        numbers=tuple(numbers),
        relation=Relation(text=None, lines=tuple(nearest)) if nearest else None,
        sections=ranker.place(candidate),
        changes=compared.changes,
        findings=tuple(findings),
    )


def _sentences(candidate: Candidate, language: Language) -> list[Sentence]:
    """Those of all its notes, in the brief's language where the notes offer it."""
    seen = {name_key(title) for item in candidate.items for title in (item.title, *item.other_titles)}
    seen -= {name_key(item.title) for item in candidate.items if not item.arxiv_id and _has_figure(item.title)}
    sentences = []
    for sentence in (sentence for item in candidate.items for sentence in sentences_of(item)):
        if (key := name_key(sentence.text)) not in seen and not ADDRESSES_A_MODEL.search(sentence.text):
            seen.add(key)
            sentences.append(sentence)
    if not any(map(_says_something, sentences)):
        # A one-line note is its own title, and still a claim if it gives a figure or a source.
        lead = candidate.items[0]
        first = sentences_of(lead)[:1]
        sentences = [s for s in first if _has_figure(s.text) or (lead.url and STATEMENT.search(s.text))]
    native = [sentence for sentence in sentences if language_of(sentence.text) == language]
    return (native if len(native) >= max(2, len(sentences) // 4) else sentences)[:_MOST_SENTENCES]


def _says_something(sentence: Sentence) -> bool:
    """ "Nice." and "Has anyone tried it?" do not."""
    text = sentence.text
    return _has_figure(text) or (len(text.encode()) >= _SHORTEST_CLAIM and not text.endswith(("?", "？")))


def _has_figure(text: str) -> bool:
    return any(quantity.is_measured for quantity in find_quantities(text[: _READABLE_BYTES.stop]))


def _weigh(sentences: list[Sentence], candidate: Candidate, changes: tuple[Change, ...], document: str) -> list[_Quote]:
    title_terms = set(terms(candidate.title))
    quotes = []
    for position, sentence in enumerate(sentences):
        text = sentence.text
        is_old = is_background(text, sentence.label)
        quantities = () if is_old else find_quantities(text[: _READABLE_BYTES.stop])
        gains = any(quantity.relative or quantity.dimension == "factor" for quantity in quantities)
        aspect: Aspect = "problem" if is_old else "result" if gains else aspect_of(text, sentence.label)
        if aspect == "detail" and any(quantity.dimension == "percent" for quantity in quantities):
            aspect = "result"
        worth = _ASPECT_WORTH.get(aspect, 0) + 3 * gains + 0.5 * any(quantity.unit for quantity in quantities)
        worth += (
            bool(candidate.name and candidate.name in text) + min(3, len(title_terms.intersection(terms(text)))) / 3
        )
        is_measured = any(quantity.is_measured for quantity in quantities)
        worth += 1.5 * bool(is_measured and cues.COMPARATOR_AFTER.search(text))
        worth -= 4 * bool(cues.TENTATIVE.search(text))  # A plan or a guess is not what was found.
        worth += 20 * any(change.now in text for change in changes)  # News outweighs all else.
        worth -= min(position, 40) / 20
        worth -= 3 * ("§" in text or document in text)  # Its author's filing advice, not the item's news.
        if len(text.encode()) not in _READABLE_BYTES or text.endswith((":", "：", "?", "？")) or "://" in text:
            worth -= 6
        quotes.append(_Quote(position, sentence, aspect, worth))
    return quotes


def _choose(quotes: list[_Quote], title: str) -> list[_Quote]:
    """The best sentence as the claim, then the best of each aspect in the note's order."""
    ranked = sorted(quotes, key=lambda quote: -quote.worth)
    if not ranked or len(ranked[0].sentence.text) > 4 * _READABLE_BYTES.stop:
        return []
    claim, *others = ranked
    others = [quote for quote in others if quote.worth > -2.5 and not _repeats(quote, claim)]
    others = [quote for quote in others if not _is_title(quote.sentence.text, title)]
    best = {quote.aspect: quote for quote in reversed(others) if quote.aspect != "detail"}
    points = sorted(best.values(), key=lambda quote: -quote.worth)
    points += [quote for quote in others if quote not in points][: max(0, 2 - len(points))]
    return [claim, *sorted(points[:_MOST_POINTS], key=lambda quote: quote.position)]


def _is_title(text: str, title: str) -> bool:
    """Whether the title was cut from this sentence, and holds most of it."""
    return text.startswith(title.removesuffix("…")) and 2 * len(title) > len(text)


def _repeats(quote: _Quote, claim: _Quote) -> bool:
    own, claimed = set(terms(quote.sentence.text)), set(terms(claim.sentence.text))
    return len(own & claimed) > 0.7 * len(own)
