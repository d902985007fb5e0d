"""baseline-mismatch and baseline-missing: what a figure is measured against."""

import re
from collections.abc import Iterator
from itertools import islice

from predigest.models.findings import Finding
from predigest.text import cues
from predigest.text.comparators import comparators_in
from predigest.text.figures import Figure
from predigest.text.glossary import MEASURES, telling, weight
from predigest.text.language import Phrase
from predigest.text.mentions import mentions_in
from predigest.text.prose import Prose
from predigest.verifier.case import Case, are_translated, names_it, quote
from predigest.verifier.derivations import operands
from predigest.verifier.directions import changes_in
from predigest.verifier.findings import finding
from predigest.verifier.places import places_in

_OTHER_BASELINE = Phrase(
    "The claim measures “{number}” against {baseline}, but the evidence says “{given}”",
    "“{number}”的比较对象被写成 {baseline}，但证据是“{given}”",
)
_MISSING = Phrase("“{number}” has no comparator: “{said}”", "“{number}”没有给出比较对象：“{said}”")
_WHICH = Phrase("What is “{gain}” measured against?", "“{gain}”是相对于什么测得的？")
_FEW_WORDS = r"^(?:[ ]?(?:[!-~]{1,30}+|[^ -~]{1,3}+)){0,8}"
_BARE_WORD = re.compile(r"[a-z][a-z0-9.-]+(?<!s)(?<!ing)")
"""A comparator of one word, with no article and no plural, is a name: "than zstd"."""
_AN_ACTION = re.compile(r"[a-z]+ing\b")
"""A way of doing things can be told in any words: "than sending it all by post"."""
_MOST_GAINS = 3


def check_comparators(case: Case) -> Iterator[Finding]:
    stated = dict(case.stated())
    for said, sources in case.sources.items():
        if said.is_condition or not (baseline := _comparator_of(said)):
            continue
        if sources and said not in stated:
            continue
        pairs = () if sources else operands(said, said.quantity.values[0], case.evidence.figures)
        ways = [*((source,) for source in sources), *islice(pairs, _MOST_GAINS)]
        if ways and all(_is_mismatched(case, said, baseline, way) for way in ways):
            yield case.fault("baseline-mismatch", _OTHER_BASELINE, said, ways[0][0], baseline=baseline)
            return


def _is_mismatched(case: Case, said: Figure, baseline: str, way: tuple[Figure, ...]) -> bool:
    """`way` is the figure that states the claim's, or the two that it is worked out from."""
    if _is_a_rivals(case, baseline, way):
        return True
    if names := _names(baseline):
        return _is_against_another(case, names, way[0])
    return len(way) == 1 and _is_in_other_words(case, said, baseline, way[0])


def _is_a_rivals(case: Case, baseline: str, way: tuple[Figure, ...]) -> bool:
    """The sentence has several comparisons, and the claim's comparator is in the words of another alone."""
    source, places = way[-1], places_in(case.evidence)
    if source.column is not None or any(f not in places or f.is_listed for f in way):
        return False
    if len(way) == 1 and not (source.baseline and (source.quantity.relative or source.quantity.dimension == "factor")):
        return False
    mine = _marks(baseline)
    own = _marks(source.baseline or "") if len(way) == 1 else frozenset().union(*(places[f].terms for f in way))
    gains = (figure for figure in places if figure.baseline and len(way) == 1)
    for rival in (*case.rivals(source), *gains):
        if rival.offset == source.offset and rival in places and rival not in way:
            theirs = _marks(rival.baseline) if len(way) == 1 and rival.baseline else places[rival].terms
            if 2 * len(mine & theirs) >= len(mine) and mine & theirs - own and not mine & own - theirs:
                return True
    return False


def _marks(phrase: str) -> frozenset[str]:
    """What tells one comparator from another: its version, if it has one, or else its words."""
    return frozenset(re.findall(r"[0-9]+\.[0-9]+", phrase)) or telling(phrase) - MEASURES


def _comparator_of(figure: Figure) -> str | None:
    """Or else its sentence's: "compared with Foo, latency falls to 4 ms". There "over" and "against" seldom compare."""
    found = (
        c.phrase
        for c in comparators_in(figure.sentence)
        if not figure.sentence.lower().startswith(("over", "against"), c.start)
    )
    return figure.baseline or next((phrase for phrase in found if phrase[0].isalpha()), None)


def _names(phrase: str | None) -> list[str]:
    found = (mention.name for mention in mentions_in(f", {phrase or ''}"))
    return [
        name
        for name in found
        if not (name.isalpha() and len(name.removesuffix("s")) <= 3) and not cues.BASELINE.search(name)
    ]


