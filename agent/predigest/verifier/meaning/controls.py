"""Control claims: invented, with known answers, and beyond what code checks. A verifier must get them all right."""

import random
from typing import NamedTuple

from predigest.models.base import Language
from predigest.models.findings import Claim
from predigest.text.lang import tables
from predigest.text.language import WRITINGS


class Scene(NamedTuple):
    """Templates over two names, `a` and `b`, and the numbers `low`, `high` and `count`."""

    source: str
    true: list[str]
    false: list[str]


class Control(NamedTuple):
    claim: Claim
    is_true: bool


SCENES = {
    language: [Scene(**scene) for scene in table.get("claims", {}).get("controls", ())]
    for language, table in tables().items()
}
_FALSE_ONES = 3
_SYLLABLES = ("bra", "cor", "del", "fen", "gal", "hol", "lum", "mer", "nor", "pel", "quo", "ras", "tav", "vin", "wex")


def controls_for(seed: str, language: Language) -> list[Control]:
    """Control claims in a language. They are the same for the same seed, so that a request can be replayed."""
    chance = random.Random(seed.encode(errors="replace"))
    scene = chance.choice(SCENES.get(language) or SCENES[WRITINGS[0].code])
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
