# BRIDGE: use predigest.brief.showing.markdown
from predigest.brief.showing.markdown import render_markdown

__all__ = ["render_markdown"]
