"""The inline parse: markdown-it-py's tokens for a piece of text, with rules for what notes write beyond CommonMark.

Links, code spans, escapes, entities and the pairing of marks are the library's. `roles` says which marks may pair.

A link, an image, code, a formula and each mark have their span in the text as `Token.map`.
"""

import functools
import re
from collections.abc import Callable, Sequence
from types import SimpleNamespace

from markdown_it import MarkdownIt, helpers
from markdown_it.rules_inline import StateInline, backtick, image, link
from markdown_it.rules_inline.state_inline import Delimiter
from markdown_it.token import Token

from predigest.text.markdown.roles import Role, role_of_mark, role_of_tag

Rule = Callable[[StateInline, bool], bool]

LONGEST_CACHED = 2000
_LONGEST_TARGET = 2000
_PARAGRAPH = re.compile(r"(?:[^\n]++|\n(?![ \t>]*+\n))++")
_TEXT = re.compile(r"(?:[^*_~=`\[\]<&$\\{!]++|~(?!~|\\(?:cite|ref))|=(?!=)|!(?!\[))++")

_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]{0,100}+\}){0,200}+\}){0,300}+\}"
_FORMULA = r"(?:[^$\n\\]|\\.){1,200}+"
_WORDS = r"[^\W\d_](?:[^\W_]|[ ,-]){2,200}+"
"""Between escaped brackets these are an exporter's remark, and no formula."""
_ATOMS = {
    # Python's "__init__", "**kwargs" and "x ** 2", a fence, and the two tokens of a language model.
    "text": r"__[a-z]{2,20}__|\*\*[a-z_]{0,20}kwargs\b(?!\*\*)|(?<=[A-Za-z0-9)\]] )\*\*(?= [0-9])"
    r"|~{3,}+(?![0-9])|<s>(?:[\s,/]{0,3}|\s[^\W\d]{1,3}\s)</s>",
    "wiki_link": r"\[\[[^\[\]\n]{1,400}+\]\](?!\()",
    # An embedded file, a footnote's mark, and an image or an empty link whose address is defined elsewhere.
    "hidden": r"!\[\[[^\[\]\n]{0,300}+\]\]|\[\^[\w-]{1,20}\]:?|(?:!\[[^\[\]\n]{0,500}+\]|\[\])\[[\w -]{0,60}\]",
    # "$5 and $10", "5$. Or 9$" and "$HOME/$USER" are no formulas; "$3\times$2", "$<$1" and "$ \alpha $" are.
    "math": rf"\$\$?(?=[^$\n]{{0,200}}\\[a-zA-Z]{{2}})(?![0-9][^$\n]{{0,200}}\s\$[0-9]){_FORMULA}\$\$?"
    rf"|\$\$?(?![\s/。，]|[.,]\s){_FORMULA}(?<![\s/:])\$\$?(?![0-9])|\$[~≈±<>≤≥+-]\$"
    rf"|\\\((?!{_WORDS}\\\))[^\n$]{{1,200}}?\\\)",
    "latex": rf"~?\\[a-zA-Z]{{2,20}}+(?:\[[^\[\]]{{0,40}}\](?=\{{))?(?:{_GROUP}){{0,2}}|\\[,;: ]"
    rf"|(?=\{{\\[a-zA-Z]{{2}}){_GROUP}|\{{\\[\"'^][a-zA-Z]\}}|\\[\"'^]\{{[a-zA-Z]\}}|(?<=[0-9])\{{,\}}",
    "latex_quote": r"``(?=\S)[^`\n]{1,300}?(?:''|\"(?![^`\n]{0,300}``(?!\w)))",
}
_ATOM = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _ATOMS.items()))
_LABEL = re.compile(r"!?\[((?:[^\[\]\\]|\\.|\[(?:[^\[\]]|\[[^\[\]]{0,200}+\]){0,400}+\]){0,1000}+)\]\(")
_TARGET = re.compile(r"<([^<>\n]{0,2000}+)>|((?:[^()\s]++|\([^()\n]{0,200}+\)| (?![\"'])){0,200}+)")
_MARK = re.compile(r"\*++|_++|~~|==++")
_TAG = re.compile(r"</?(?P<name>[a-zA-Z][a-zA-Z0-9]{0,9})(?P<attributes>\s[^<>=]{1,60}+=[^<>]{0,1000}+|\s\w++)?\s?/?>")

_BLOCK_TAGS = "br p div li ul ol tr td th table thead tbody details summary h1 h2 h3 h4 h5 h6 hr blockquote center"
_BREAKS = frozenset([*_BLOCK_TAGS.split(), "figure", "figcaption", "section", "article"])
_STYLE_TAGS = "a b i u em strong span code pre img font small mark kbd ins picture source video iframe"
_PAIRS = {
    **dict.fromkeys(["*", "_", "=", *_STYLE_TAGS.split()], "style"),
    **dict.fromkeys(["~", "s", "del", "strike"], "struck"),
    "sup": "raised",
    "sub": "lowered",
}
"""What each mark or tag does to the text between a pair. The pair's tokens are `struck_open`, `struck_close`, etc."""
_MARKERS = {name: number for number, name in enumerate(_PAIRS)}


def tokens_of(text: str) -> Sequence[Token]:
    """The text's inline tokens. No pair of marks reaches across a blank line. Callers must not change them."""
    return _parse(text) if len(text) > LONGEST_CACHED else _parse_cached(text)


def span_of(token: Token) -> tuple[int, int]:
    start, end = token.map or (0, 0)
    return start, end


