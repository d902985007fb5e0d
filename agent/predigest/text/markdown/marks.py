"""The marks that people put before a line, and the CommonMark that each stands for.

Every way of writing that is not CommonMark is dealt with here: "1、" and "•", full-width marks, a colour code or an
invisible character before "##", a bullet at any indent, a fence that is never closed, a chat message's sender and time.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from predigest.text import lang
from predigest.text.markdown.blocks import indent_of
from predigest.text.markdown.inline import CONTROL_SEQUENCE, narrow

NUMBER = re.compile(
    r"(?:§ ?)?(?:(?P<dotted>\d{1,2}(?:\.\d{1,2}|\.?\(\d{1,2}\))*)"
    r"(?:[.、):](?!\d) ?| (?![a-z]+\b)|(?<=\..) |(?=[^\x00-\x7f]))"
    rf"|\((?P<inner>\d{{1,2}}|{lang.pattern('headings.numeral')})\) ?"
    rf"|{lang.pattern('headings.before_numeral')}?(?P<chinese>{lang.pattern('headings.numeral')})"
    rf"{lang.pattern('headings.after_numeral')})"
)
"""A heading's number: "§1", "2.7", "(3)", or one that is spelled out."""

HTML_BLOCK = re.compile(
    r"\s*+</?(?i:p|div|center|section|details|summary|blockquote|figure|hr|h[1-6]|pre|script|style"
    r"|ul|ol|li|dl|dt|dd|table|thead|tbody|tr|td|th)(?=[\s/>]|$)"
)
"""The start of a line that opens or closes a block in HTML."""

_TIME = r"\[?(?:[0-9/-]{5,10} )?(?:[0-9]{1,2}:[0-5][0-9] ?[AP]M|[0-2][0-9](?::[0-5][0-9]){1,2})\]?"
_QUOTE = r"(?:>(?![0-9=])[ \t]?)++"
_BULLET = (
    r"[-*+](?=\s)|[•●▪◦①-⑳]|·(?= )|<li>"
    r"|[0-9]{1,3}(?:[.)](?=\s|[^\x00-\x7f])|、)|\((?:[a-h]|[0-9]{1,2})\)|[a-h]\)(?= )"
    r"|\[\^[\w-]{1,20}\]:|\[[0-9]{1,3}\](?= )"
)
_HASHES = r"#{1,6}+(?=\s|$|(?<=##)[^#]|[^\x00-\x7f][^#]*$)"
_MARKS = re.compile(
    rf"(?P<indent>(?:[\s\u200b-\u200f\u2060\ufeff]|{CONTROL_SEQUENCE})*+)"
    rf"(?:(?P<quote>{_QUOTE})(?P<inner>[ \t]*+)(?:(?P<callout>\[![\w-]{{1,20}}\])[+-]? ?)?"
    rf"|(?P<sender>{_TIME}\s{{0,4}}[^\s:]{{1,20}}:\s*))?"
    rf"(?:(?P<bullet>{_BULLET})\s*+(?P<checkbox>\[[ xX/>-]\] )?)?"
    rf"(?:(?P<hashes>{_HASHES})\s*+|(?i:<h(?P<level>[1-6])[^<>]{{0,200}}>(?=.*</h[1-6]>\s*$)))?"
)
_RULE = re.compile(r"([-*_=])(?: ?\1){2,}+|==|--")
_NO_TEXT = re.compile(
    rf"(?={HTML_BLOCK.pattern})(?:<summary>.*</summary>|(?:</?[a-zA-Z][^<>]{{0,500}}>\s*)++)"
    rf"|[^\s:：*#|>-]{{1,20}}(?: [A-Z]\w{{0,20}})?\s{{1,4}}{_TIME}"
)
"""Tags that only lay out the page, or who wrote a chat message and when."""
_FENCE = re.compile(r"\s*+(`{3,}+|~{3,}+)\s*+([^`]*+)$")
_LONGEST_CODE = 2000
_LONGEST_HEADING = 300
_WIDEST_INDENT = 60
"""Keeps lists within the depth that markdown-it reads."""


class Marks(NamedTuple):
    """What stands before a line's text."""

    end: int
    """Where the text begins."""
    indent: int
    marker: str
    """As a block has it."""
    is_bullet: bool
    is_task: bool
    level: int
    """Of a heading, else 0."""
    prefix: str
    """The same marks in CommonMark."""


_NO_MARKS = Marks(0, 0, "", False, False, 0, "")


