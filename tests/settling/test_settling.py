"""Open questions, settled from invented papers."""

import json
import re
import shutil
from pathlib import Path

import pytest

import predigest
from predigest.settling.doubts import place_of
from tests.endpoint import error, prompt_of, reply_name
from tests.paper_pages import page, section, table
from tests.pdfs import Heading, paper_pdf
from tests.team import approving, competent, id_of, name_of, paper, submission, submit

NAME, ID = name_of(1), id_of(1)
TITLE = f"{NAME}: KV Cache Compression by Pooling"
SETUP = "We serve a 13B model on one Kestrel accelerator."
RESULT = f"{NAME} makes decoding 3× faster than Quillback."
DOCUMENT = "organized/knowledge/inference.md"


def note(result="makes decoding 3× faster.", number=1):
    return paper(number).replace("reaches 1.5× the decode throughput of Quillback.", result)


def full_text(*results, number=1):
    name = name_of(number)
    method = section("2 Method", f"{name} pools the tokens of the KV cache that draw little attention.")
    parts = method, section("3.1 Setup", SETUP), section("3.2 Speed", *(results or [RESULT]))
    title = TITLE.replace(NAME, name)
    return page(*parts, title=title, arxiv_id=id_of(number), abstract=f"We propose {name}.")


def keep(team, *results):
    team.write(f"papers/{ID}.html", full_text(*results))


def only(brief):
    (increment,) = brief.increments
    return increment


def test_a_paper_from_arxiv_takes_a_note_without_its_comparator_from_check_first_to_file_now(team, site):
    team.note(10, note())
    site.serve(f"/html/{ID}", full_text())
    before = only(team.run(10, dry_run=True))
    assert (before.action, before.paper_check, site.paths) == ("check", "note", [])

    team.append("predigest.toml", site.as_arxiv)
    brief = team.run(10)
    after = only(brief)
    assert (after.action, after.risk, after.question, after.findings) == ("file", "low", None, ())
    assert (after.paper_check, after.numbers[0].baseline, brief.contradictions) == ("full-text", "Quillback", ())
    assert f"measured against? → Quillback: “{RESULT}” (§3.2 Speed)" in team.read(brief.path)
    assert "faster.” (per the paper: 3× is against Quillback)" in predigest.patch(workspace=team.root).diff


def test_the_pdf_stands_in_for_missing_html_and_gives_the_page(team, site):
    team.note(10, note())
    team.append("predigest.toml", site.as_arxiv)
    site.serve(f"/pdf/{ID}", paper_pdf(TITLE, Heading("3 Speed"), RESULT, abstract=f"We propose {NAME}.", stamp=ID))
    assert f"“{RESULT}” (§3 Speed, p. 1)" in team.read(team.run(10).path)


def test_a_pdf_in_the_inbox_settles_what_its_own_abstract_leaves_open(team):
    abstract = f"We propose {NAME}, which compresses the KV cache by pooling. {NAME} makes decoding 3× faster."
    (team.root / "inbox").mkdir()
    pdf = paper_pdf(TITLE, Heading("3 Speed"), RESULT, abstract=abstract, stamp=f"{ID}v1")
    (team.root / "inbox/2026-11-10-paper.pdf").write_bytes(pdf)
    increment = only(team.run(10))
    assert (increment.action, increment.numbers[0].baseline) == ("file", "Quillback")


@pytest.mark.parametrize(
    ("says", "kind", "risk"),
    [
        (f"{NAME} makes decoding 2.1× faster than Quillback.", "source-conflict", "high"),
        (f"{NAME} makes decoding faster, as the plot shows.", "to-confirm", "medium"),
    ],
)
def test_a_figure_that_is_not_the_papers_is_checked_first(team, says, kind, risk):
    team.note(10, note("makes decoding 3× faster than Quillback."))
    keep(team, says)
    brief = team.run(10)
    increment = only(brief)
    assert ([found.kind for found in increment.findings], increment.risk, increment.action) == ([kind], risk, "check")
    assert increment.question.number == 18
    assert says in team.read(brief.path)
    assert [check.name for check in predigest.explain(1, workspace=team.root).checks if check.findings] == ["paper"]


@pytest.mark.parametrize("wrong", ["14×", "13×", "1.3×"])
def test_a_wrong_figure_ends_no_question_on_one_that_shares_its_digits(team, wrong):
    team.note(10, note(f"makes decoding 3× faster, and its index is {wrong} smaller."))
    keep(team, f"{NAME} makes decoding 3× faster.", f"The index of {NAME} is 6× smaller.")
    found = [(one.kind, one.facts.words) for one in only(team.run(10)).findings]
    assert found == [("source-conflict", wrong), ("baseline-missing", "3×")]


