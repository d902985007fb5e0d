"""Reading the unit after a number, by name or by symbol. Any other word there is what the number counts."""

import math
import re

from predigest.text.lang import pattern, words
from predigest.text.matching import one_of
from predigest.text.quantities.folding import GAP
from predigest.text.quantities.numerals import SUPERSCRIPTS
from predigest.text.quantities.unit_table import SPELLINGS, Unit, prefixed

MEASURE_WORD = one_of(words("units.measure_words"))

_NAMED = rf"{one_of(SPELLINGS)}(?!(?<=[A-Za-z])[A-Za-z²]|{pattern('units.other_words')})"
_PER = rf"(?:[ ]?/[ ]?|[ ]{pattern('units.per')}[ ])"
_RATE = (
    rf"(?:{MEASURE_WORD}[ ]?)?(?P<counted>[A-Za-z]{{1,12}}|{MEASURE_WORD}){_PER}"
    rf"(?P<period>{one_of(('s', 'min', 'h', *words('units.periods')))})(?![A-Za-z])"
)
_UNIT = re.compile(rf"{GAP}-?(?:(?P<named>{_NAMED})|{_RATE})")

# Capital prefixes go with few symbols, since "ML", "PS" and "GA" are abbreviations.
_PREFIX = "[pnµumckd]|[KMGTP](?![ASVNKLglm])"
_BASE = "Wh|Ah|Hz|Pa|eV|mol|bar|cal|ohm|[WJΩASVNKLglm]"
_SMALL_PREFIX, _ANY_BASE = "[nµmk]", "[A-Z][a-z]{0,2}"
_PREFIX_AND_BASE = re.compile(f"({_PREFIX})??({_BASE})|({_SMALL_PREFIX})({_ANY_BASE})")
_UNPREFIXED = rf"\^?{GAP}°(?:{GAP}[CF])?|pp[mb]|dB[mi]?|rpm|psi|atm|mmHg|Torr|Å|(?<=/)ha"
_SYMBOL = rf"(?:(?:{_PREFIX})??(?:{_BASE})|{_SMALL_PREFIX}{_ANY_BASE}|{_UNPREFIXED})(?![A-Za-z])"
_ABBREVIATION = r"[A-Z][/&][A-Z]\b|[A-Za-z](?:-[A-Za-z]|[0-9]{2})|pm"
_MULTIPLE = rf"[Km][ ]{pattern('grammar.plural')}|(?<=[0-9])m(?![/²³^])"
_NO_SYMBOL = f"(?!{_ABBREVIATION}|{_MULTIPLE})"
_SAME_SYMBOL = {"l": "L", "ohm": "Ω"}

_POWER = rf"(?:{GAP}\^{GAP}-?[1-3]|⁻?[¹²³]|(?<=m)[23])?(?![0-9])"
_INVERSE = rf"(?:(?:{GAP}\^{GAP})?-[1-3]|⁻[¹²³])(?![0-9])"
_OPENS_PRODUCT = rf"{_NO_SYMBOL}(?:{_SYMBOL}{_POWER}|[A-Za-z]{{1,3}}(?=/{_SYMBOL}))"
_FIRST_FACTOR = re.compile(rf"{GAP}-?(?={_OPENS_PRODUCT})(?P<symbol>{_SYMBOL}|[A-Za-z]+)(?P<power>{_POWER})")
_NEXT_FACTOR = re.compile(
    rf"(?:(?P<per>{_PER})|{GAP}(?P<dot>[·⋅]){GAP}|{GAP})"
    rf"(?P<symbol>{_SYMBOL}|(?:s|min|h|day)(?![A-Za-z]))(?P<power>{_INVERSE}|{_POWER})"
)
_LEFT_BY_MARKUP = re.compile(r"^\^|(?<=[°^·]) | (?=[\^·])")
_MOST_FACTORS = 5

KNOWN_UNIT = f"(?:{_NAMED}|{_NO_SYMBOL}{_SYMBOL})"
"""A pattern for the start of a unit."""


def unit_at(text: str, position: int) -> tuple[Unit, int] | None:
    """The unit that starts at a position of folded text, and where it ends."""
    match, product = _UNIT.match(text, position), _product_at(text, position)
    if match and match["named"] and not (product and product[1] > match.end()):
        return SPELLINGS[match["named"]], match.end()
    if product or not match:
        return product
    period = SPELLINGS[match["period"]]
    return Unit(f"{match['counted']}/{period.symbol}", "rate", 1 / period.size), match.end()


def _product_at(text: str, position: int) -> tuple[Unit, int] | None:
    """A product of symbols, each with its prefix and power: "kPa", "mS/cm", "mAh g⁻¹", "Ω·cm²"."""
    if not (first := _FIRST_FACTOR.match(text, position)):
        return None
    factors, end = [(read_symbol(first["symbol"]), _read_power(first["power"]))], first.end()
    while len(factors) < _MOST_FACTORS and (factor := _NEXT_FACTOR.match(text, end)) and _is_joined(factor):
        power = _read_power(factor["power"])
        factors.append((read_symbol(factor["symbol"]), -power if factor["per"] else power))
        end = factor.end()
    dimension = "".join("·/"[power < 0] + unit.dimension + str(abs(power)).strip("1") for unit, power in factors)
    written = _LEFT_BY_MARKUP.sub("", " ".join(text[first.start("symbol") : end].split()))
    return Unit(written, dimension.lstrip("·"), math.prod(unit.size**power for unit, power in factors)), end


def _is_joined(factor: re.Match[str]) -> bool:
    """After a blank alone, a symbol is more often the next word."""
    return bool(factor["per"] or factor["dot"] or factor["power"]) or factor["symbol"].endswith("cm")


def read_symbol(symbol: str) -> Unit:
    """The unit of one symbol with its prefix."""
    symbol = symbol.replace(" ", "").replace("^", "")
    if symbol in SPELLINGS:
        return SPELLINGS[symbol]
    match = _PREFIX_AND_BASE.fullmatch(symbol)
    prefix, base = (match[1] or match[3] or "", match[2] or match[4]) if match else ("", symbol)
    return prefixed(prefix, _SAME_SYMBOL.get(base, base))


def _read_power(written: str) -> int:
    return int(written.translate(SUPERSCRIPTS).strip("^ ") or 1)
