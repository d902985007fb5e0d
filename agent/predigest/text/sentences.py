"""Where sentences begin and end, in Chinese, English and lists that lost their line breaks."""

import re

from predigest.text.language import HAN
from predigest.text.markdown.inline import LINK

_ABBREVIATIONS = "e.g i.e al et.al vs cf fig figs eq eqs sec tab no approx resp dr mr prof st inc ltd w.r.t u.s ca v"
_NEVER_ENDS = frozenset(_ABBREVIATIONS.split())

_CLOSERS = r"[\"'”’」』）)\]*_]{0,4}"
_CHINESE_STOP = rf"(?:[。！？]|(?<=[{HAN}])[!?])[。！？!?]{{0,5}}{_CLOSERS}"
_ENGLISH_STOP = rf"[.!?]{_CLOSERS}(?=\s)"
_MARKER = r"(?:[-*+•]|[0-9]{1,2}[.)、])"
_BREAK = rf"\n[ \t>]{{0,40}}+(?:\n|(?={_MARKER}\s))|</?(?:p|br|li) ?/?>"
_FLAT_BULLET = r"(?<=\s)[-•](?= )"
_BOUNDARY = re.compile(
    rf"(?P<chinese>{_CHINESE_STOP})|(?P<english>{_ENGLISH_STOP})|(?P<gap>{_BREAK})|(?P<bullet>{_FLAT_BULLET})"
    r"|(?P<clause>[;；])"
)
_LAST_WORD = re.compile(r"[\w.]{1,12}$", re.ASCII)
_NEXT_WORD = re.compile(r"\s{1,40}(\S{1,24})")
_LEAD = re.compile(rf"(?:\s|>(?![0-9=]))*+(?:{_MARKER}\s++)?")
_FLAT_LIST = re.compile(r"^\s{0,40}[-•] |[:：]\*{0,2} [-•] ")
# A Chinese run-on longer than this is cut at its semicolons too.
_LONG = 160
_HAN_CHARACTER = re.compile(f"[{HAN}]")


def split_sentences(text: str) -> list[tuple[int, int]]:
    """The span of each sentence, without its bullet or the space around it."""
    masked = LINK.sub(lambda link: "X" * len(link[0]), text) if "](" in text else text
    flat_list = bool(_FLAT_LIST.search(text))
    spans: list[tuple[int, int]] = []
    clauses: list[int] = []
    start = 0
    for mark in _BOUNDARY.finditer(masked):
        kind = mark.lastgroup
        if kind == "clause":
            clauses.append(mark.end())
        elif (kind != "english" or _ends_sentence(mark, start)) and (kind != "bullet" or _is_bullet(mark, flat_list)):
            spans += _pieces(text, start, mark.start() if kind in ("gap", "bullet") else mark.end(), clauses)
            start, clauses = mark.end(), []
    spans += _pieces(text, start, len(text), clauses)
    return [span for span in (_trimmed(text, *span) for span in spans) if any(map(str.isalnum, text[slice(*span)]))]


def _ends_sentence(stop: re.Match[str], start: int) -> bool:
    text = stop.string
    last = _LAST_WORD.search(text, max(start, stop.start() - 12), stop.start())
    if last and stop[0] == ".":
        word = last[0]
        is_list_number = word.isdigit() and last.start() - start < 8 and not text[start : last.start()].strip(" \n>*")
        is_initial = len(word) == 1 and word.isupper() and text[last.start() - 2 : last.start() - 1] in ",."
        if word.lower() in _NEVER_ENDS or is_list_number or is_initial:
            return False
    following = _NEXT_WORD.match(text, stop.end())
    # "vLLM" and "llama.cpp" may open a sentence; "and" may not.
    return not (following and following[1].rstrip(",;").isalpha() and following[1].isascii() and following[1].islower())


def _is_bullet(dash: re.Match[str], flat_list: bool) -> bool:
    """A spaced dash is also a minus, a range or an English aside."""
    before = dash.string[max(0, dash.start() - 2) : dash.start()].strip()
    after = dash.string[dash.end() + 1 : dash.end() + 2]
    if dash[0] == "•":
        return True
    return flat_list and not (before.isdigit() and after.isdigit())


def _pieces(text: str, start: int, end: int, clauses: list[int]) -> list[tuple[int, int]]:
    if end - start <= _LONG or not clauses or not _HAN_CHARACTER.search(text, start, end):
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


def _trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    lead = _LEAD.match(text, start, end)
    start = lead.end() if lead else start
    return start, start + len(text[start:end].rstrip())


def is_question(text: str) -> bool:
    """Whether it asks and does nothing else."""
    sentences = [text[start:end].rstrip() for start, end in split_sentences(text)]
    return bool(sentences) and all(sentence.endswith(("?", "？")) for sentence in sentences)
