"""The tool loop with a paper at hand, against a scripted server."""

import json

import pytest

import predigest
from tests.endpoint import prompt_of, reply_name
from tests.team import DOCUMENT, competent, id_of, paper, repairs, submission, submit
from tests.team_paper import AT_48, FILLER, NAME, SETUP, number_of, search, shelve
from tests.web_site import site  # noqa: F401

CLAIM = f"{NAME} attains 1.5× the decode throughput of Quillback."
BARE_TITLE = f"- [{NAME}: KV Cache Compression by Pooling](https://arxiv.org/abs/{id_of(1)})\n"
FIRST_PASSAGE = 3
"""The note has a title and two sentences."""


@pytest.fixture
def read(team, endpoint):
    """Runs a day on which the loop gets these replies in turn. The other stages are competent."""
    shelve(team)
    team.note(10, paper(1))

    def read(*steps, repair=None):
        queue = list(steps)

        def respond(body):
            if reply_name(body) == "Repairs" and repair:
                return repair
            return queue.pop(0) if reply_name(body).startswith("Reading") else competent(body)

        endpoint.respond = respond
        return team.run(10, endpoint)

    return read


def with_point(text, evidence, **fields):
    return submit(
        submission(1, CLAIM, [2], points=[{"aspect": "result", "evidence": evidence, "text": text}], **fields)
    )


def sent(endpoint, name):
    return [body for body in endpoint.requests if reply_name(body).startswith(name)]


def test_a_passage_is_cited_like_a_sentence_and_kept_apart_from_the_notes(read, endpoint):
    relation = {"evidence": [FIRST_PASSAGE], "lines": [5], "text": "Unlike Quillback's entry, it names its batch size."}
    (increment,) = read(search("batch size"), with_point(AT_48, [FIRST_PASSAGE], relation=relation)).increments
    assert "its paper is at hand" in prompt_of(sent(endpoint, "Reading")[0])
    assert number_of(SETUP, sent(endpoint, "Reading")[1]) == FIRST_PASSAGE
    claim, point = increment.statements
    assert (claim.paper, point.evidence, increment.evidence) == ((), (), claim.evidence)
    assert [(quote.quote, quote.section) for quote in point.paper] == [(SETUP, "7.1 Setup")]
    assert increment.relation.paper == point.paper
    assert SETUP in prompt_of(sent(endpoint, "Rulings")[0])


@pytest.mark.parametrize(("figure", "is_kept"), [("6.5 GB", True), ("6.5 MB", False), ("4.2 GB", False)])
def test_a_figure_from_a_table_must_be_the_rows_in_the_headers_unit(read, figure, is_kept):
    text = f"{NAME} needs {figure} of memory per request."
    brief = read(search(f"{NAME} memory"), with_point(text, [FIRST_PASSAGE]))
    assert (text in [statement.text for statement in brief.increments[0].statements]) == is_kept
    assert [w.findings[0].kind for w in brief.withheld] == ([] if is_kept else ["number-unsupported"])


def test_a_made_up_figure_is_repaired_against_the_passage(read, endpoint):
    wrong = with_point(AT_48.replace("48", "96"), [FIRST_PASSAGE])
    brief = read(search("batch size"), wrong, repair=repairs(AT_48, evidence=[FIRST_PASSAGE]))
    assert number_of(SETUP, sent(endpoint, "Repairs")[0]) == FIRST_PASSAGE
    point = brief.increments[0].statements[1]
    assert (point.text, point.paper[0].quote, brief.withheld) == (AT_48, SETUP, ())


@pytest.mark.parametrize("searches", [[], [search("memory")], [search("batch size", item=2)]])
def test_a_passage_that_was_never_shown_supports_nothing(read, searches):
    brief = read(*searches, with_point(AT_48, list(range(FIRST_PASSAGE, 200))))
    assert ([s.text for s in brief.increments[0].statements], [w.text for w in brief.withheld]) == ([CLAIM], [AT_48])


