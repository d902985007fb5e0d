"""Units, by name or by symbol. Any other word after a number is what the number counts."""

import math
import re
from typing import NamedTuple

from predigest.text.quantities.numerals import GAP, SUPERSCRIPTS

Dimension = str
"""What units that convert into each other share: a word such as "time" or "count", or symbols such as "Ah/g"."""


class Unit(NamedTuple):
    symbol: str
    dimension: Dimension
    size: float = 1
    """In the dimension's base unit."""


PERCENT = Unit("%", "percent")
POINTS = Unit("points", "points")
FACTOR = Unit("×", "factor")
CURRENCY_SIGNS = {"$": Unit("USD", "dollars"), "€": Unit("EUR", "euros"), "¥": Unit("CNY", "yuan")}
MEASURE_WORDS = "个种项次条张台名位款篇份道层步轮类组块卡家人行页路"

_MULTIPLES = {"k": 1e3, "K": 1e3, "M": 1e6, "G": 1e9, "T": 1e12, "P": 1e15}
_PREFIXES = {"p": 1e-12, "n": 1e-9, "µ": 1e-6, "u": 1e-6, "m": 1e-3, "c": 1e-2, "d": 0.1, **_MULTIPLES}
_DAY = 86_400
_SPELLINGS: dict[Unit, str] = {
    PERCENT: "%|percent|per cent|pct",
    Unit("pp", "points"): "pp|percentage point|percentage-point|percent point|% point|个百分点|百分点",
    Unit("bp", "points", 0.01): "basis point|个基点|基点",
    POINTS: "point|pt|分|个点",
    FACTOR: "×|x|X|times|fold|倍",
    Unit("ns", "time", 1e-9): "ns|nanosecond|纳秒",
    Unit("µs", "time", 1e-6): "µs|µ s|us|microsecond|微秒",
    Unit("ms", "time", 1e-3): "ms|msec|millisecond|毫秒",
    Unit("s", "time"): "s|sec|second|秒|秒钟",
    Unit("min", "time", 60): "min|minute|分钟",
    Unit("h", "time", 3600): "h|hr|hour|小时|个小时",
    Unit("days", "time", _DAY): "day|天",
    Unit("weeks", "time", 7 * _DAY): "week|周|星期|个星期",
    Unit("months", "time", 30 * _DAY): "month|个月",
    Unit("years", "time", 365 * _DAY): "year|yr|年",
    Unit("decades", "time", 3650 * _DAY): "decade",
    Unit("bit", "bits"): "bit|BIT|Bit|比特",
    Unit("B", "size"): "byte|字节",
    Unit("KB", "size", 1e3): "kilobyte",
    Unit("MB", "size", 1e6): "megabyte",
    Unit("GB", "size", 1e9): "gigabyte|gb",
    Unit("TB", "size", 1e12): "terabyte",
    Unit("/s", "rate"): "QPS|qps|RPS|rps|TPS|tps|FPS|fps",
    Unit("W", "power"): "watt|瓦",
    Unit("kW", "power", 1e3): "kilowatt|千瓦",
    Unit("MW", "power", 1e6): "megawatt|兆瓦",
    Unit("Wh", "energy", 3600): "watt-hour|watt hour|瓦时",
    Unit("kWh", "energy", 3.6e6): "kilowatt-hour|kilowatt hour|千瓦时",
    Unit("MWh", "energy", 3.6e9): "megawatt-hour|megawatt hour|兆瓦时",
    Unit("g", "g"): "gram|克",
    Unit("mg", "g", 1e-3): "milligram|毫克",
    Unit("kg", "g", 1e3): "kilogram|kilo|千克|公斤",
    Unit("斤", "g", 500): "斤",
    Unit("lb", "g", 453.59237): "lb|lbs|磅",
    Unit("t", "g", 1e6): "tonne|吨",
    Unit("L", "L"): "liter|litre|升|公升",
    Unit("m³", "L", 1e3): "cubic meter|cubic metre|立方米",
    Unit("°C", "°C"): "℃|摄氏度",
    Unit("ppb", "ppm", 1e-3): "ppb",
    Unit("nm", "length", 1e-9): "nm|纳米",
    Unit("µm", "length", 1e-6): "µm|微米",
    Unit("mm", "length", 1e-3): "mm|毫米",
    Unit("cm", "length", 1e-2): "cm|厘米",
    Unit("m", "length"): "meter|metre|米",
    Unit("km", "length", 1e3): "km|kilometer|kilometre|公里|千米",
    Unit("ft", "length", 0.3048): "ft|foot|feet|英尺",
    Unit("in", "length", 0.0254): "inch|inches|英寸",
    Unit("mi", "length", 1609.344): "mile|英里",
    Unit("m²", "length2"): "square meter|square metre|平方米",
    Unit("ha", "length2", 1e4): "hectare|公顷",
    Unit("acres", "length2", 4046.8564224): "acre|英亩",
    Unit("km²", "length2", 1e6): "square kilometer|square kilometre|平方公里|平方千米",
    Unit("USD", "dollars"): "USD|dollar|美元|美金",
    Unit("cents", "dollars", 0.01): "cent|美分",
    Unit("EUR", "euros"): "EUR|euro|欧元",
    Unit("CNY", "yuan"): "CNY|RMB|yuan|元",
}
_PREFIXED: tuple[tuple[str, Dimension, float], ...] = (
    ("B", "size", 1),
    ("iB", "size", 1),
    ("B/s", "bandwidth", 1),
    ("iB/s", "bandwidth", 1),
    ("bps", "bandwidth", 1 / 8),
    ("b/s", "bandwidth", 1 / 8),
    ("bit/s", "bandwidth", 1 / 8),
    *((flops, "compute", 1) for flops in ("FLOPS", "FLOPs", "FLOP/s", "FLOPs/s", "Flops", "OPS")),
)
_UNITS = {
    **{
        prefix + symbol: Unit(prefix + symbol, dimension, size * times)
        for symbol, dimension, size in _PREFIXED
        for prefix, times in {"": 1, **_MULTIPLES}.items()
        if prefix + symbol != "B"
    },
    **{spelling: unit for unit, spellings in _SPELLINGS.items() for spelling in spellings.split("|")},
}
_HAN_PREFIXES = {"纳": "n", "微": "µ", "毫": "m", "千": "k", "兆": "M", "吉": "G"}
_HAN_SYMBOLS = {"安": "A", "安时": "Ah", "伏": "V", "帕": "Pa", "牛": "N", "升": "L", "欧": "Ω", "瓦": "W", "赫": "Hz"}
_UNITS |= {
    prefix + word: Unit(letter + symbol, {"W": "power", "Hz": "frequency"}.get(symbol, symbol), _PREFIXES[letter])
    for prefix, letter in _HAN_PREFIXES.items()
    for word, symbol in _HAN_SYMBOLS.items()
}
_UNITS |= {f"{word}s": unit for word, unit in _UNITS.items() if re.fullmatch("[a-z% -]{3,}|hr|pt", word)}

