"""qualifier-dropped: a best case, a goal, a guess, a simulation or a submission became a plain fact."""

import re
from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.text import cues, stance_cues
from predigest.text.figures import Figure
from predigest.text.language import Phrase
from predigest.verifier.case import Case
from predigest.verifier.findings import excerpt, finding

_DROPPED = Phrase(
    "The claim states “{number}” without the evidence's “{cue}”: “{given}”",
    "“{number}”丢掉了证据中的“{cue}”：“{given}”",
)
_ONE_END = Phrase(
    "The claim states “{number}”, which is only one end of the evidence's range: “{given}”",
    "“{number}”只是证据所给区间的一端：“{given}”",
)
_PROMOTED = Phrase("The claim says “{word}”, but the evidence only says “{given}”", "声称“{word}”，但证据只说“{given}”")
_STAGES = ((stance_cues.SUBMITTED, stance_cues.ACCEPTED), (stance_cues.SIMULATED, stance_cues.MEASURED))
"""What the evidence says, and the later stage that a claim may not turn it into."""
_UP_TO_WHAT = re.compile(r"[^0-9,，。;]{0,8}|[ ]+(?:an?|about|around|nearly|approximately)?[ ~]*")


def check_qualifiers(case: Case) -> Iterator[Finding]:
    for said, sources in case.stated():
        dropped = [_dropped(case, said, source) for source in sources]
        if all(dropped):
            yield case.fault("qualifier-dropped", _DROPPED, said, sources[0], cue=dropped[0])
        elif all(_is_one_end(case, said, source) for source in sources):
            yield case.fault("qualifier-dropped", _ONE_END, said, sources[0])


def _dropped(case: Case, said: Figure, source: Figure) -> str | None:
    cue = next((clause.reservation for clause in case.evidence.clauses if clause.holds(source)), None)
    if cue and not stance_cues.HEDGE.search(case.said.folded) and not cues.NEGATION.search(said.sentence):
        return cue[0]
    is_simulated = stance_cues.IN_SIMULATION.search(source.sentence) if source.quantity.unit else None
    if (
        is_simulated
        and not stance_cues.SIMULATED.search(case.said.folded)
        and not stance_cues.MEASURED.search(source.sentence)
    ):
        return is_simulated[0]
    # "Takes up to 32K tokens" is a capacity, which it is no overstatement to name.
    is_result = source.quantity.dimension in ("percent", "factor", "points", "rate", "compute", "bandwidth")
    is_result = is_result or bool(cues.DIRECTION.search(source.lead) and not cues.FROM.search(source.lead))
    is_result = is_result or bool(cues.TYPICALLY.search(source.sentence) and not cues.TYPICALLY.search(said.sentence))
    if is_result and not cues.CEILING.search(said.sentence) and said.bound != "below":
        return next(
            (cue[0] for cue in cues.UP_TO.finditer(source.lead) if _UP_TO_WHAT.fullmatch(source.lead, cue.end())), None
        )
    return None


def _is_one_end(case: Case, said: Figure, source: Figure) -> bool:
    if source.quantity.shape != "range" or said.quantity.shape != "single" or said.bound:
        return False
    has_both = sum(source in sources for sources in case.sources.values()) > 1
    return said.quantity.base == source.quantity.base[1:] and not has_both and not cues.CEILING.search(said.sentence)


def check_stages(case: Case) -> Iterator[Finding]:
    claim = case.said.folded
    for early, late in _STAGES:
        word = late.search(claim)
        if not word or early.search(claim) or stance_cues.LACK.search(claim) or late.search(case.source):
            continue
        if given := early.search(case.evidence.folded):
            start, end = case.evidence.sentence_at(*given.span())
            words = excerpt(case.evidence.text[start:end], given.start() - start)
            yield finding("qualifier-dropped", _PROMOTED.say(case.language, word=word[0], given=words))
