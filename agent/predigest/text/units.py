"""The units that code can convert. Any other word after a number is what the number counts."""

import re
from typing import Literal, NamedTuple

Dimension = Literal[
    "count", "percent", "points", "factor", "time", "rate", "size", "bits", "bandwidth", "compute",
    "power", "energy", "frequency", "length", "dollars", "euros", "yuan",
]  # fmt: skip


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

_PREFIXES = {"": 1, "k": 1e3, "K": 1e3, "M": 1e6, "G": 1e9, "T": 1e12, "P": 1e15}
_DAY = 86_400
_SPELLINGS: dict[Unit, str] = {
    PERCENT: "%|percent|per cent|pct",
    Unit("pp", "points"): "pp|percentage point|percentage-point|percent point|% point|个百分点|百分点",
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
    Unit("years", "time", 360 * _DAY): "year|yr|年",
    Unit("decades", "time", 3600 * _DAY): "decade",
    Unit("bit", "bits"): "bit|比特",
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
    Unit("mW", "power", 1e-3): "mW",
    Unit("mJ", "energy", 1e-3): "mJ",
    Unit("nm", "length", 1e-9): "nm|纳米",
    Unit("µm", "length", 1e-6): "µm|微米",
    Unit("mm", "length", 1e-3): "mm|毫米",
    Unit("cm", "length", 1e-2): "cm|厘米",
    Unit("m", "length"): "meter|metre|米",
    Unit("km", "length", 1e3): "km|kilometer|kilometre|公里",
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
    *((flops, "compute", 1) for flops in ("FLOPS", "FLOPs", "FLOP/s", "FLOPs/s", "Flops", "OPS")),
    ("W", "power", 1),
    ("J", "energy", 1),
    ("Wh", "energy", 3600),
    ("Hz", "frequency", 1),
)
_UNITS = {
    **{
        prefix + symbol: Unit(prefix + symbol, dimension, size * times)
        for symbol, dimension, size in _PREFIXED
        for prefix, times in _PREFIXES.items()
        if prefix + symbol != "B"
    },
    **{spelling: unit for unit, spellings in _SPELLINGS.items() for spelling in spellings.split("|")},
}
_UNITS |= {f"{word}s": unit for word, unit in _UNITS.items() if re.fullmatch("[a-z% -]{3,}|hr|pt", word)}

_PER = r"(?P<counted>[A-Za-z]{1,12}|[次条张帧个])(?:[ ]?/[ ]?|[ ]per[ ])(?P<period>second|sec|s|秒|minute|min|hour|h)"
_KNOWN = "|".join(re.escape(spelling) for spelling in sorted(_UNITS, key=len, reverse=True))
_OTHER_WORD = "(?<=[A-Za-z])[A-Za-z²]|(?<=分)[之别为布类析辨]|(?<=元)[组素]|(?<=周)期"
KNOWN_UNIT = f"(?:{_KNOWN})(?!{_OTHER_WORD})"
_UNIT = re.compile(rf"[ ]{{0,16}}-?(?:(?P<known>{KNOWN_UNIT})|(?:个[ ]?)?{_PER}(?![A-Za-z]))")


def unit_at(text: str, position: int) -> tuple[Unit, int] | None:
    """The unit that starts at a position of folded text, and where it ends."""
    match = _UNIT.match(text, position)
    if not match:
        return None
    if match["known"]:
        return _UNITS[match["known"]], match.end()
    period = _UNITS[match["period"]]
    return Unit(f"{match['counted']}/{period.symbol}", "rate", 1 / period.size), match.end()