def marks_of(line: str) -> Marks:
    if not line or line[:2].isalpha():  # Most lines, and it spares them the search.
        return _NO_MARKS
    marks = _MARKS.match(narrow(line[:100]) + line[100:])
    assert marks
    indent, is_bullet = indent_of(line), bool(marks["bullet"])
    level = len(marks["hashes"] or "") or int(marks["level"] or 0)
    marker = marks["bullet"] or marks["callout"] or (">" if marks["quote"] or marks["sender"] else "")
    prefix = " " * min(indent, _WIDEST_INDENT) + (f"> {marks['inner'][:_WIDEST_INDENT]}" if marks["quote"] else "")
    prefix += "+ " * is_bullet + ("#" * level + " ") * bool(level)
    return Marks(marks.end(), indent, marker, is_bullet, bool(marks["checkbox"]), level, prefix)


def as_commonmark(lines: Sequence[str], marks: Sequence[Marks], first: int) -> list[tuple[int, str]]:
    """The lines from index `first` on as markdown-it is to read them, each with the index that it comes from.

    An empty line is put before each line that must open a block, since CommonMark would run some into the one above.
    """
    code = dict(_fenced(lines, marks, first))
    marked = [(first, ""), (first, "")]
    for n in range(first, len(lines)):
        if n in code:
            rewritten = [code[n]]
        elif _RULE.fullmatch(rule := lines[n].strip()):
            is_underline = _may_be_underlined(marked[-2][1], marked[-1][1], rule)
            rewritten = [rule, ""] if is_underline else ["", " " * marks[n].indent + "***", ""]
        else:
            rewritten = _rewritten(lines[n], marks[n], lines[n + 1] if n + 1 < len(lines) else "")
        marked += ((n, text) for text in rewritten)
    return marked


def _rewritten(line: str, marks: Marks, below: str) -> list[str]:
    text = line[marks.end :].rstrip()
    if _NO_TEXT.fullmatch(line.strip()):
        return ["", " " * marks.indent + "***", ""]
    if marks.level == 1 and below.lstrip().startswith("1 ") and len(text.split()) > 1:
        return ["", f"\\{line}"]  # The head of a flattened table: "# Name Score" above "1 Kestrel 83".
    if marks.level or marks.marker.startswith("[!"):
        return ["", f"{marks.prefix}\\{text}", ""]
    is_message = marks.marker == ">" and ">" not in marks.prefix
    # The backslash keeps the text from being read as more marks: ">50% faster", "2024. That year".
    if marks.is_bullet or is_message or HTML_BLOCK.match(line):
        return ["", f"{marks.prefix}\\{text}"]
    return [marks.prefix + "\\" * text.startswith(tuple(">-*+#`~0123456789")) + text if text else ""]


def _may_be_underlined(before: str, line: str, rule: str) -> bool:
    """Whether a rule makes the line a heading. Dashes under a sentence or an address only part two entries."""
    text = line.strip().lstrip("\\")
    if before or not text or len(text) > _LONGEST_HEADING or text.startswith(("+ ", ">", "|", "![")):
        return False
    is_sentence = text.endswith((".", "。")) or text.startswith("http")
    return set(rule) == {"="} or (set(rule) == {"-"} and not is_sentence)


def _fenced(lines: Sequence[str], marks: Sequence[Marks], first: int) -> Iterator[tuple[int, str]]:
    """The fences, and the code between them as empty lines, so that a careless indent cannot end it early.

    A fence that is never closed hides nothing. Nor does one that wraps the Markdown itself, as a chat's reply does.
    """
    fences = {n: fence for n in range(first, len(lines)) if (fence := _FENCE.match(lines[n]))}
    first_section = next((n for n in range(first, len(lines)) if marks[n].level > 1), len(lines))
    done = -1
    for n, fence in fences.items():
        if n <= done:
            continue
        is_wrapper = fence[2].strip().lower() in ("markdown", "md") and n < first_section
        if is_wrapper or not (end := _closing(n, fences)):
            yield n, ""
        else:
            yield from ((m, "") for m in range(n + 1, end))
            yield from ((m, marks[n].prefix + "```") for m in (n, end))
            done = end


def _closing(opening: int, fences: dict[int, re.Match[str]]) -> int | None:
    below = range(opening + 1, min(opening + _LONGEST_CODE, next(reversed(fences)) + 1))
    return next((n for n in below if n in fences and fences[opening][1] in fences[n][1]), None)
