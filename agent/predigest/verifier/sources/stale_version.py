"""A result that was measured on a version far behind the document's."""

import re
from collections.abc import Iterator, Sequence

from predigest.models.findings import Finding
from predigest.models.notes import Sentence
from predigest.text.markdown.inline import plain
from predigest.text.quantities.scanning import find_quantities
from predigest.text.versions import Version, versions_in
from predigest.verifier.findings import finding, side
from predigest.verifier.sources.notes import DocumentIndex, Notes

_MEASURES = re.compile(
    r"\b(?:measur|benchmark|evaluat|experiment|test|profil|stud[yi]|analy[sz]|baseline|compar|results?\b|ran\b|runs?\b"
    r"|set-?up|numbers|figures|us(?:es|ed|ing)\b)|[测评]|实验|分析|基线|对比|相比|环境|基于|使用|跑",
    re.IGNORECASE,
)
_HISTORY_BEFORE = re.compile(
    r"(?:\b(?:since|as of|until|(?:added|introduced|landed|merged|fixed|removed|deprecated|shipped|released|upstreamed)"
    r"(?: [a-z]+){0,3} (?:in|into|to|with)|requires?|needs?)|自从?|合入|并入|进入|到|需要|要求) ?$",
    re.IGNORECASE,
)
_HISTORY_AFTER = re.compile(
    r" ?(?:\+|(?:or|and) (?:later|newer|above)|added|introduced|shipped|brought|(?:was |is )?released"
    r"|(?:版本|中)? ?(?:起|以来|开始|及?以上|新增|引入|加入|发布|合入))",
    re.IGNORECASE,
)


def stale_versions(notes: Notes) -> Iterator[Finding]:
    return stale_among([sentences for _, sentences in notes.accounts], notes.index)


def stale_among(accounts: Sequence[Sequence[Sentence]], index: DocumentIndex) -> Iterator[Finding]:
    """One finding for each old version. An account is the sentences of one item, its title first."""
    if not index.versions:
        return
    reported = set()
    for sentences in accounts:
        # A release note compares the new version with old ones on purpose.
        released = _current(list(versions_in(sentences[0].text)), index)
        for sentence in sentences:
            versions = [version for version in versions_in(sentence.text) if version.key in index.versions]
            current = released | _current(versions, index)
            for old in versions:
                if old.key not in current and (old.key, old.parts) not in reported and _is_measured(sentence.text, old):
                    reported.add((old.key, old.parts))
                    yield _stale(sentence, old, index)


def _current(versions: Sequence[Version], index: DocumentIndex) -> set[str]:
    """The systems that are named at a version near the document's, or beyond it."""
    return {v.key for v in versions if v.key in index.versions and not v.is_far_behind(index.versions[v.key][0])}


def _is_measured(text: str, version: Version) -> bool:
    before = text[max(version.start - 48, 0) : version.start]
    if _HISTORY_BEFORE.search(before) or _HISTORY_AFTER.match(text, version.end):
        return False
    return bool(_MEASURES.search(text)) or any(quantity.unit for quantity in find_quantities(text))


def _stale(sentence: Sentence, old: Version, index: DocumentIndex) -> Finding:
    new, place = index.versions[old.key]
    line = plain(place.quote)
    return finding(
        "stale-version",
        "old-system-version",
        sentence.evidence(),
        place,
        name=new.system,
        words=old.text,
        expected=new.text,
        said=side(sentence.text, sentence, old.start, old.end),
        given=side(line, place, new.start, new.end),
    )
