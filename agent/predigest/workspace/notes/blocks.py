"""A note's lines as blocks: headings, list entries, paragraphs, tables and code, each a slice of the file.

Many notes are not CommonMark: they were flattened to plain text, number their entries "1、", or indent prose. So
this scans lines itself, and reads both kinds in one pass.
"""

import re

from predigest.models.notes import Passage
from predigest.text.ids import find_ids
from predigest.text.markdown import Block as Block
from predigest.text.markdown.inline import CALLOUT, CHECKBOX, narrow
from predigest.workspace.notes.labels import ENTRY_LABEL, Field, field_of, is_aside_title, is_blank_title, split_label

_HEADING = re.compile(r"(#{1,6})(?:[ \t\u3000\xa0]+|(?<=##)(?=[^#])|(?=[^\x00-\x7f][^#]*$)|$)")
_HTML_HEADING = re.compile(r"<h([1-6])[^<>]{0,200}>(?=.*</h[1-6]>$)", re.IGNORECASE)
_BULLET = re.compile(
    r"([-*+](?=\s)|[•●▪◦]|·(?= )|[0-9]{1,3}(?:[.)](?=\s|[^\x00-\x7f])|、)|\((?:[a-h]|[0-9]{1,2})\)|[a-h]\)(?= )"
    r"|\[\^[\w-]{1,20}\]:|\[[0-9]{1,3}\](?= )|[①-⑳]|<li>)\s*"
    rf"(?P<checkbox>{CHECKBOX})?"
)
_QUOTE = re.compile(rf"(?:>(?![0-9=])[ \t]?)++(?:{CALLOUT})?")
_ADDRESS = re.compile(r"<?https?://\S+")
_ENDS_IN_PLACE = re.compile(r"(?:\.(?:md|txt|jsonl?)(?::[0-9]{1,6})?`?|://\S{1,190}|[0-9]{4}\.[0-9]{4,5}(?:v[0-9])?)$")
_LAST_BRACKET = re.compile(r" ?[(（][^()（）]{9,70}[)）]$")
_WRAPPED = re.compile(r" (?:[a-z]{1,4}|[(（])$")
_RULE = re.compile(r"([-*_=])(?: ?\1){2,}+")
_UNDERLINE = re.compile(r"={2,}|-{2,}")
_FENCE = re.compile(r"(`{3,}+|~{3,}+)\s*+([^`]*+)$")
TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-:| \t]{3,}")
_TIME = r"\[?(?:[0-9/-]{5,10} )?(?:[0-9]{1,2}:[0-5][0-9] ?[AP]M|[0-2][0-9](?::[0-5][0-9]){1,2})\]?"
_NO_TEXT = re.compile(
    r"\[[^\]^][^\]]{0,100}\]: ?(?:https?://|#)\S*|(?:</?[a-zA-Z][^<>]{0,500}>\s*)++|<summary>.*</summary>"
    rf"|[^\s:：*#|>-]{{1,20}}(?: [A-Z]\w{{0,20}})?\s{{1,4}}{_TIME}"
)
"""A link's definition, bare tags, or who wrote a chat message and when."""
_SPEAKER = re.compile(rf"{_TIME}\s{{0,4}}[^\s:：]{{1,20}}[:：]\s*")
_FRONT_FIELD = re.compile(r"([\w-][\w -]{0,40}?) ?[:：=][ \t]*")
FLAT_CHAPTER = re.compile(r"(?:[一二三四五六七八九十]{1,3}、|§ ?[0-9]{1,2}\.? )[^。;]{1,60}(?<![.:,])$")
FLAT_SECTION = re.compile(r"§?[0-9]{1,2}\.(?:[0-9]{1,2}\.?|\([0-9]{1,2}\)){1,3} [^。;,]{1,160}(?<![.:])$")


