# BRIDGE: use predigest.brief.composing.compose
from predigest.brief.composing.compose import Composer

__all__ = ["Composer"]