def test_a_passage_that_is_found_again_keeps_its_number(read, endpoint):
    read(search("batch size"), search("memory"), search("Kestrel"), with_point(AT_48, [FIRST_PASSAGE]))
    first, other, again = (message["content"] for message in sent(endpoint, "Reading")[-1]["messages"][3::2])
    assert (again, f"[{FIRST_PASSAGE + 1}] (paper, 8 Results) Table 2" in other) == (first, True)


def test_no_request_holds_the_whole_paper(read, endpoint):
    read(search(f"{NAME} pooling remark"), submit(submission(1, CLAIM, [2])))
    held = [sum(remark in prompt_of(body) for remark in FILLER) for body in endpoint.requests]
    assert held[:3] == [0, 0, 5] and max(held) < len(FILLER) // 4


@pytest.mark.parametrize("file", [f"{id_of(2)}.html", f"{id_of(1)}.pdf"])
def test_with_no_readable_paper_of_its_own_the_action_is_absent(read, team, endpoint, file):
    (team.root / f"papers/{id_of(1)}.html").rename(team.root / "papers" / file)
    assert read(submit(submission(1, CLAIM, [2]))).increments[0].claim == CLAIM
    assert "search_paper" not in json.dumps(endpoint.requests) and "at hand" not in json.dumps(endpoint.requests)


def test_a_bare_title_is_written_up_from_its_paper(read, team):
    path = team.note(10, BARE_TITLE)
    (increment,) = read(search("batch size"), submit(submission(1, AT_48, [1]))).increments
    assert (increment.claim, increment.statements[0].paper[0].quote) == (AT_48, SETUP)
    assert [piece.path for piece in increment.evidence] == [path]


def test_a_bare_title_that_the_model_leaves_out_is_still_reported(read, team):
    team.note(10, BARE_TITLE)
    (increment,) = read({"action": {"tool": "finish"}}).increments
    assert (increment.arxiv_id, increment.statements) == (id_of(1), ())


def test_the_loop_fetches_nothing(read, team, endpoint, site):  # noqa: F811
    team.append("predigest.toml", site.as_arxiv)
    file = team.root / f"papers/{id_of(1)}.html"
    site.serve(f"/html/{id_of(1)}", file.read_bytes())
    file.unlink()
    read(submit(submission(1, CLAIM, [2])))
    assert [reply_name(body) for body in sent(endpoint, "Reading")] == ["ReadingStep"]


def test_what_only_the_paper_tells_of_makes_no_known_paper_an_update(read, team):
    team.write(
        "organized/knowledge/inference.md", DOCUMENT.replace("- Sedgewren", f"- {NAME} (arXiv:{id_of(1)})\n- Sedge")
    )
    team.note(
        10, f"## {NAME}: KV Cache Compression by Pooling\n\narXiv:{id_of(1)}\n\nIt pools the KV cache's tokens.\n"
    )
    news = submission(1, f"{NAME} runs on the Kestrel accelerator.", [2], change="adoption")
    assert read(search("Kestrel"), submit(news)).increments == ()


@pytest.mark.parametrize(("language", "place"), [("en", "paper, §7.1 Setup"), ("zh", "论文 §7.1 Setup")])
@pytest.mark.parametrize("evidence", [[FIRST_PASSAGE], [1, FIRST_PASSAGE]])
def test_the_brief_gives_the_place_and_passes_its_own_audit(read, team, language, place, evidence):
    team.append("predigest.toml", f'language = "{language}"\n')
    read(search("batch size"), with_point(AT_48, evidence))
    (file,) = team.root.glob("inbox/predigest/*.md")
    assert any(AT_48 in line and place in line for line in file.read_text(encoding="utf-8").splitlines())
    assert predigest.check(file, workspace=team.root).findings == ()


def test_the_report_and_explain_show_the_passage(read, team, predigest):
    read(search("batch size"), with_point(AT_48, [FIRST_PASSAGE]))
    assert f"paper, §7.1 Setup\n    │ {SETUP}" in predigest("explain", "1").stdout
    predigest("report", "--out", "site")
    pages = "".join(page.read_text(encoding="utf-8") for page in (team.root / "site").rglob("*.html"))
    assert "<figcaption>paper, §7.1 Setup</figcaption>" in pages and "<mark>All runs use" in pages
