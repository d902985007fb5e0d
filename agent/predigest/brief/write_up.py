# BRIDGE: use predigest.brief.composing.write_up
from predigest.brief.composing.write_up import Writer

__all__ = ["Writer"]