@pytest.mark.parametrize(
    ("words", "text", "place"),
    [("3×", "13×, 1.3×, 3×", 11), ("by 3", "by 3.5 or by 35", -1), ("by 3", "up by 3.", 3), ("3 倍", "快了3 倍", 2)],
)
def test_words_are_not_found_inside_a_number(words, text, place):
    assert place_of(words, text) == place


def test_a_figure_from_the_next_row_is_at_odds_with_the_table(team):
    team.note(10, note("needs 9.1 GB of memory."))
    keep(team, table("Table 1: Memory.", ["System", "Memory (GB)"], [NAME, "6.5"], ["Quillback", "9.1"]))
    increment = only(team.run(10))
    assert increment.risk == "high"
    assert f"{NAME}, Memory (GB): 6.5" in increment.findings[0].message


def test_a_confirmed_figure_comes_with_the_papers_words_and_their_place(team):
    team.note(10, note("speeds decoding up by 3× over Quillback."))
    keep(team)
    assert f"**The paper has the figure**: “{RESULT}” (§3.2 Speed)" in team.read(team.run(10).path)


def test_the_papers_own_sentence_is_not_quoted_twice_and_gets_no_second_comparator(team):
    said = "beats Quillback by 12% in recall and 15% in precision."
    team.note(10, note(said))
    keep(team, f"{NAME} {said}", f"{NAME} beats Sedgewren by 15% in precision.")
    text = team.read(team.run(10).path)
    assert "**The paper confirms**: 12%, 15%: the note has its very words (§3.2 Speed)" in text
    assert "per the paper" not in text


@pytest.mark.parametrize("says", ["Decoding is 3× faster.", "Decoding is 3× faster than the baseline."])
def test_a_passage_that_does_not_answer_is_shown_beside_the_question(team, says):
    team.note(10, note())
    keep(team, says)
    brief = team.run(10)
    assert only(brief).action == "check"
    assert f"measured against? The paper says: “{says}” (§3.2 Speed)" in team.read(brief.path)


@pytest.mark.parametrize(
    "says",
    [
        [f"{NAME} makes decoding faster.", "Its index is 3× larger than that of Sedgewren."],
        [f"Quillback makes decoding 3× faster than {NAME}."],
        ["Sedgewren makes decoding 3× faster than Quillback."],
        [f"{NAME} does not make decoding 3× faster than Quillback."],
        [f"{NAME} makes prefill 3× faster and decoding 1.4× faster than Quillback."],
        [f"{NAME} is 1.4× and 3× faster than Quillback in decoding and prefill, respectively."],
        [f"In decoding, {NAME} needs 3× less memory than Quillback."],
        [f"{NAME} makes decoding 3× faster than expected."],
    ],
)
def test_the_same_figure_for_something_else_settles_nothing(team, says):
    team.note(10, note())
    keep(team, *says)
    increment = only(team.run(10))
    assert (increment.action, increment.numbers[0].baseline, increment.full_text.settled) == ("check", None, ())


@pytest.mark.parametrize(
    ("said", "says"),
    [
        ("makes decoding 3× faster than Sedgewren.", RESULT),
        ("beats Sedgewren by 3.5 points in recall.", f"{NAME} beats Quillback by 3.5 and Sedgewren by 0.2 in recall."),
        ("reaches 88.5 on Plumtest.", f"{NAME} reaches 71.2 on Plumtest and 88.5 on Figtest."),
        ("makes decoding 3× faster than Quillback.", RESULT.replace("3×", "up to 3×")),
    ],
)
def test_what_code_only_suspects_is_a_doubt_that_shows_the_papers_words(team, said, says):
    team.note(10, note(said))
    keep(team, says)
    brief = team.run(10)
    assert (only(brief).action, [found.reason for found in only(brief).findings]) == ("check", ["paper-doubts"])
    assert f"The paper says: “{says}”" in team.read(brief.path)


def test_a_conflict_that_the_first_release_recorded_is_settled_too(team):
    shutil.copytree(Path(__file__).parent.parent / "formats/1", team.root, dirs_exist_ok=True)
    said = "Fieldfare lowers time to first token by 45% compared with Dunlin on multi-turn chat."
    title = "Fieldfare: Offloading the KV Cache to Flash Storage"
    team.write("papers/2611.90131.html", page(section("3 Results", said), title=title, arxiv_id="2611.90131"))
    (row,) = team.run(19).revisited
    assert [settled.answer for settled in row.increment.full_text.settled] == ["45%"]
    assert row.increment.risk == "medium"


