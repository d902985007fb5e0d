# BRIDGE: use predigest.explainer.text.case_lines
from predigest.explainer.increment_text import IncrementText as CaseSheet

__all__ = ["CaseSheet"]