def _parse(text: str) -> list[Token]:
    parser = _parser()
    tokens: list[Token] = []
    for paragraph in _PARAGRAPH.finditer(text):
        if tokens:
            tokens.append(Token("text", "", 0, content="\n"))
        tokens += parser.inline.parse(paragraph[0], parser, {"offset": paragraph.start()}, [])
    return tokens


_parse_cached = functools.lru_cache(512)(_parse)


class _Parser(MarkdownIt):
    """Takes every address as it is written, since nothing is rendered."""

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link

    def validateLink(self, url: str) -> bool:
        return True


@functools.cache
def _parser() -> MarkdownIt:
    parser = _Parser("zero", {"maxNesting": 6}).enable(["escape", "backticks", "link", "image", "autolink", "entity"])
    parser.helpers = SimpleNamespace(**vars(helpers) | {"parseLinkDestination": _target})  # type: ignore[assignment]
    rules = parser.inline.ruler
    rules.at("text", _text)
    rules.after("text", "atom", _atom)
    rules.after("atom", "mark", _mark)
    rules.after("mark", "tag", _tag)
    rules.at("backticks", _code)
    rules.at("link", _with_span(link, "link_open"))
    rules.at("image", _with_span(image, "image"))
    parser.inline.ruler2.at("fragments_join", _name_pairs)
    return parser


def _text(state: StateInline, silent: bool) -> bool:
    """Skips to the next character that may be markup. The library's rule also stops at each hyphen and colon."""
    match = _TEXT.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        state.append_pending(match[0])
    state.pos = match.end()
    return True


def _atom(state: StateInline, silent: bool) -> bool:
    """Takes a construct that holds no Markdown."""
    match = _ATOM.match(state.src, state.pos, state.posMax)
    return bool(match and _take(state, silent, str(match.lastgroup), match[0], match.end()))


def _mark(state: StateInline, silent: bool) -> bool:
    """Takes a run of stars, underscores, tildes or equals signs."""
    if not (run := _MARK.match(state.src, state.pos, state.posMax)):
        return False
    role = role_of_mark(run)
    if silent or not (role.opens or role.closes):
        return _take(state, silent, "text", run[0], run.end())
    # Each star pairs for itself, so that one run can close both bold and italics.
    for mark in run[0] if run[0][0] in "*_" else [run[0]]:
        _take_delimiter(state, mark[0], mark, role)
    return True


def _tag(state: StateInline, silent: bool) -> bool:
    """Takes an HTML tag that notes use for layout or style. Any other, such as `<think>`, is text."""
    if not (tag := _TAG.match(state.src, state.pos, state.posMax)):
        return False
    name = tag["name"].lower()
    if name in _BREAKS:
        return _take(state, silent, "text", " ", tag.end())
    if silent or name not in _PAIRS:
        return _take(state, silent, "text", tag[0], tag.end())
    _take_delimiter(state, name, tag[0], role_of_tag(tag, is_style=_PAIRS[name] == "style"))
    if "line-through" in (tag["attributes"] or ""):  # As editors save struck-out text.
        state.tokens[-1].info = "struck"
    return True


def _target(text: str, start: int, end: int) -> SimpleNamespace:
    """Where a link's target ends. Unlike CommonMark's it may hold blanks, as file names and broken addresses do."""
    match = _TARGET.match(text, start, min(end, start + _LONGEST_TARGET))
    assert match
    return SimpleNamespace(ok=True, pos=match.end(), str=(match[1] or match[2] or "").strip())


def _code(state: StateInline, silent: bool) -> bool:
    """The library's rule, noting where its token stands."""
    start, count = state.pos, len(state.tokens)
    is_taken = backtick(state, silent)
    if len(state.tokens) > count:
        state.tokens[-1].map = [state.env["offset"] + start, state.env["offset"] + state.pos]
    return is_taken


def _with_span(rule: Rule, kind: str) -> Rule:
    """The library's rule, noting where its token stands and what is between its square brackets."""

    def spanned(state: StateInline, silent: bool) -> bool:
        start, first = state.pos, len(state.tokens)
        # Looking for the brackets first spares the library a far slower search from each "[" that opens no link.
        label = _LABEL.match(state.src, start, state.posMax)
        if not (label and rule(state, silent)):
            return False
        if not silent:
            token = next(token for token in state.tokens[first:] if token.type == kind)
            token.map = [state.env["offset"] + start, state.env["offset"] + state.pos]
            token.meta["text"] = label[1]
        return True

    return spanned


def _name_pairs(state: StateInline) -> None:
    """Turns the marks that the library has paired into opening and closing tokens."""
    in_links = (meta["delimiters"] for meta in state.tokens_meta if meta)
    for delimiters in (state.delimiters, *in_links):
        for opener in delimiters:
            if opener.end >= 0:
                first, last = state.tokens[opener.token], state.tokens[delimiters[opener.end].token]
                first.type, last.type = f"{first.info}_open", f"{first.info}_close"
                first.content = last.content = ""


def _take(state: StateInline, silent: bool, kind: str, content: str, end: int) -> bool:
    """Moves on to `end`, leaving a token unless the parser is only looking ahead."""
    if not silent:
        token = state.push(kind, "", 0)
        token.content = content
        token.map = [state.env["offset"] + state.pos, state.env["offset"] + end]
    state.pos = end
    return True


def _take_delimiter(state: StateInline, name: str, written: str, role: Role) -> None:
    _take(state, False, "text", "" if role.is_markup else written, state.pos + len(written))
    state.tokens[-1].info = _PAIRS[name]
    state.delimiters.append(Delimiter(_MARKERS[name], 0, len(state.tokens) - 1, -1, role.opens, role.closes))