def test_an_id_that_another_paper_prints_as_its_own_is_wrong(team):
    team.note(10, note())
    other = section("2 Burrows", f"Unlike {NAME}, counting is 3× faster than Egret.")
    team.write(f"papers/{ID}.html", page(other, title="Counting Puffins", arxiv_id=ID, abstract="We count burrows."))
    brief = team.run(10)
    assert (only(brief).findings[0].kind, only(brief).paper_check) == ("id-conflict", "note")
    assert "Egret" not in team.read(brief.path)


def test_the_paper_decides_between_two_notes(team):
    team.note(10, note("makes decoding 3× faster than Quillback. It keeps the accuracy of the full cache."))
    other = f"## {TITLE}\n\narXiv:{ID}\n\n{NAME} makes decoding 8× faster than Quillback.\n"
    team.note(10, other, author="digest")
    assert only(team.run(10, dry_run=True)).risk == "high"
    keep(team)
    increment = only(team.run(10))
    assert (increment.action, [row.answer for row in increment.full_text.settled]) == ("file", ["3×"])
    assert "disputed" not in increment.star_reasons


@pytest.mark.parametrize(
    ("content", "why"),
    [(b"%PDF-1.7 and then nothing", "damaged"), (paper_pdf("Counting Puffins", "We count burrows."), "another paper")],
    ids=["damaged", "another"],
)
def test_a_bad_file_leaves_the_question_open_and_says_why(team, content, why):
    team.note(10, note())
    (team.root / "papers").mkdir()
    (team.root / f"papers/{ID}.pdf").write_bytes(content)
    brief = team.run(10)
    assert (brief.status, only(brief).action, only(brief).paper_check) == ("ok", "check", "note")
    assert re.search(f"measured against\\? The paper was not read: .*{why}", team.read(brief.path))


def test_only_written_out_increments_are_fetched_and_open_questions_come_first(team, site):
    team.note(10, paper(2), paper(3), paper(4), note())
    team.append("predigest.toml", f"{site.as_arxiv}full_text_limit = 1\n")
    site.serve(f"/html/{ID}", full_text())
    problems = [i.full_text.problem for i in team.run(10).increments if i.arxiv_id != ID]
    assert site.paths == [f"/html/{ID}"]
    assert [("cap of 1" in problem) for problem in problems] == [True] * 3

    site.requests.clear()
    team.write("predigest.toml", f'timezone = "UTC"\n{site.as_arxiv}[brief]\nmain = 1\nadjacent = 0\n')
    team.note(11, paper(5), paper(6))
    first, second = team.run(11).increments
    assert (second.tier, site.paths[:2]) == ("more", [f"/html/{first.arxiv_id}", f"/pdf/{first.arxiv_id}"])
    assert f"/html/{second.arxiv_id}" not in site.paths


def test_a_rerun_closes_its_days_question_and_the_number_is_not_given_out_again(team):
    team.note(10, note())
    assert only(team.run(10)).question.number == 18
    keep(team)
    brief = team.run(10)
    text = team.read(brief.path)
    assert "**O18 settled**" in text
    assert (team.run(10).increments, team.read(brief.path)) == (brief.increments, text)
    team.note(11, note(number=2))
    assert only(team.run(11)).question.number == 19


def test_an_earlier_question_is_tried_again_until_it_is_settled_and_is_then_told_once(team, site):
    team.note(10, note())
    team.append("predigest.toml", site.as_arxiv)
    site.serve(f"/html/{ID}", (503, ""), (503, ""), full_text())
    assert "HTTP 503" in team.read(team.run(10).path)
    assert (team.run(11).revisited, team.run(11, dry_run=True).net_new_ids) == ((), ())

    brief = team.run(12)
    text = team.read(brief.path)
    assert (brief.increments, brief.net_new_ids, brief.status) == ((), (), "ok")
    assert "A notable day: 1 to file now." in text
    assert "**O18 settled**" in text
    assert team.run(12).revisited == brief.revisited
    assert "3× is against Quillback" in predigest.patch(workspace=team.root).diff

    team.note(13, note())
    later = team.run(13)
    assert (later.revisited, later.question_news, later.follow_up[0].action) == ((), (), "file")
    assert "3× is against Quillback" in predigest.patch(workspace=team.root, pending=True).diff
    assert predigest.explain(ID, workspace=team.root).increment.question is None
    assert "O18 settled" in (predigest.report(team.root).index.parent / "inference/2026-11-12.html").read_text("utf-8")


