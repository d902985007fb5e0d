import datetime as dt

import pytest

from predigest.filing.editing import EditedDocument
from predigest.filing.wording import Wording
from predigest.models.findings import Evidence
from predigest.models.increments import Increment, Statement
from predigest.workspace.files.layout import open_workspace
from tests.filing.hives import CLAIM, NEW

DAY = dt.date(2026, 11, 10)


class Keeper:
    """Edits one document in memory, with no run before it."""

    def __init__(self, root):
        self.root = root

    def open(self, text):
        path = self.root / "organized/knowledge/bees.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        workspace = open_workspace(self.root)
        return EditedDocument(workspace, workspace.topic("bees"))

    def add(self, text, paper=NEW, section="Parasites", heading="", inside=False, **fields):
        edited = self.open(text)
        found = next(s for s in edited.document.sections if section in s.heading)
        edited.add(wording(edited, paper, **fields), found, new_heading=heading, is_inside=inside)
        return text_of(edited)

    def update(self, text, paper, **fields):
        edited = self.open(text)
        edited.update(wording(edited, paper, novelty="update", **fields), self.entry(edited, paper).line)
        return text_of(edited)

    def remove(self, text, paper):
        edited = self.open(text)
        edited.remove(self.entry(edited, paper))
        return text_of(edited)

    @staticmethod
    def entry(edited, paper):
        return next(entry for entry in edited.document.entries if paper.id in entry.ids)


def wording(edited, paper, **fields):
    evidence = [Evidence(path="note.md", line=1, quote=CLAIM)]
    known = {
        "id": "new",
        "key": paper.id,
        "novelty": "new",
        "title": paper.title,
        "name": paper.name,
        "arxiv_id": paper.id,
        "url": paper.url,
        "authors": paper.authors,
        "venue": f"{paper.venue} {paper.year}" if paper.venue else None,
        "code_url": paper.code,
        "claim": paper.summary,
        "statements": [Statement(aspect="claim", text=paper.summary, evidence=evidence, quoted=False)],
        "evidence": evidence,
        "sightings": [],
    }
    return Wording(Increment(**known | fields), DAY, edited.words)


def text_of(edited):
    (change,) = edited.patch().changes
    return change.content.decode()


@pytest.fixture
def keeper(tmp_path):
    return Keeper(tmp_path)