def _is_against_another(case: Case, names: list[str], source: Figure) -> bool:
    if not any(names_it(case.source, name) for name in names):
        return True
    if not _names(source.baseline) or any(names_it(source.baseline, name) for name in names):
        return False
    if any(names_it(" ".join(names), name) for name in (*_names(source.baseline), source.subject)):
        return False
    rivals = [rival.baseline for rival in case.rivals(source) if rival.offset == source.offset]
    return all(not names_it(source.sentence, name) or any(names_it(rival, name) for rival in rivals) for name in names)


def _is_in_other_words(case: Case, said: Figure, baseline: str, source: Figure) -> bool:
    """A comparator with no name may be a paraphrase, unless it is a specific thing that has no word of the source's."""
    given = _comparator_of(source)
    mine, theirs = telling(baseline) - MEASURES, telling(given or "")
    if not mine or cues.BASELINE.search(baseline) or cues.OTHERS.search(baseline):
        return False
    if not mine.isdisjoint(telling(source.sentence)) or _AN_ACTION.match(baseline):
        return False
    are_names = all(_BARE_WORD.fullmatch(phrase or "") for phrase in (baseline, given))
    is_visible = are_names or (not are_translated(said, source) and weight(mine) > 1)
    if is_visible and weight(mine & telling(case.source)) <= weight(mine) / 2:
        is_open = given is not None and not telling(cues.BASELINE.sub(" ", given))
        return not is_open and not cues.GENERIC.search(baseline)
    is_generic = any(cue.search(given or "") for cue in (cues.BASELINE, cues.OTHERS))
    others = (clause for clause in case.evidence.clauses if clause.offset != source.offset)
    return bool(theirs) and not is_generic and any(mine <= telling(clause.text) for clause in others)


def check_missing_baselines(case: Case) -> Iterator[Finding]:
    """One caution is enough for a claim."""
    gains = (said for said in case.said.figures[:50] if _is_gain(case, said) and not _is_compared(said, case.said))
    if said := next((said for said in islice(gains, _MOST_GAINS) if not _source_compares(case, said)), None):
        message = _MISSING.say(case.language, number=said.quantity.text, said=quote(said))
        yield finding("baseline-missing", message, settle=_WHICH.say(case.language, gain=_in_its_clause(said)))


def _in_its_clause(figure: Figure) -> str:
    """With enough words to say what it measures, since the question is also shown alone."""
    lead = re.findall(_FEW_WORDS, figure.lead[::-1])[0][::-1]
    tail = re.findall(_FEW_WORDS, figure.tail)[0]
    start, end = len(figure.before) - len(lead), len(figure.sentence) - len(figure.after) + len(tail)
    return figure.quote[start:end].strip(" .-*")


def _is_gain(case: Case, said: Figure) -> bool:
    """By its own wording or by its source's, which may be the plainer."""
    given = [source.quantity for source in case.sources[said]]
    return said.quantity.relative or (bool(given) and all(quantity.relative for quantity in given))


def _is_compared(figure: Figure, prose: Prose) -> bool:
    """Its sentence names a comparator, for any of its figures, or gives the value before the change."""
    if cues.BASELINE.search(figure.sentence) or figure.column is not None:
        return True
    figures = [other for other in prose.figures if other.offset == figure.offset]
    return any(other.baseline for other in figures) or any(changes_in(figures))


def _source_compares(case: Case, said: Figure) -> bool:
    if not case.sources[said]:
        return True  # It is worked out from two given numbers, or it is an error.
    if any(_is_compared(source, case.evidence) for source in case.sources[said]):
        return True
    return any(
        _neighbour_compares(prose, source) for source in case.sources[said] for prose in (case.evidence, case.context)
    )


def _neighbour_compares(prose: Prose, source: Figure) -> bool:
    """As "We compare it with Foo." does. A neighbour with a result of its own names that result's comparator."""
    position = prose.text.find(source.quote)
    if position < 0:
        return False
    start, end = position, position + len(source.quote)
    before = [span for span in prose.sentences if span[1] <= start][-1:]
    after = [span for span in prose.sentences if span[0] >= end][:1]
    with_results = {figure.offset for figure in prose.figures if figure.quantity.unit and not figure.is_condition}
    sentences = (prose.folded[left:right][:1000] for left, right in before + after if left not in with_results)
    return any(
        cues.COMPARISON.search(sentence) or any(_names(found.phrase) for found in comparators_in(sentence))
        for sentence in sentences
    )