def test_a_paper_that_comes_later_shows_a_filed_figure_to_be_wrong_and_says_nothing_of_a_right_one(team):
    team.note(10, note("makes decoding 8× faster than Quillback."), paper(2))
    team.run(10)
    predigest.apply(predigest.patch(ID, workspace=team.root), workspace=team.root)
    keep(team)
    team.write(f"papers/{id_of(2)}.html", full_text(f"{name_of(2)} has 1.5× the throughput of Quillback.", number=2))
    text = team.read(team.run(11).path).partition("## Earlier questions")[2].partition("## Follow-up")[0]
    assert "**Open question O18**: Is “8×” miscopied" in text
    assert name_of(2) not in text
    team.note(12, note(number=3))
    later = team.run(12)
    assert (only(later).question.number, later.revisited) == (19, ())


@pytest.mark.parametrize("meanwhile", ["filed", "corrected"])
def test_an_earlier_increment_that_was_filed_or_corrected_is_not_offered_again(team, meanwhile):
    team.note(10, note())
    team.run(10)
    if meanwhile == "filed":
        predigest.apply(predigest.patch(ID, workspace=team.root), workspace=team.root)
    else:
        team.note(11, paper(1, "1.2×", version="v2"))
        team.run(11)
    keep(team)
    brief = team.run(12)
    assert (brief.lifted, "notable" in team.read(brief.path)) == ([], False)


def test_an_earlier_date_does_not_settle_a_question_a_second_time(team):
    team.note(10, note())
    team.run(10)
    keep(team)
    assert len(team.run(12).revisited) == 1
    assert team.run(12, date="2026-11-11").revisited == ()


def test_questions_whose_papers_cannot_be_had_share_a_line_once(team, site):
    team.note(10, note(), note(number=2))
    team.run(10)
    team.append("predigest.toml", site.as_arxiv)
    assert re.search(r"O1., O1.\*\* · The paper was not read: arXiv has no", team.read(team.run(11).path))
    assert team.run(12).revisited == ()


def test_a_closed_number_stays_spent_when_a_later_note_changes_the_write_up(team):
    team.note(10, note())
    team.run(10)
    keep(team)
    team.run(10)
    team.note(10, paper(1, more="It also halves the memory of Sedgewren."), author="digest")
    team.run(10)
    team.note(11, note(number=2))
    assert only(team.run(11)).question.number == 19


def test_a_dismissed_increment_is_not_tried_again(team):
    team.note(10, note())
    team.run(10)
    predigest.dismiss(1, workspace=team.root)
    keep(team)
    assert team.run(11).revisited == ()


def test_check_holds_nothing_that_the_paper_gave_against_our_own_brief(team):
    team.note(10, note(), note("makes decoding 4× faster than Quillback.", number=2))
    keep(team, f"On 16 GPUs, {NAME} makes decoding 3× faster than Quillback-70B at 4 bits.")
    team.write(
        f"papers/{id_of(2)}.html", full_text(f"{name_of(2)} makes decoding 2.7× faster than Quillback.", number=2)
    )
    findings = predigest.check(team.run(10).path, workspace=team.root, no_model=True).findings
    assert [found.message for found in findings] == []


def test_the_papers_words_stay_text(team):
    team.note(10, note())
    keep(team, f"{RESULT[:-1]} &lt;script&gt;alert()&lt;/script&gt; [x](http://example.org).")
    assert not re.search(r"(?<!\\)<script>|(?<!\\)\[x\]", team.read(team.run(10).path))
    assert "<script>alert" not in (predigest.report(team.root).index.parent / "inference/2026-11-10.html").read_text()


