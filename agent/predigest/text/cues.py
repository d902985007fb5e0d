# BRIDGE: use predigest.text.lang.cue
import re

from predigest.text.lang import cue
from predigest.text.quantities.bounds import MARKS

DIRECTION, TENTATIVE, NEGATION = cue("direction.any"), cue("doubt.tentative"), cue("grammar.negation")
ABOUT, COMPARATOR_AFTER = re.compile(MARKS["about"], re.I), cue("comparison.than")
