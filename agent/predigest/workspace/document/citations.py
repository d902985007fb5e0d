# BRIDGE: use workspace.document.runs
from predigest.workspace.document.runs import text_of

__all__ = ["text_of"]
