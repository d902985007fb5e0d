"""What a brief of ours takes from a paper's full text. No note holds it, so it is not checked against one."""

import re

from predigest.brief.view.paper import LINE_LABELS
from predigest.messages import LANGUAGES, say
from predigest.text.matching import one_of


def _in_any_language(*keys: str) -> str:
    labels = one_of(say(key, language, number="\0") for key in keys for language in LANGUAGES)
    return labels.replace("\0", "[0-9]+")


PAPER_LINE = re.compile(rf"{_in_any_language(*LINE_LABELS)}[:：]")
PAPER_ASIDE = re.compile(
    rf" ?[(（]{_in_any_language('brief.from-paper')}[:：](?:[^()（）]|[(（][^()（）]{{0,200}}[)）]){{1,2000}}[)）]"
)
