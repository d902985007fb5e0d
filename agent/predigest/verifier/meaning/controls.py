"""Control claims: invented, with known answers, and beyond what code checks. A verifier must get them all right."""

import random
from typing import NamedTuple

from predigest.models.base import Language
from predigest.models.findings import Claim


class Scene(NamedTuple):
    """Templates over two names, `a` and `b`, and the numbers `low`, `high` and `count`."""

    source: str
    true: tuple[str, ...]
    false: tuple[str, ...]


class Control(NamedTuple):
    claim: Claim
    is_true: bool


SCENES: dict[Language, tuple[Scene, ...]] = {
    "en": (
        Scene(
            "Two roof coatings, {a} and {b}, were tested on {count} sheds for a winter. Leaks appeared in {low}% of "
            "the sheds with {a} and in {high}% of those with {b}. Neither coating was tried in hot weather. "
            "The makers hope to sell {a} abroad one day.",
            ("Sheds coated with {a} leaked less often than those with {b}.", "The winter test covered {count} sheds."),
            (
                "With {b}, {low}% of the sheds leaked.",
                "{b} kept more of the sheds dry than {a} did.",
                "{a} is already on sale abroad.",
                "{a} also proved itself in hot weather.",
                "{a} is made of recycled rubber.",
            ),
        ),
        Scene(
            "The sorters {a} and {b} were compared on {count} scanned letters. {a} misread {low}% of the addresses, "
            "while {b} misread {high}%. The test held no handwritten letters. "
            "The authors plan to release {a} later.",
            ("{b} got more of the addresses wrong than {a}.", "The comparison used {count} scanned letters."),
            (
                "{a} misread {high}% of the addresses.",
                "{b} read the addresses more accurately than {a}.",
                "The authors have released {a}.",
                "Both sorters were also tested on handwritten letters.",
                "{a} won an industry award.",
            ),
        ),
    ),
    "zh": (
        Scene(
            "研究人员在 {count} 块菜地上比较了两种防虫网 {a} 和 {b}。使用 {a} 的菜地有 {low}% 出现虫害，"
            "使用 {b} 的有 {high}%。两种网都没有在雨季试用过。厂家希望将来能出口 {a}。",
            ("用 {a} 的菜地比用 {b} 的更少遭受虫害。", "这次比较涉及 {count} 块菜地。"),
            (
                "使用 {b} 的菜地有 {low}% 出现虫害。",
                "{b} 的防虫效果比 {a} 好。",
                "{a} 已经出口到国外。",
                "{a} 在雨季的试用中同样有效。",
                "{a} 由回收塑料制成。",
            ),
        ),
    ),
}
_FALSE_ONES = 3
_SYLLABLES = ("bra", "cor", "del", "fen", "gal", "hol", "lum", "mer", "nor", "pel", "quo", "ras", "tav", "vin", "wex")


def controls_for(seed: str, language: Language) -> list[Control]:
    """The same for the same seed, so that a request can be cached and replayed."""
    chance = random.Random(seed.encode(errors="replace"))
    scene = chance.choice(SCENES[language])
    syllables = chance.sample(_SYLLABLES, 6)
    values = {
        "a": "".join(syllables[:3]).capitalize(),
        "b": "".join(syllables[3:]).capitalize(),
        "low": chance.randrange(3, 15),
        "high": chance.randrange(21, 45),
        "count": chance.randrange(2, 10) * 200,
    }
    texts = [*scene.true, *chance.sample(scene.false, _FALSE_ONES)]
    chance.shuffle(texts)
    source = scene.source.format(**values)
    return [Control(Claim(text=text.format(**values), evidence=source), text in scene.true) for text in texts]
