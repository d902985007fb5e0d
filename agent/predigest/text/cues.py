# BRIDGE: use lang.cue with the keys below.
import re
from typing import Literal

from predigest.text.lang import cue, pattern

Direction = Literal["up", "down", "better", "worse"]
OPPOSITE: dict[Direction, Direction] = {"up": "down", "down": "up", "better": "worse", "worse": "better"}
DIRECTION = re.compile("|".join(f"(?P<{name}>{pattern(f'direction.{name}')})" for name in OPPOSITE), re.IGNORECASE)
CEILING = cue("bounds.ceiling")
UP_TO = cue("bounds.up_to")
ABOUT = re.compile(pattern("bounds.about") + "|[~≈]", re.I)
ABOVE = re.compile(pattern("bounds.above") + "|[>≥]", re.I)
BELOW = re.compile(pattern("bounds.below") + "|[<≤]", re.I)
GOAL = cue("doubt.goal")
TENTATIVE = cue("doubt.tentative")
RESERVATION = cue("doubt.reservation")
HEDGE = cue("doubt.hedge")
NEGATION = cue("grammar.negation")
COMPARATOR_AFTER = cue("comparison.than")
MARKER = re.compile("|".join(cue.pattern for cue in (CEILING, ABOUT, COMPARATOR_AFTER)), re.IGNORECASE)
BASELINE = cue("comparison.baseline")
COMPARISON = cue("comparison.compares")
PREPOSITION = cue("grammar.preposition")
SPEAKER = cue("grammar.we")
RESPECTIVELY = cue("grammar.respectively")
GAP = cue("comparison.gap")
ORDINALS = tuple(
    re.compile(p, re.I) for p in ("first|第一|首", "second|第二", "third|第三", "fourth|第四", "fifth|第五")
)
FROM = cue("grammar.from")
SOME_OF = cue("grammar.some_of")
TOTAL = cue("grammar.total")
SETTING = cue("grammar.setting")
CLAUSE_BREAK = re.compile(pattern("grammar.conjunction") + r"|(?<![0-9]),|,(?![0-9])|[，;:。、()|!?\n]", re.I)