def front_matter(lines: list[str]) -> tuple[list[Passage], int]:
    """The YAML or TOML fields between the opening fences, and how many lines they take."""
    first = next((n for n, line in enumerate(lines[:5]) if line.strip()), 0)
    fence = lines[first].strip() if lines else ""
    if fence not in ("---", "+++"):
        return [], 0
    end = next((n for n in range(first + 1, min(len(lines), 200)) if lines[n].rstrip() in (fence, "...")), 0)
    keys = [(n, key) for n in range(first + 1, end) if (key := _FRONT_FIELD.match(lines[n]))]
    if not keys or keys[0][0] > first + 2:
        return [], 0
    fields = []
    for (n, key), following in zip(keys, [*(n for n, _ in keys[1:]), end], strict=True):
        value = "\n".join([lines[n][key.end() :], *lines[n + 1 : following]])
        text = value.lstrip("|>-").strip() if value[:1] in "|>" else value.strip()
        text = text[1:-1] if text[:1] in "\"'" and text[:1] == text[-1:] else text
        if text:
            fields.append(
                Passage(line=n + 1 + value.count("\n", 0, value.index(text)), text=text, label=key[1].lower())
            )
    return fields, end + 1


def blocks_of(lines: list[str], start: int = 0) -> list[Block]:
    """The blocks from `lines[start]` on, not yet nested."""
    blocks: list[Block] = []
    n = start
    while n < len(lines):
        block, n = _block_at(lines, n)
        if block:
            blocks.append(block)
    return blocks


def _block_at(lines: list[str], n: int) -> tuple[Block | None, int]:
    """The block that starts on this line, if any, and the line after it."""
    text = lines[n].strip()
    if not text or _RULE.fullmatch(text) or _NO_TEXT.fullmatch(text):
        return None, n + 1
    if text.startswith("<!--"):
        return None, next((m for m in range(n, min(len(lines), n + 500)) if "-->" in lines[m]), n) + 1
    if fence := _FENCE.match(text):
        return _code(lines, n, fence)
    if heading := _heading(lines, n, text):
        return heading
    if _opens_table(lines, n):
        end = next((m for m in range(n + 1, len(lines)) if "|" not in narrow(lines[m])), len(lines))
        return Block("table", n + 1, "\n".join(lines[n:end])), end
    return _prose(lines, n)


def _code(lines: list[str], n: int, fence: re.Match[str]) -> tuple[Block | None, int]:
    """A fence that is never closed hides nothing, and nor does one that wraps Markdown."""
    end = next((m for m in range(n + 1, min(len(lines), n + 2000)) if lines[m].lstrip().startswith(fence[1])), None)
    if end is None or fence[2].lower() in ("markdown", "md"):
        return None, n + 1
    return Block("code", n + 2, "\n".join(lines[n + 1 : end]), _indent(lines[n])), end + 1


def _heading(lines: list[str], n: int, text: str) -> tuple[Block, int] | None:
    following = lines[n + 1].strip() if n + 1 < len(lines) else ""
    if marks := _HEADING.match(narrow(text[:8]) + text[8:]):
        is_flattened_table = marks[1] == "#" and following.startswith("1 ") and len(text.split()) > 2
        title = text[marks.end() :]
        title = title.rstrip("#").rstrip() if title.rstrip("#").endswith(" ") else title
        return None if is_flattened_table else (Block("heading", n + 1, title, len(marks[1])), n + 1)
    if tag := _HTML_HEADING.match(text):
        return Block("heading", n + 1, text[tag.end() : -len("</h1>")], int(tag[1])), n + 1
    if not _UNDERLINE.fullmatch(following) or len(text) > 300 or text.startswith(("- ", "* ", "|", ">", "![")):
        return None
    if following[0] == "=":
        return Block("heading", n + 1, text, 1), n + 2
    # Dashes under a sentence or a field are a rule between two entries.
    is_last_line = text.endswith((".", "。")) or split_label(text)[0] or text.startswith("http")
    return None if is_last_line else (Block("heading", n + 1, text, 2), n + 2)


def _opens_table(lines: list[str], n: int) -> bool:
    text = narrow(lines[n].strip())
    if "|" not in text:
        return False
    has_rule = n + 1 < len(lines) and bool(TABLE_RULE.fullmatch(narrow(lines[n + 1].strip())))
    return has_rule or (text[0] == "|" and text.count("|") > 2)


