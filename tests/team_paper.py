"""The full text of the team's first paper, and what a scripted model does with it."""

import re

from tests.paper_pages import page, section, table
from tests.team import id_of, name_of

NAME = name_of(1)
SETUP = "All runs use one Kestrel accelerator with a batch size of 48."
AT_48 = f"{NAME} was measured with a batch size of 48."
FILLER = [f"Appendix remark {n} concerns the {NAME} pooling of tokens." for n in range(60)]


def shelve(team, arxiv_id=None):
    arxiv_id = arxiv_id or id_of(1)
    results = table("Table 2: Memory per request.", ["System", "Memory (GB)"], [NAME, "6.5"], ["Quillback", "9.1"])
    parts = section("7.1 Setup", SETUP), section("8 Results", results), section("9 Remarks", *FILLER)
    html = page(*parts, title=f"{NAME}: KV Cache Compression by Pooling", arxiv_id=arxiv_id, abstract="We pool tokens.")
    team.write(f"papers/{arxiv_id}.html", html)


def search(query, item=1):
    return {"action": {"tool": "search_paper", "item": item, "query": query}}


def number_of(words, body):
    """The number under which the request shows the passage that holds these words."""
    passages = re.findall(
        r"^\[(\d+)\] \(paper(.*(?:\n    .*)*)", "\n".join(m["content"] for m in body["messages"]), re.M
    )
    return next(int(number) for number, text in passages if words in text)
