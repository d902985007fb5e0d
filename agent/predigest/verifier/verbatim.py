"""Whether a claim is the source's own wording."""

import re

from predigest.text.prose import Prose

_IGNORED = re.compile(r"(?<![0-9])\s+|\s+(?![0-9])")


def is_verbatim(said: Prose, evidence: Prose) -> bool:
    """Whole sentences, in their order: a fragment may have lost a "not", and an "it" may have changed its meaning."""
    claim = "\n".join(sentence_keys(said))
    return bool(claim) and f"\n{claim}\n" in "\n{}\n".format("\n".join(sentence_keys(evidence)))


def sentence_keys(prose: Prose) -> list[str]:
    """Each sentence without what copying may change: blanks, markup, the width of its signs and its full stop."""
    return [
        _IGNORED.sub("", " ".join(prose.folded[start:end].split())).replace("，", ",").rstrip(".。;")
        for start, end in prose.sentences
    ]
