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
