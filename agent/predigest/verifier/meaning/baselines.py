"""What a figure is measured against: a hint of baseline-mismatch, and the caution baseline-missing."""

import re
from collections.abc import Iterator
from itertools import islice

from predigest.models.findings import Finding
from predigest.text.lang import cue
from predigest.text.matching import cue_before
from predigest.text.mentions import is_abbreviation, mentions_in
from predigest.text.prose import Prose
from predigest.text.quantities.comparators import comparators_in
from predigest.text.quantities.figures import Figure, changes_in
from predigest.verifier.case import Case, are_translated, quote, stating
from predigest.verifier.findings import finding
from predigest.verifier.meaning.likeness import key_terms, share, translatable

_FEW_WORDS = re.compile(r"^(?:[ ]?(?:[!-~]{1,30}+|[^ -~]{1,3}+)){0,8}")
_MOST_GAINS = 3


def other_comparators(case: Case) -> Iterator[Finding]:
    """The first gain whose comparator in the claim has none of the words of its comparator in the source."""
    for said, sources in case.stated():
        if said.baseline and all(source.baseline and _is_another(said, source) for source in sources):
            given = quote(sources[0])
            yield finding("baseline-mismatch", "suspected-baseline-mismatch", words=said.quantity.text, given=given)
            return


def _is_another(said: Figure, source: Figure) -> bool:
    mine, theirs = key_terms(said.baseline or ""), key_terms(source.baseline or "")
    if are_translated(said, source):
        mine, theirs = translatable(mine, said.sentence), translatable(theirs, source.sentence)
    return bool(mine and theirs) and not share(mine, theirs)


def check_missing_baselines(case: Case) -> Iterator[Finding]:
    """The first gain for which neither the claim nor its source names a comparator."""
    gains = (
        said
        for said in case.said.figures[:50]
        if said.quantity.is_ratio and _is_gain(case, said) and not _is_compared(said, case.said)
    )
    if said := next((said for said in islice(gains, _MOST_GAINS) if not _source_compares(case, said)), None):
        facts = {"words": said.quantity.text, "said": quote(said), "name": _in_its_clause(said)}
        yield finding("baseline-missing", "baseline-missing", **facts)


def _in_its_clause(figure: Figure) -> str:
    """The number with enough words to say what it measures, since the question is also shown alone."""
    lead = _FEW_WORDS.findall(figure.lead[::-1])[0][::-1]
    tail = _FEW_WORDS.findall(figure.tail)[0]
    start, end = len(figure.before) - len(lead), len(figure.sentence) - len(figure.after) + len(tail)
    return figure.quote[start:end].strip(" .-*")


def _is_gain(case: Case, said: Figure) -> bool:
    """Whether its own wording or its source's, which may be the plainer, makes it a gain."""
    if said.quantity.relative:
        return True
    sources = stating(said, case.evidence.figures)
    return bool(sources) and all(source.quantity.relative for source in sources)


def _is_compared(figure: Figure, prose: Prose) -> bool:
    """Whether its sentence names a comparator, or gives the value before the change."""
    if cue("comparison.baseline").search(figure.sentence) or figure.column is not None:
        return True
    if cue_before("claims.means", figure.lead) and len(_parties(figure.sentence)) > 1:
        return True  # "Foo equals Bar with 9× less data" is 9× less than Bar.
    figures = [other for other in prose.figures if other.offset == figure.offset]
    return any(other.baseline for other in figures) or any(changes_in(figures))


def _parties(text: str) -> set[str]:
    return {mention.name for mention in mentions_in(text) if not is_abbreviation(mention.name)}


def _source_compares(case: Case, said: Figure) -> bool:
    sources = stating(said, case.evidence.figures)
    if not sources:
        return True  # It is worked out from two given numbers, or it is an error.
    if any(_is_compared(source, case.evidence) for source in sources):
        return True
    return any(_neighbour_compares(prose, source) for source in sources for prose in (case.evidence, case.context))


def _neighbour_compares(prose: Prose, source: Figure) -> bool:
    """Whether the sentence before or after a gain names its comparator, as "We compare it with Foo." does."""
    position = prose.text.find(source.quote)
    if position < 0:
        return False
    before = [span for span in prose.sentences if span[1] <= position][-1:]
    after = [span for span in prose.sentences if span[0] >= position + len(source.quote)][:1]
    # A neighbour with a result of its own names that result's comparator.
    with_results = {figure.offset for figure in prose.figures if figure.quantity.unit and not figure.is_condition}
    return any(_compares(prose.folded[start:end][:1000]) for start, end in before + after if start not in with_results)


def _compares(sentence: str) -> bool:
    named = (_parties(f", {comparator.phrase}") for comparator in comparators_in(sentence))
    return bool(cue("comparison.compares").search(sentence)) or any(named)
