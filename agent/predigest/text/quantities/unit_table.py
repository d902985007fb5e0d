"""The units that code can convert, by their symbols. The language tables give their names."""

from typing import NamedTuple

from predigest.text.lang import mapping, words
from predigest.text.language import is_spaced
from predigest.text.matching import spellings

Dimension = str
"""What units that convert into each other share: a word such as "time" or "count", or symbols such as "Ah/g"."""


class Unit(NamedTuple):
    symbol: str
    dimension: Dimension
    size: float = 1
    """In the dimension's base unit."""


_MULTIPLES = {"k": 1e3, "K": 1e3, "M": 1e6, "G": 1e9, "T": 1e12, "P": 1e15}
PREFIXES = {"p": 1e-12, "n": 1e-9, "µ": 1e-6, "u": 1e-6, "m": 1e-3, "c": 1e-2, "d": 0.1, **_MULTIPLES}


def _with_multiples(sizes: dict[str, float]) -> dict[str, float]:
    multiples = {"": 1, **_MULTIPLES}
    return {prefix + symbol: size * times for symbol, size in sizes.items() for prefix, times in multiples.items()}


_DAY = 86_400
_COMPUTING: dict[Dimension, dict[str, float]] = {
    "size": _with_multiples({"B": 1, "iB": 1}),
    "bandwidth": _with_multiples({"B/s": 1, "iB/s": 1, "bps": 1 / 8, "b/s": 1 / 8, "bit/s": 1 / 8}),
    "compute": _with_multiples(dict.fromkeys(("FLOPS", "FLOPs", "FLOP/s", "FLOPs/s", "Flops", "OPS"), 1)),
}
_SIZES: dict[Dimension, dict[str, float]] = {
    **_COMPUTING,
    "percent": {"%": 1},
    "points": {"points": 1, "pp": 1, "bp": 0.01},
    "factor": {"×": 1},
    "time": {"ns": 1e-9, "µs": 1e-6, "ms": 1e-3, "s": 1, "min": 60, "h": 3600, "days": _DAY, "weeks": 7 * _DAY}
    | {"months": 30 * _DAY, "years": 365 * _DAY, "decades": 3650 * _DAY},
    "bits": {"bit": 1},
    "rate": {"/s": 1},
    "frequency": {"Hz": 1},
    "power": {"W": 1, "kW": 1e3, "MW": 1e6},
    "energy": {"J": 1, "cal": 4.184, "Wh": 3600, "kWh": 3.6e6, "MWh": 3.6e9},
    "g": {"mg": 1e-3, "g": 1, "lb": 453.59237, "kg": 1e3, "t": 1e6},
    "L": {"L": 1, "m³": 1e3},
    "Pa": {"bar": 1e5, "atm": 101_325},
    "Ω": {"Ω": 1},
    "°C": {"°C": 1},
    "ppm": {"ppb": 1e-3},
    "length": {"nm": 1e-9, "µm": 1e-6, "mm": 1e-3, "cm": 1e-2, "m": 1, "km": 1e3}
    | {"in": 0.0254, "ft": 0.3048, "mi": 1609.344},
    "length2": {"m²": 1, "acres": 4046.8564224, "ha": 1e4, "km²": 1e6},
    "dollars": {"USD": 1, "cents": 0.01},
    "euros": {"EUR": 1},
    "yuan": {"CNY": 1},
}
UNITS = {symbol: Unit(symbol, dimension, size) for dimension, sizes in _SIZES.items() for symbol, size in sizes.items()}
COUNT, PERCENT, POINTS, FACTOR = Unit("", "count"), UNITS["%"], UNITS["points"], UNITS["×"]
CURRENCY_SIGNS = {"$": UNITS["USD"], "€": UNITS["EUR"], "¥": UNITS["CNY"]}
NAMED_DIMENSIONS = frozenset(name for name in _SIZES if len(name) > 3 and name.isalpha())
"""Those whose units code also knows when they are spelled out."""

_PLAIN_SYMBOLS = "% pp × ns µs ms s h bit ppb nm µm mm cm km ft USD EUR CNY"
_OTHER_SPELLINGS = {"x": "×", "X": "×", "µ s": "µs", "us": "µs", "BIT": "bit", "Bit": "bit", "gb": "GB", "℃": "°C"}
_OTHER_SPELLINGS |= {"RMB": "CNY"} | dict.fromkeys(("QPS", "qps", "RPS", "rps", "TPS", "tps", "FPS", "fps"), "/s")


def prefixed(prefix: str, symbol: str) -> Unit:
    """The unit of a prefix and a symbol. A symbol that the table lacks is a dimension of its own."""
    unit = UNITS.get(symbol, Unit(symbol, symbol))
    return Unit(prefix + symbol, unit.dimension, unit.size * PREFIXES.get(prefix, 1))


def _spellings() -> dict[str, Unit]:
    # A bare "B" is a billion far more often than a byte.
    symbols = [*_PLAIN_SYMBOLS.split(), *(symbol for sizes in _COMPUTING.values() for symbol in sizes if symbol != "B")]
    units = {symbol: UNITS[symbol] for symbol in symbols}
    units |= {spelling: UNITS[symbol] for spelling, symbol in _OTHER_SPELLINGS.items()}
    for name, symbol in spellings("units.names"):
        endings = words("units.plural") if is_spaced(name) else ()
        units |= {name + ending: UNITS[symbol] for ending in ("", *endings)}
    for prefix_name, prefix in mapping("units.prefixes").items():
        units |= {prefix_name + name: prefixed(prefix, symbol) for name, symbol in mapping("units.prefixed").items()}
    return units


SPELLINGS = _spellings()
"""Every name, and the symbols that are read whole. The others are read prefix by prefix and power by power."""
