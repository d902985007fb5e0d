# BRIDGE: use predigest.brief.showing.report
from predigest.brief.showing.report import Report, write_report

__all__ = ["Report", "write_report"]
