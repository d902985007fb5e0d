"""baseline-mismatch: a figure is moved to a setting where it was not measured."""

import re
from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.text import cues, stance_cues
from predigest.text.comparators import comparators_in
from predigest.text.figures import Figure
from predigest.text.glossary import DOMAINS, MEASURES, gist, telling, weight
from predigest.text.language import Phrase
from predigest.text.prose import Prose
from predigest.verifier.agreement import same_amount
from predigest.verifier.case import Case, are_translated
from predigest.verifier.places import are_alike

_OTHER_CONDITION = Phrase(
    "The claim gives “{number}” at “{condition}”, but the evidence gives it at “{true}”: “{given}”",
    "“{number}”的条件被写成“{condition}”，但证据中是“{true}”：“{given}”",
)
_OTHER_DOMAIN = Phrase(
    "The evidence gives “{number}” for another setting: “{given}”", "“{number}”在证据中是另一种条件下的结果：“{given}”"
)
_SETTING = re.compile(
    r"^(?:On|In|Under|For)[ ](?:[ ]?[A-Za-z-]++){1,4},|^[在对][^,，;。]{2,16}[,，]"
    r"|(?:^|在)[^,，;。在]{2,16}?(?:[下时](?=[,，的])|[上中](?=[,，的]))"
)
_BEFORE_A_NOUN = re.compile(
    r"[ ]?(?![左以的到至降提增缩减])[^\x00-~，。、]{2}|[ ](?!(?:to|and|or|in|on|at|for|per)\b)[a-z]"
)
_ON_WHAT = re.compile(r"(?:\b[Oo]n[ ]|在)[^,，;。上中]{1,40}")


def check_settings(case: Case) -> Iterator[Finding]:
    """A result is given for a kind of material that the source does not mention, or for another result's setting."""
    results = [(said, sources) for said, sources in case.stated() if not said.is_condition]
    # A claim that also gives a figure rightly for the setting is comparing the two.
    is_moved = all(
        _is_elsewhere(case, said, s) or _is_not_ablated(case, said, s) for said, given in results for s in given
    )
    for said, sources in case.stated():
        mine = _domains(said)
        is_other_domain = mine and all(map(_domains, sources)) and mine.isdisjoint(telling(case.source))
        if is_other_domain or (is_moved and not said.is_condition):
            yield case.fault("baseline-mismatch", _OTHER_DOMAIN, said, sources[0])
            return


def _is_not_ablated(case: Case, said: Figure, source: Figure) -> bool:
    """The claim gives it for a run without something, and the evidence has another figure for such a run."""
    _, *absent = cues.ABSENCE.split(said.before + said.tail)
    if said.quantity.relative or not absent:
        return False
    what = frozenset(gist(absent[0])[:1])
    rivals = (rival for rival in case.rivals(source) if are_alike(rival, source) and rival.offset >= source.offset)
    rivals = (rival for rival in rivals if are_translated(said, rival) or what <= telling(rival.sentence))
    is_plain = not stance_cues.LACK.search(source.before + source.tail.split(" to ")[0])
    return is_plain and any(cues.ABSENCE.search(rival.before + rival.tail) for rival in rivals)


def _is_elsewhere(case: Case, said: Figure, source: Figure) -> bool:
    """The claim's setting is one that the evidence comes to only later."""
    if are_translated(said, source):
        return False
    own = telling(source.sentence)
    if (mine := _materials(said.sentence)) and (theirs := _materials(f"{source.lead} {source.tail}")):
        later = (c for c in case.evidence.clauses if c.offset > source.offset and not cues.ALL.search(c.sentence))
        if (
            mine.isdisjoint(own)
            and theirs.isdisjoint(telling(said.sentence))
            and any(mine <= _materials(c.text) for c in later)
        ):
            return True
    settings = (found[0] for found in _SETTING.finditer(said.before) if not any(comparators_in(found[0])))
    return any(_is_an_exception(case, telling(setting) - MEASURES, source) for setting in settings)


def _is_an_exception(case: Case, words: frozenset[str], source: Figure) -> bool:
    """The setting first comes up in a later sentence, which has another result for it or none."""
    evidence = case.evidence
    words -= telling(evidence.folded[: source.offset + len(source.sentence)])
    with_results = {rival.offset for rival in case.rivals(source)}
    return any(
        weight(words & telling(clause.text)) >= max(1, weight(words) / 2)
        and (clause.offset in with_results or cues.NEGATION.search(clause.sentence))
        and not cues.ALL.search(clause.sentence)
        for clause in evidence.clauses
        if clause.offset > source.offset
    )


def _materials(text: str) -> frozenset[str]:
    return telling(" ".join(_ON_WHAT.findall(text)))


def _domains(figure: Figure) -> frozenset[str]:
    return DOMAINS & _materials(figure.sentence)


def check_conditions(case: Case) -> Iterator[Finding]:
    """The evidence has results under two conditions, and the claim pairs them wrongly."""
    for said, sources in case.stated():
        if said.is_condition or said.is_listed or sources[0].is_listed:
            continue
        for condition in _conditions_of(said, case.said):
            true = [found for source in sources if (found := _instead_of(condition, source, case.evidence))]
            if len(true) == len(sources) and _is_anothers(case, case.sources[condition], sources[0]):
                fields = {"condition": condition.quantity.text, "true": true[0].quantity.text}
                yield case.fault("baseline-mismatch", _OTHER_CONDITION, said, sources[0], **fields)


def _conditions_of(figure: Figure, prose: Prose) -> list[Figure]:
    """Those in its own clause, or else those before it in its part of the sentence."""
    if figure.column is not None:
        return [f for f in prose.figures if f.column is None and f.quantity.text == figure.column][:1]
    start, end = figure.quantity.start, figure.quantity.end
    part = len(re.split("[;]", figure.before)[-1])
    near = [f for f in prose.figures if f.offset == figure.offset and f is not figure and _sets_scene(f)]
    in_clause = [f for f in near if start - len(figure.lead) <= f.quantity.start <= end + len(figure.tail)]
    return in_clause or [f for f in near if start - part <= f.quantity.start < start]


def _sets_scene(figure: Figure) -> bool:
    is_opening = figure.lead == figure.before and figure.after.startswith((",", "，"), len(figure.tail))
    is_scene = is_opening and cues.SCENE.search(f"{figure.lead}0{figure.tail}") and not figure.quantity.relative
    is_attribute = figure.quantity.dimension == "time" and _BEFORE_A_NOUN.match(figure.after)
    return (
        figure.is_condition
        or bool(is_attribute)
        or bool(is_scene and not cues.MARKER.search(f"{figure.lead} {figure.tail}"))
    )


def _instead_of(condition: Figure, source: Figure, evidence: Prose) -> Figure | None:
    own = [f for f in _conditions_of(source, evidence) if f.quantity.dimension == condition.quantity.dimension]
    return own[-1] if own and not any(same_amount(condition, figure) for figure in own) else None


def _is_anothers(case: Case, conditions: list[Figure], source: Figure) -> bool:
    """Whether the evidence tells of another result under the claim's condition, or comes to it only afterwards."""
    if conditions and all(f.is_condition and f.offset > source.offset and f.lead == f.before for f in conditions):
        return True
    rivals = (rival for rival in case.rivals(source) if not rival.is_condition)
    return any(condition in conditions for rival in rivals for condition in _conditions_of(rival, case.evidence))
