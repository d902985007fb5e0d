"""What a run spent on its models."""

from predigest.models.base import Record


class StageUsage(Record):
    requests: int = 0
    """Sent to the endpoint; replies from the cache are counted in `cached` instead."""
    cached: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None
    estimated: bool = False
    """The endpoint left out some token counts, so they are our own."""


class Usage(StageUsage):
    stages: dict[str, StageUsage] = {}

    def plus(self, other: "Usage") -> "Usage":
        """With what `other` spent. Its replies from the cache cost nothing, so they change nothing."""
        stages = dict(self.stages)
        for name, stage in other.stages.items():
            if stage.requests:
                stages[name] = _sum(stages.get(name, StageUsage()), stage)
        return Usage(stages=stages, **dict(_sum(self, other))) if other.requests else self


def _sum(a: StageUsage, b: StageUsage) -> StageUsage:
    counts = {
        name: getattr(a, name) + getattr(b, name) for name in ("requests", "cached", "input_tokens", "output_tokens")
    }
    cost = None if a.cost is None and b.cost is None else (a.cost or 0) + (b.cost or 0)
    return StageUsage(cost=cost, estimated=a.estimated or b.estimated, **counts)