_PER = r"(?P<counted>[A-Za-z]{1,12}|[次条张帧个])(?:[ ]?/[ ]?|[ ]per[ ])(?P<period>second|sec|s|秒|minute|min|hour|h)"
_KNOWN = "|".join(re.escape(spelling) for spelling in sorted(_UNITS, key=len, reverse=True))
_OTHER_WORD = "(?<=[A-Za-z])[A-Za-z²]|(?<=分)[之别为布类析辨]|(?<=元)[组素]|(?<=周)期|(?<=点)位|(?<=升)[至到高级温为]"
_NAMED = f"(?:{_KNOWN})(?!{_OTHER_WORD})"
_UNIT = re.compile(rf"{GAP}-?(?:(?P<known>{_NAMED})|(?:个[ ]?)?{_PER}(?![A-Za-z]))")

_BASES = _UNITS | {
    "m": Unit("m", "length"),
    "W": Unit("W", "power"),
    "J": Unit("J", "energy"),
    "Wh": Unit("Wh", "energy", 3600),
    "Hz": Unit("Hz", "frequency"),
    "l": Unit("L", "L"),
    "bar": Unit("bar", "Pa", 1e5),
    "atm": Unit("atm", "Pa", 101_325),
    "cal": Unit("cal", "energy", 4.184),
    "ohm": Unit("Ω", "Ω"),
    "t": _UNITS["tonne"],
    "ha": _UNITS["hectare"],
}
# Capital prefixes go with few symbols, since "ML", "PS" and "GA" are abbreviations.
_PREFIXED_SYMBOL = re.compile(
    r"(?P<prefix>[pnµumckd]|[KMGTP](?![ASVNKLglm]))??(?P<base>Wh|Ah|Hz|Pa|eV|mol|bar|cal|ohm|[WJΩASVNKLglm])"
    r"|(?P<small>[nµmk])(?P<unknown>[A-Z][a-z]{0,2})"
)
_PLAIN_SYMBOL = re.sub(r"\?P<\w+>", "?:", _PREFIXED_SYMBOL.pattern)
_OTHER_SYMBOL = rf"\^?{GAP}°(?:{GAP}[CF])?|pp[mb]|dB[mi]?|rpm|psi|atm|mmHg|Torr|Å|(?<=/)ha"
_NO_SYMBOL = r"(?![A-Z][/&][A-Z]\b|[A-Za-z](?:-[A-Za-z]|[0-9]{2})|[Km][ ][a-z]+s\b|pm|(?<=[0-9])m(?![/²³^]))"
_SYMBOL = rf"(?:{_PLAIN_SYMBOL}|{_OTHER_SYMBOL})(?![A-Za-z])"
_PERIOD = "(?:s|min|h|day)(?![A-Za-z])"
_INVERSE = rf"(?:(?:{GAP}\^{GAP})?-[1-3]|⁻[¹²³])(?![0-9])"
_POWER = rf"(?:{GAP}\^{GAP}-?[1-3]|⁻?[¹²³]|(?<=m)[23])?(?![0-9])"
_FIRST = rf"{_NO_SYMBOL}(?:{_SYMBOL}{_POWER}|[A-Za-z]{{1,3}}(?=/{_SYMBOL}))"
_NEXT = re.compile(
    rf"(?:(?P<per>[ ]?/[ ]?|[ ]per[ ])|{GAP}(?P<dot>[·⋅]){GAP}|{GAP})"
    rf"(?P<symbol>{_SYMBOL}|{_PERIOD})(?P<power>{_INVERSE}|{_POWER})"
)
_SYMBOLS = re.compile(rf"{GAP}-?(?={_FIRST})(?P<symbol>{_SYMBOL}|[A-Za-z]+)(?P<power>{_POWER})")
_MOST_SYMBOLS = 5