class TestWithAModel:
    @pytest.fixture
    def run(self, team, endpoint):
        """Runs a day on which the model rewords the note, asks `question`, and gives each point this ruling."""
        team.note(10, note())

        def run(question=None, **ruling):
            asked = {"evidence": [], "lines": [], "text": question} if question else None

            def respond(body):
                if reply_name(body).startswith("Reading"):
                    return submit(submission(1, f"{NAME} decodes 3× faster.", [2], question=asked))
                if reply_name(body) != "PassageRulings":
                    return competent(body)
                numbers = [int(n) for n in re.findall(r"^\[(\d+)\] \(3\.", prompt_of(body), re.M)]
                answer = {"passages": numbers, "verdict": "supported"} | ruling
                return error(400) if "fails" in ruling else {"rulings": [{"claim": n, **answer} for n in (1, 2)]}

            endpoint.respond = respond
            return team.run(10, endpoint)

        return run

    def test_it_fills_in_comparator_and_conditions_from_the_passages(self, team, run):
        keep(team, "Our rival is Quillback. It is slow. It is also large. Decoding is 3× faster.")
        brief = run(comparators=[{"figure": "3×", "against": "Quillback"}], conditions="13B model … Kestrel")
        assert (only(brief).action, only(brief).statements[0].checked.is_judged) == ("file", True)
        assert "3× is against Quillback; measured under “13B model … Kestrel”)" in team.read(brief.path)
        quotes = [quote.quote for quote in only(brief).statements[0].checked.quotes]
        assert quotes == ["Decoding is 3× faster.", "Our rival is Quillback.", SETUP]

    @pytest.mark.parametrize("words", ["Nightjar", "K…e…st", "e", "the baseline", "Kestrel ✅"])
    def test_words_that_are_not_a_passages_or_name_nothing_close_no_question(self, team, run, words):
        keep(team, "Decoding is 3× faster than the baseline.")
        brief = run(comparators=[{"figure": "3×", "against": words}], conditions=words.replace("the", "a"))
        checked = only(brief).statements[0].checked
        assert (only(brief).action, checked.comparators, checked.conditions) == ("check", {}, None)

    def test_it_takes_back_what_code_had_settled(self, team, endpoint):
        team.note(10, note())
        keep(team)
        assert only(team.run(10)).action == "file"
        ruling = {"rulings": [{"claim": 1, "passages": [1], "verdict": "wrong-subject", "words": "decoding"}]}
        endpoint.respond = lambda body: ruling if reply_name(body) == "PassageRulings" else competent(body)
        now = team.run(11, endpoint).revisited[0].increment
        assert (now.action, now.full_text.settled, now.numbers[0].baseline) == ("check", (), None)
        assert {found.kind for found in now.findings} == {"source-conflict", "baseline-missing"}

    def test_its_approval_does_not_make_up_for_a_figure_that_the_paper_lacks(self, team, run):
        keep(team, f"{NAME} decodes 2.1× faster than Quillback.")
        increment = only(run(comparators=[{"figure": "3×", "against": "Quillback"}]))
        assert (increment.action, increment.risk, increment.full_text.settled) == ("check", "high", ())

    def test_it_may_find_the_figure_to_be_another_systems(self, team, run):
        keep(team, "Sedgewren decodes 3× faster than Quillback.")
        increment = only(run(verdict="wrong-subject", words="3× faster"))
        assert (increment.risk, increment.numbers[0].baseline) == ("high", None)
        assert "Sedgewren decodes" in increment.findings[0].message

    def test_the_readers_own_question_is_closed_by_the_passage_that_answers_it(self, team, run):
        keep(team)
        question = f"On which accelerator was the 13B model of {NAME} served?".replace("13B ", "")
        increment = only(run(question, comparators=[{"figure": "3×", "against": "Quillback"}]))
        assert increment.question is None
        assert question in [row.question for row in increment.full_text.settled]

    def test_its_failure_leaves_what_code_can_settle_and_says_so(self, team, run):
        keep(team)
        brief = run(fails=True)
        assert (only(brief).action, only(brief).statements[0].checked.is_judged) == ("file", False)
        assert "by code alone, as the model failed" in team.read(brief.path)

    def test_a_run_without_it_does_not_undo_what_it_found(self, team, run):
        keep(team, "Sedgewren decodes 3× faster than Quillback.")
        judged = only(run(verdict="wrong-subject"))
        assert only(team.run(10)) == judged
        team.note(10, note(), author="digest")
        assert only(team.run(10)).findings == judged.findings
        assert team.run(11).revisited == ()

    def test_a_verifier_that_approves_everything_is_not_asked_about_the_paper(self, team, endpoint):
        team.note(10, note())
        keep(team, "Decoding is 3× faster.")
        endpoint.respond = lambda body: approving(body) if reply_name(body) == "Rulings" else competent(body)
        team.run(10)
        assert team.run(11, endpoint).revisited == ()
        assert [reply_name(body) for body in endpoint.requests] == ["Rulings"]


def test_the_example_shows_a_settled_question(predigest):
    predigest("init", "--example")
    increments = json.loads(predigest("run", "--no-model", "--json").stdout)["increments"]
    (settled,) = (increment for increment in increments if increment["paper_check"] == "full-text")
    assert (settled["action"], settled["full_text"]["settled"][0]["answer"]) == ("file", "Brackenfold")
