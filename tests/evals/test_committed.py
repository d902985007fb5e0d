"""The project's own cases, cassettes and figures."""

import re
from pathlib import Path

import pytest

from evals.__main__ import main
from evals.cases import read_cases
from evals.columns import new_column
from evals.figures import read_figures
from evals.harness import Harness
from evals.support import Support
from tests.endpoint import reply_name
from tests.team import confirming, submission, submit

ROOT = Path(__file__).parents[2]
HARNESS = Harness(ROOT / "cassettes")
[EXAMPLE] = [case for case in read_cases(ROOT / "evals/cases") if case.labels.example]
SECRET = re.compile(
    r"\bsk-[\w-]{8}|bearer |authorization|api[-_]key(?!_env)|127\.0\.0\.1|localhost|/(?:home|tmp)/", re.I
)


def test_no_cassette_is_stale_and_no_figure_has_fallen(capsys):
    assert main([]) == 0, capsys.readouterr().err


def test_every_column_has_committed_figures():
    assert list(read_figures(ROOT / "evals/figures.json")) == HARNESS.columns()


def test_no_cassette_holds_a_secret():
    assert SECRET.search("Authorization: Bearer sk-invented-key")
    found = {path.name: SECRET.findall(path.read_text(encoding="utf-8")) for path in HARNESS.cassettes.glob("*/*")}
    assert not any(found.values()), found


def beyond_the_evidence(brief):
    """Each statement's numbers and ids that neither what it cites nor its item's title and id give."""
    assert brief.increments
    lacking = []
    for increment in brief.increments:
        for statement in increment.statements:
            cited = (*statement.evidence, *statement.paper)
            given = [increment.title, increment.arxiv_id or "", *(piece.quote for piece in cited)]
            lacking += Support(given).lacks(statement.text)
    return lacking


@pytest.mark.parametrize("column", HARNESS.columns())
def test_the_example_brief_states_no_number_or_id_absent_from_its_evidence(column):
    outcome, _ = HARNESS.replay(column, EXAMPLE)
    assert beyond_the_evidence(outcome.briefs[0]) == []


def test_nor_does_it_when_the_model_invents_them_and_confirms_its_own_words(endpoint, tmp_path):
    def inventing(body):
        if reply_name(body) == "Skim":
            return {"on_topic": [1, 2, 3], "adjacent": []}
        if reply_name(body) == "ReadingStep":
            point = {"aspect": "result", "evidence": [1], "text": "See arXiv:2611.99999."}
            return submit(submission(1, "It is 9.7× faster.", [1], points=[point]))
        return confirming(body)

    endpoint.respond = inventing
    harness = Harness(tmp_path)
    harness.record("scripted", new_column("scripted", endpoint.url, None, []), endpoint.url, EXAMPLE)
    [brief] = harness.replay("scripted", EXAMPLE)[0].briefs
    assert {"It is 9.7× faster.", "See arXiv:2611.99999."} == {withheld.text for withheld in brief.withheld}
    assert beyond_the_evidence(brief) == []
