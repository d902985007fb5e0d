"""Questions about an item whose paper is at hand."""

import json

import pytest

from tests.endpoint import error, prompt_of, reply_name
from tests.explainer.test_conversation import answer, answers, ask, sentence  # noqa: F401
from tests.paper_pages import page, section
from tests.team import id_of, repairs
from tests.team_paper import AT_48, FILLER, NAME, SETUP, number_of, search, shelve
from tests.web_site import site  # noqa: F401

QUESTION = "What batch size was used?"


@pytest.fixture
def replies(answers, team):  # noqa: F811
    shelve(team)
    return answers


def citing_the_setup(text):
    return lambda body: answer(sentence(text, [number_of(SETUP, body)]))


def steps(endpoint):
    return [body for body in endpoint.requests if reply_name(body).startswith("Answering")]


def test_the_usual_question_takes_one_request_and_is_answered_with_the_place(replies, endpoint, predigest):
    endpoint.script(citing_the_setup(AT_48))
    shown = predigest("explain", "1", QUESTION, *endpoint.options).stdout
    assert f"{AT_48}\n  paper, §7.1 Setup\n  │ {SETUP}\n" in shown
    assert [reply_name(body) for body in endpoint.requests] == ["AnsweringStepWithPaper", "Rulings"]


def test_a_question_in_another_language_is_answered_after_a_search(replies, ask, endpoint):  # noqa: F811
    endpoint.script(search("accelerator"), citing_the_setup(f"{NAME} 在 Kestrel 加速器上运行。"))
    (said,) = ask("它在哪里运行？").sentences
    assert SETUP not in prompt_of(steps(endpoint)[0])
    assert (said.citations, [(quote.quote, quote.section) for quote in said.paper]) == ((), [(SETUP, "7.1 Setup")])


def test_a_made_up_figure_that_cites_a_passage_is_withheld(replies, ask, endpoint):  # noqa: F811
    endpoint.script(citing_the_setup(AT_48.replace("48", "96")), repairs())
    reply = ask(QUESTION)
    assert (reply.sentences, reply.withheld) == ((), 1)


def test_a_chat_remembers_only_the_passages_that_were_cited(replies, endpoint, predigest):
    endpoint.script(citing_the_setup(AT_48))
    replies.append(answer(complete=False))
    predigest("explain", "1", "--chat", *endpoint.options, stdin="Any remark on the batch size?\nAnd memory?\n")
    first, second = map(prompt_of, steps(endpoint))
    assert [sum(remark in prompt for remark in FILLER) for prompt in (first, second)] == [5, 0]
    assert SETUP in second and "Table 2" in second


def test_with_no_model_the_best_three_passages_stand_beside_the_notice(replies, predigest):
    done = predigest("explain", "1", "Any remark on the batch size?")
    assert (done.returncode, "--model" in done.stderr, done.stdout.count("  paper, §")) == (0, True, 3)
    assert f"papers/{id_of(1)}.html that best match the question\n  paper, §7.1 Setup\n  │ {SETUP}" in done.stdout
    assert "No passage of" in predigest("explain", "1", "Zebras?").stdout


def test_a_failed_model_leaves_the_passages_too(replies, endpoint, predigest):
    replies.append(error(401))
    done = predigest("explain", "1", QUESTION, "--json", *endpoint.options)
    assert (done.returncode, json.loads(done.stdout)["passages"][0]["quote"]) == (3, SETUP)


@pytest.mark.parametrize(("ref", "arxiv_id"), [(id_of(2), id_of(2)), ("Quillback", "2605.90417")])
def test_an_item_in_no_brief_and_an_entry_of_the_document_have_papers_too(replies, team, ask, endpoint, ref, arxiv_id):  # noqa: F811
    shelve(team, arxiv_id)
    endpoint.script(citing_the_setup("The runs have a batch size of 48."))
    assert ask(QUESTION, ref).sentences[0].paper[0].quote == SETUP


def test_a_paper_that_cannot_be_read_costs_a_line_and_the_notes_answer(answers, team, endpoint, predigest):  # noqa: F811
    team.write(f"papers/{id_of(1)}.pdf", "not a PDF")
    answers.append(answer(sentence(f"{NAME} pools the tokens of the KV cache.", [1])))
    for options in (endpoint.options, ()):
        done = predigest("explain", "1", "How?", *options)
        assert (done.returncode, done.stdout.count(f"could not be read: papers/{id_of(1)}.pdf: ")) == (0, 1)
    assert "search_paper" not in json.dumps(endpoint.requests)


def test_only_a_written_out_increments_paper_is_fetched_and_nothing_is_written(answers, team, explain, site):  # noqa: F811
    team.append("predigest.toml", site.as_arxiv)
    url = site.serve(f"/html/{id_of(1)}", page(section("7.1 Setup", SETUP), arxiv_id=id_of(1)))
    files = set(team.root.rglob("*"))
    assert (explain("1").passages, explain(id_of(2), question=QUESTION).passages, site.paths) == ((), (), [])
    case = explain("1", question=QUESTION)
    assert (case.passages[0].quote, case.passages_from, set(team.root.rglob("*"))) == (SETUP, url, files)