KNOWN_UNIT = f"(?:{_NAMED}|{_NO_SYMBOL}{_SYMBOL})"
NAMED_DIMENSIONS = frozenset(unit.dimension for unit in _BASES.values() if re.fullmatch("[a-z]{4,}", unit.dimension))
"""Those whose units code also knows when they are spelled out."""


def unit_at(text: str, position: int) -> tuple[Unit, int] | None:
    """The unit that starts at a position of folded text, and where it ends."""
    match, symbols = _UNIT.match(text, position), _symbols_at(text, position)
    if match and match["known"] and not (symbols and symbols[1] > match.end()):
        return _UNITS[match["known"]], match.end()
    if symbols or not match:
        return symbols
    period = _UNITS[match["period"]]
    return Unit(f"{match['counted']}/{period.symbol}", "rate", 1 / period.size), match.end()


def _symbols_at(text: str, position: int) -> tuple[Unit, int] | None:
    """A product of symbols, each with its prefix and power: "kPa", "mS/cm", "mAh g⁻¹", "Ω·cm²"."""
    if not (first := _SYMBOLS.match(text, position)):
        return None
    parts, end = [(_read_symbol(first["symbol"]), _read_power(first["power"]))], first.end()
    while len(parts) < _MOST_SYMBOLS and (part := _NEXT.match(text, end)):
        if not (part["per"] or part["dot"] or part["power"] or part["symbol"].endswith("cm")):
            break
        power = _read_power(part["power"])
        parts.append((_read_symbol(part["symbol"]), -power if part["per"] else power))
        end = part.end()
    names = ("·/"[power < 0] + unit.dimension + str(abs(power)).strip("1") for unit, power in parts)
    written = re.sub(r"^\^|(?<=[°^·]) | (?=[\^·])", "", " ".join(text[first.start("symbol") : end].split()))
    size = math.prod(unit.size**power for unit, power in parts)
    return Unit(written, "".join(names).lstrip("·"), size), end


def _read_symbol(symbol: str) -> Unit:
    """One that no table holds is a dimension of its own."""
    symbol = re.sub("[ ^]", "", symbol)
    if symbol in _BASES or not (match := _PREFIXED_SYMBOL.fullmatch(symbol)):
        return _BASES.get(symbol, Unit(symbol, symbol))
    base = match["base"] or match["unknown"]
    unit = _BASES.get(base, Unit(base, base))
    return Unit(symbol, unit.dimension, unit.size * _PREFIXES.get(match["prefix"] or match["small"], 1))


def _read_power(written: str) -> int:
    return int(written.translate(SUPERSCRIPTS).strip("^ ") or 1)
