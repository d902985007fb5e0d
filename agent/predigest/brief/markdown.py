# BRIDGE: use predigest.brief.showing.markdown and predigest.brief.showing.escaping
from predigest.brief.showing.escaping import escape, link
from predigest.brief.showing.markdown import render_markdown

__all__ = ["escape", "link", "render_markdown"]
