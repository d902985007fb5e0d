"""Cutting a sequence into batches that fit a model's context."""

import math
from collections.abc import Callable, Iterable
from typing import TypeVar

Part = TypeVar("Part")


def in_batches(
    parts: Iterable[Part], size: Callable[[Part], int], room: int, most: float = math.inf
) -> list[list[Part]]:
    """The parts in order, with at most `most` and `room` to a batch. A part larger than the room has one to itself."""
    batches: list[list[Part]] = []
    used = 0
    for part in parts:
        needed = size(part)
        if not batches or len(batches[-1]) >= most or used + needed > room:
            batches.append([])
            used = 0
        batches[-1].append(part)
        used += needed
    return batches
