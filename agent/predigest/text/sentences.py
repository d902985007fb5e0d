"""Where sentences begin and end, in prose and in lists that lost their line breaks."""

import re

from predigest.text import lang
from predigest.text.language import UNSPACED
from predigest.text.markdown.inline import blank_struck, blank_terminal_codes, mask_verbatim, struck_spans
from predigest.text.markdown.links import mask_links
from predigest.text.markdown.spans import with_replaced

Span = tuple[int, int]

_CLOSERS = r"[\"'”’」』）)\]*_]{0,4}"
_WIDE_STOP = rf"(?:[。！？]|(?<=[{UNSPACED}])[!?])[。！？!?]{{0,5}}{_CLOSERS}"
_NARROW_STOP = rf"[.!?]{_CLOSERS}(?=\s)"
_MARKER = r"(?:[-*+•]|[0-9]{1,2}[.)、])"
_BREAK = rf"\n[ \t>]{{0,40}}+(?:\n|(?={_MARKER}\s))|</?(?:p|br|li) ?/?>"
_FLAT_BULLET = r"(?<=\s)[-•](?= )"
_BOUNDARY = re.compile(
    rf"(?P<wide>{_WIDE_STOP})|(?P<narrow>{_NARROW_STOP})|(?P<gap>{_BREAK})|(?P<bullet>{_FLAT_BULLET})|(?P<clause>[;；])"
)
_LAST_WORD = re.compile(r"[\w.]{1,12}$", re.ASCII)
# "vLLM" and "llama.cpp" may open a sentence; "and" may not.
_GOES_ON = re.compile(r"\s{1,40}[a-z]{1,24}[,;]*(?!\S)")
_LEAD = re.compile(rf"(?:\s|>(?![0-9=]))*+(?:{_MARKER}\s++)?")
_FLAT_LIST = re.compile(r"^\s{0,40}[-•] |[:：]\*{0,2} [-•] ")
_OPENING = re.compile(
    rf"(?:\A|\n\s*\n|{_WIDE_STOP}|[.!?]\s|(?:^|[:：])[\s>]*(?:{_MARKER}|#{{1,6}})\s(?:\[.\] )?)[\s>*]*\Z", re.MULTILINE
)
_UNSPACED_LETTER = re.compile(f"[{UNSPACED}]")
_LONG = 160
"""A Chinese sentence longer than this is cut at its semicolons too."""


def split_sentences(text: str) -> list[Span]:
    """The span of each sentence, without its bullet, the space around it, or struck-out text at its ends."""
    visible = blank_terminal_codes(blank_struck(text))
    is_flat_list = bool(_FLAT_LIST.search(visible))
    spans: list[Span] = []
    clauses: list[int] = []
    start = 0
    for mark in _BOUNDARY.finditer(mask_links(mask_verbatim(visible))):
        if mark["clause"]:
            clauses.append(mark.end())
        elif _is_boundary(mark, start, text, is_flat_list):
            spans += _cut_if_long(
                visible, start, mark.end() if mark["wide"] or mark["narrow"] else mark.start(), clauses
            )
            start, clauses = mark.end(), []
    spans += _cut_if_long(visible, start, len(text), clauses)
    trimmed = (_trimmed(visible, *span) for span in spans)
    return [(start, end) for start, end in trimmed if any(map(str.isalnum, visible[start:end]))]


def without_struck_sentences(text: str) -> str:
    """A note without the struck-out text that opens a sentence, a list entry or a heading. Lines keep their numbers.

    Such text may hold a label, a title or bullets, and cutting the note there would part the marks. Struck text inside
    a sentence stays, so that the sentence is still a slice of the file.
    """
    opening = (span for span in struck_spans(text) if _OPENING.search(text, max(0, span[0] - 40), span[0]))
    return with_replaced(text, ((start, end, "\n" * text.count("\n", start, end)) for start, end in opening))


def is_question(text: str) -> bool:
    """Whether it asks and does nothing else."""
    sentences = [text[start:end] for start, end in split_sentences(text)]
    return bool(sentences) and all(sentence.endswith(("?", "？")) for sentence in sentences)


def _is_boundary(mark: re.Match[str], start: int, written: str, is_flat_list: bool) -> bool:
    if mark["narrow"]:
        return not _belongs_to_word(mark, start) and not _GOES_ON.match(mark.string, mark.end())
    if mark["bullet"] == "-":
        return is_flat_list and not _is_between_numbers(mark)  # A spaced dash is also a minus, a range or an aside.
    # A line that only holds struck text is no blank line.
    return not mark["gap"] or written.startswith(mark[0], mark.start())


def _belongs_to_word(stop: re.Match[str], start: int) -> bool:
    """Whether the full stop is that of an abbreviation, a list's number or an initial."""
    text = stop.string
    last = _LAST_WORD.search(text, max(start, stop.start() - 12), stop.start())
    if not last or stop[0] != ".":
        return False
    word = last[0]
    if word.isdigit():
        return last.start() - start < 8 and not text[start : last.start()].strip(" \n>*")
    is_initial = len(word) == 1 and word.isupper() and text[last.start() - 2 : last.start() - 1] in ",."
    return is_initial or bool(lang.cue("sentences.abbreviations").fullmatch(word))


def _is_between_numbers(dash: re.Match[str]) -> bool:
    before = dash.string[max(0, dash.start() - 2) : dash.start()].strip()
    return before.isdigit() and dash.string[dash.end() + 1 : dash.end() + 2].isdigit()


def _cut_if_long(text: str, start: int, end: int, clauses: list[int]) -> list[Span]:
    """The sentence, or its longer clauses outside brackets."""
    if end - start <= _LONG or not clauses or not _UNSPACED_LETTER.search(text, start, end):
        return [(start, end)]
    pieces = []
    depth, seen = 0, start
    for cut in clauses:
        depth += sum(text.count(mark, seen, cut) for mark in "(（") - sum(text.count(mark, seen, cut) for mark in ")）")
        seen = cut
        if depth <= 0 and cut - start >= _LONG / 3 and end - cut >= _LONG / 6:
            pieces.append((start, cut - 1))
            start = cut
    return [*pieces, (start, end)]


def _trimmed(text: str, start: int, end: int) -> Span:
    lead = _LEAD.match(text, start, end)
    start = lead.end() if lead else start
    return start, start + len(text[start:end].rstrip())
