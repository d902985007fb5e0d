r"""Simple LaTeX as text, through pylatexenc. That takes a while to load, so import this module only on meeting `\`."""

import functools
from typing import Any

from pylatexenc import latexwalker
from pylatexenc.latex2text import LatexNodes2Text
from pylatexenc.macrospec import MacroSpec

# Where pylatexenc has no sign, or a look-alike of the one that people type and that figures are read by.
_SIGNS = {"sim": "~", "simeq": "≈", "circ": "°", "deg": "°", "mu": "µ", "epsilon": "ε", "LaTeX": "LaTeX"}
_SIGNS |= {"lt": "<", "textless": "<", "gt": ">", "textgreater": ">"}
_HIDDEN = {"cite", "citep", "citet", "footnote", "ref", "label", "sout", "st", "cancel", "noindent", "xspace", "!"}
_HIDDEN |= {"it", "bf", "em", "tt", "sc", "rm", "small", "large", "left", "right"}
# pylatexenc drops some of these with their text, and sets others in letters such as 𝐀 that no search finds.
_STYLES = {"textbf", "texttt", "textsf", "textnormal", "mbox", "url", "href", "tilde", "widetilde", "hat", "bar"}
_STYLES |= {"mathbf", "mathit", "mathcal", "mathbb", "mathsf", "mathtt", "mathscr", "mathfrak"}
# These would print what the note does not say.
_UNREAD = {"today", "input", "include", "maketitle"}
_FRACTIONS = {"frac", "tfrac", "dfrac", "nicefrac"}
_ARGUMENTS = dict.fromkeys([*_STYLES, "sout", "st", "cancel"], "{") | dict.fromkeys([*_FRACTIONS, "href", "SI"], "{{")
_OPERATORS = frozenset("+-*/ ")


@functools.lru_cache(1024)
def latex_text(source: str) -> str:
    """The text that the LaTeX prints. An unknown command stays as written, and so does all that cannot be read."""
    # In a note a percent sign starts no comment, and an ampersand no column.
    escaped = source.replace("\\%", "%").replace("%", "\\%").replace("\\&", "&").replace("&", "\\&")
    try:
        return str(_reader().latex_to_text(escaped, latex_context=_commands()))
    except (latexwalker.LatexWalkerError, LookupError, AttributeError, TypeError, ValueError, RecursionError):
        return source


class _Reader(LatexNodes2Text):  # type: ignore[misc]
    def macro_node_to_text(self, node: Any) -> str:
        name = node.macroname
        if name in _SIGNS or name in _HIDDEN:
            return _SIGNS.get(name, "")
        if name in _STYLES:
            return self._arguments(node)[-1]
        if name == "SI":
            return " ".join(self._arguments(node))
        if name in _FRACTIONS:
            return "/".join(part if _OPERATORS.isdisjoint(part) else f"({part})" for part in self._arguments(node))
        if self.latex_context.get_macro_spec(name) is None or name in _UNREAD:
            following = node.parsing_state.s[node.pos + node.len :]
            return str(node.latex_verbatim()) + (" " if following.startswith("{") and following[1:2] != "}" else "")
        return str(super().macro_node_to_text(node))

    def _arguments(self, node: Any) -> list[str]:
        return [self.node_to_text(argument) for argument in node.nodeargd.argnlist]


@functools.cache
def _reader() -> _Reader:
    return _Reader(strict_latex_spaces="based-on-source")


@functools.cache
def _commands() -> Any:
    commands = latexwalker.get_default_latex_context_db()
    commands.add_context_category("notes", [MacroSpec(*command) for command in _ARGUMENTS.items()], prepend=True)
    return commands
