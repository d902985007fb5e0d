import json

import pytest
import yaml

from evals.__main__ import main
from tests.team import DOCUMENT, id_of, name_of, paper, stray


class Lab:
    """One small case of its own, and the command to run on it."""

    def __init__(self, root, capsys):
        self.root, self._capsys = root, capsys
        self.note = root / "small/workspace/inbox/radar/2026-11-16-notes.md"
        self.cassette = root / "cassettes/scripted/small.yaml"
        self.labels = {
            "about": "Invented papers.",
            "days": [
                {
                    "date": "2026-11-16",
                    "items": [
                        {"name": name_of(1), "id": id_of(1), "novelty": "new", "section": "§1", "numbers": [1.5]}
                    ],
                    "off_topic": ["Puffins"],
                }
            ],
            "claims": [
                {
                    "source": "Reedmace 的延迟比 Quillback 低 20%。",
                    "sound": ["与 Quillback 相比，Reedmace 的延迟低 20%。"],
                    "faulty": {"number-unsupported": "Reedmace 的延迟比 Quillback 低 35%。"},
                }
            ],
        }
        document = root / "small/workspace/organized/knowledge/inference.md"
        for path, text in {document: DOCUMENT, self.note: "# Notes\n\n" + paper(1) + stray(2)}.items():
            path.parent.mkdir(parents=True)
            path.write_text(text, encoding="utf-8")

    def __call__(self, *arguments):
        (self.root / "small/case.yaml").write_text(yaml.safe_dump(self.labels), encoding="utf-8")
        status = main(["--cases", str(self.root), *arguments])
        self.out, self.err = self._capsys.readouterr()
        return status

    def counts(self, column):
        assert self("--json", "--name", column) == 0, self.err
        figures = json.loads(self.out)["figures"]
        return {measure: (figure["count"], figure["total"]) for measure, figure in figures.items()}


@pytest.fixture
def lab(tmp_path, capsys):
    return Lab(tmp_path, capsys)