def _prose(lines: list[str], n: int) -> tuple[Block | None, int]:
    line = lines[n].lstrip()
    quote = _QUOTE.match(line)
    lead_in = quote or _SPEAKER.match(line)
    start = lead_in.end() if lead_in else 0
    bullet = _BULLET.match(narrow(line[: start + 32]), start)
    end = n + 1
    callout = quote["callout"] if quote else None
    if callout and _only_names_callout(line[start:].strip(), callout):
        return None, end
    alone = bool(callout) or _stands_alone(line)
    while end < len(lines) and not alone and _continues(lines, end, bool(quote)):
        end += 1
    text = "\n".join([line[bullet.end() if bullet else start :], *lines[n + 1 : end]]).rstrip()
    if bullet:
        # A number may stand alone on its line, above its text.
        blank = len(text) - len(text.lstrip())
        first, is_task = n + 1 + text.count("\n", 0, blank), bool(bullet["checkbox"])
        return Block("bullet", first, text[blank:], _indent(lines[n]), bullet[1], is_task=is_task), end
    return (Block("text", n + 1, text, _indent(lines[n]), ">" if lead_in else "") if text else None), end


def _only_names_callout(title: str, kind: str) -> bool:
    """Whether a callout's title is a word such as "Summary", rather than something that it says."""
    return (
        title.lower() == kind.lower() or field_of(title) is not None or (is_blank_title(title) and not find_ids(title))
    )


def _stands_alone(line: str) -> bool:
    """Whether the line is an image, or a heading that lost its marks."""
    start = narrow(line[:200]).strip("* ")
    is_numbered = FLAT_CHAPTER.match(start) or ENTRY_LABEL.match(start) or is_flat_section(start)
    is_bookkeeping = len(start) < 20 and is_aside_title(start)
    return bool(is_numbered) or is_bookkeeping or line.startswith("![") or is_bold(line)


def is_flat_section(line: str) -> bool:
    """ "2.3 Decoding" is one; "2.3 times faster than" is a wrapped sentence."""
    return bool(FLAT_SECTION.match(line)) and not re.match(r"\S+ (?:[a-z]+|[KMGT]B|[x×%倍]) ", line)


def _continues(lines: list[str], n: int, quoted: bool) -> bool:
    text = lines[n].strip()
    if quote := _QUOTE.match(text):
        if not quoted or quote["callout"]:
            return False
        text = text[quote.end() :]
    if not text or text[0] in "#＃" or text.startswith(("```", "~~~", "<!--")) or _RULE.fullmatch(text):
        return False
    if _BULLET.match(narrow(text[:32])) or _NO_TEXT.fullmatch(text) or _opens_table(lines, n):
        return False
    if _stands_alone(text) or split_label(text)[0] or _ADDRESS.match(text) or _SPEAKER.match(text):
        return False
    return not _is_complete(lines[n - 1].strip(), text)


def _is_complete(line: str, following: str) -> bool:
    """Whether a line break ends a field or an entry, rather than wrapping a sentence."""
    if _ADDRESS.fullmatch(line) or ("://" in following and _ADDRESS.fullmatch(line.rpartition(" ")[2])):
        return True
    if following.startswith("【") and line.startswith("【"):
        return True
    if following.startswith("**") and (line.startswith("**") or line.endswith((".", "。"))):
        return True
    if following.split()[0].islower() or line.endswith((",", "，", "、", "；", ";")):
        return False
    label, start = split_label(line)
    is_short_field = start < len(line) and field_of(label) not in (None, Field.CONTENT, Field.REMARK, Field.SOURCE)
    is_short_field = is_short_field or (field_of(label) is Field.SOURCE and bool(_ENDS_IN_PLACE.search(line[-200:])))
    return is_short_field or bool(find_ids(line) and find_ids(following) and not _WRAPPED.search(line[-20:]))


def is_bold(line: str) -> bool:
    """Whether all of it is, but for a paper's id in brackets."""
    line = line.strip()
    if line.startswith("**") and (bracket := _LAST_BRACKET.search(line[-80:])) and find_ids(bracket[0]):
        line = line.removesuffix(bracket[0])
    return len(line) > 4 and line[:2] == line[-2:] and line[:2] in ("**", "__") and line[:2] not in line[2:-2]


def _indent(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs(4))
