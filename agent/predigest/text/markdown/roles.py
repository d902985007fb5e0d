"""Whether a mark or a tag may open or close a pair, told from the characters beside it.

CommonMark's rules do not serve, for two reasons. They leave the stars on bold Chinese that ends in punctuation. And the
text is often one sentence cut from a paragraph, so a mark may have lost its partner.
"""

import re
from typing import NamedTuple


class Role(NamedTuple):
    """What a mark can do where it stands."""

    opens: bool
    closes: bool
    is_markup: bool = False
    """Whether it is markup even with no partner."""


def role_of_mark(mark: re.Match[str]) -> Role:
    run, (before, after) = mark[0], _neighbours(mark)
    if run == "~~":
        return _role_of_tildes(before, after)
    if len(run) > (2 if run[0] == "=" else 6):
        return Role(opens=False, closes=False)
    if run.startswith("**"):
        return _role_of_bold(before, after, is_first=mark.start() == 0)
    starts_text, ends_text = not after.isspace(), not before.isspace()
    if run[0] == "_":
        return Role(opens=starts_text and not before.isalnum(), closes=ends_text and not after.isalnum())
    return Role(opens=starts_text and not _ends_operand(before), closes=ends_text and not _is_latin(after))


def _role_of_bold(before: str, after: str, *, is_first: bool) -> Role:
    """A blank inside the marks is forgiven, as in "**Result: ** faster". Two stars also make a power."""
    if before.isspace() and after.isspace():
        return Role(opens=is_first, closes=True)
    is_power = _ends_operand(before) and after.isdigit()
    is_inside = _ends_operand(before) and _is_latin(after)
    return Role(opens=not (after.isspace() or is_power), closes=not before.isspace(), is_markup=not is_inside)


def _role_of_tildes(before: str, after: str) -> Role:
    """Blanks inside the marks are forgiven. Tildes also make a range, and end a cheerful Chinese sentence."""
    is_range = before.isdigit() and after.isdigit()
    ends_sentence = after.isspace() and not before.isspace()
    return Role(opens=not (is_range or ends_sentence), closes=True)


def role_of_tag(tag: re.Match[str], *, is_style: bool) -> Role:
    before, after = _neighbours(tag)
    closes = tag[0].startswith("</")
    touches_its_text = not before.isspace() if closes else not (after.isspace() or _is_latin(before))
    return Role(opens=not closes, closes=closes, is_markup="=" in tag[0] or (touches_its_text and is_style))


def _neighbours(match: re.Match[str]) -> tuple[str, str]:
    """The characters before and after it; a blank at either end of the text."""
    text, (start, end) = match.string, match.span()
    return text[max(0, start - 1) : start] or " ", text[end : end + 1] or " "


def _is_latin(character: str) -> bool:
    return character.isascii() and character.isalnum()


def _ends_operand(character: str) -> bool:
    return _is_latin(character) or character in ")]"
