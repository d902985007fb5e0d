"""The built-in reader: keeps what the ranker picks, and lets the notes' best sentences speak for it."""

from predigest.extract.key_sentences import key_sentences
from predigest.history.novelty import ComparedCandidate
from predigest.models.drafts import Draft, ReaderDecision
from predigest.models.findings import Claim, Finding, Number
from predigest.models.increments import Relation, Relevance, Statement
from predigest.models.notes import Candidate
from predigest.models.replies import Fit
from predigest.models.settings import TopicSettings
from predigest.rank.authors import followed_author
from predigest.rank.ranker import Ranker
from predigest.rank.terms import mentions
from predigest.rank.thresholds import KEPT, ON_TOPIC, TO_FILE
from predigest.verifier.claims import check_claim
from predigest.verifier.findings import located

_RELATED_ENTRIES = 2


def relevance_of(candidate: Candidate, ranker: Ranker, settings: TopicSettings) -> Relevance:
    """The ranker's score, with what the user asked for outright."""
    asked = {"included": mentions(candidate, settings.include), "author": followed_author(candidate, settings.authors)}
    return ranker.relevance(candidate).model_copy(update=asked)


def decide(
    compared: ComparedCandidate, ranker: Ranker, relevance: Relevance, *, wanted: bool = False
) -> ReaderDecision:
    """A quoted draft, or the reason that the candidate gets none. `wanted` says that a model found it on topic."""
    if has_no_news(compared):
        return ReaderDecision(relevance=relevance)
    wanted = wanted or bool(relevance.included)
    if relevance.score < KEPT and not (wanted or relevance.author or _follows_up(compared)):
        is_judged = ranker.can_judge(compared.candidate)
        return ReaderDecision(passed_over="off-topic" if is_judged else "not-judged", relevance=relevance)
    if wanted or _is_surely_on_topic(compared):
        draft = quoted_draft(compared, ranker, "on-topic")
    else:
        draft = quoted_draft(compared, ranker, "on-topic" if relevance.score >= ON_TOPIC else "adjacent")
        draft = draft.model_copy(update={"is_borderline": ON_TOPIC <= relevance.score < TO_FILE})
    return kept(draft, compared, ranker, relevance)


def has_no_news(compared: ComparedCandidate) -> bool:
    """Whether the candidate is known, and code sees no reason to write it up again."""
    return compared.novelty != "new" and not (compared.is_update or compared.replaces)


def kept(draft: Draft, compared: ComparedCandidate, ranker: Ranker, relevance: Relevance) -> ReaderDecision:
    """The decision to keep a draft, with the document's nearest entries, by which `explain` accounts for it."""
    nearest = tuple(map(ranker.document.cite, ranker.nearest(compared.candidate)))
    return ReaderDecision(draft=draft, relevance=relevance.model_copy(update={"nearest": nearest}))


def quoted_draft(compared: ComparedCandidate, ranker: Ranker, fit: Fit) -> Draft:
    """A draft in the source's own words."""
    candidate, document = compared.candidate, ranker.document
    statements: list[Statement] = []
    numbers: list[Number] = []
    cautions: list[Finding] = []
    for key in key_sentences(compared, document):
        text, evidence = key.sentence.text, (key.sentence.evidence(),)
        ruling = check_claim(Claim(text=text, evidence=text, context=key.context))
        aspect = key.aspect if statements else "claim"
        statements.append(Statement(aspect=aspect, text=text, evidence=evidence, quoted=True))
        numbers += ruling.numbers
        cautions += [located(finding, evidence) for finding in ruling.findings if finding.severity == "caution"]
    related = tuple(map(document.cite, ranker.nearest(candidate)[:_RELATED_ENTRIES]))
    return Draft(
        fit=fit,
        statements=tuple(statements),
        numbers=tuple(numbers),
        relation=Relation(text=None, lines=related) if related else None,
        sections=ranker.place(candidate),
        changes=compared.changes,
        findings=tuple(cautions),
    )


def _follows_up(compared: ComparedCandidate) -> bool:
    """Whether it updates something known or replaces a write-up, so that a low score does not drop it."""
    return compared.is_update or (compared.replaces is not None and compared.novelty == "new")


def _is_surely_on_topic(compared: ComparedCandidate) -> bool:
    """Whether the document has it, or an earlier write-up found it on topic by a clear margin."""
    reasons = [increment.star_reasons for increment in (compared.replaces, compared.latest) if increment]
    return bool(compared.anchor) or any("on-topic" in given and "borderline" not in given for given in reasons)
