"""What the brief holds, and how it reads."""

import json
import re

import pytest
from markdown_it import MarkdownIt

from predigest.dismissing import dismiss
from predigest.workspace.files.layout import open_workspace
from tests.team import id_of, name_of, paper, stray

DOCUMENT = "organized/knowledge/inference.md"


def test_increments_beyond_the_caps_get_a_line_and_json_holds_them_all(team):
    team.note(10, *map(paper, range(40)))
    brief = team.run(10)
    assert [i.tier for i in brief.increments] == ["main"] * 6 + ["adjacent"] * 5 + ["more"] * 29
    assert [i.number for i in brief.increments] == list(range(1, 41))
    assert len(re.findall(r"^- \*\*#\d+", team.read(brief.path), re.M)) == 20


def test_a_bare_title_and_an_old_paper_from_a_tracker_are_never_main(team):
    team.note(10, *(paper(number).replace("2611.", "2501.") for number in range(15)))
    team.write(
        "inbox/list/2026-11-10.json", json.dumps([{"id": id_of(99), "title": "KV Cache Compression for Decode"}])
    )
    tiers = {increment.arxiv_id: increment.tier for increment in team.run(10).increments}
    assert "main" not in tiers.values()
    assert tiers[id_of(99)] == "more"


def test_every_item_and_file_is_accounted_for(team):
    team.note(10, paper(1), stray(2), "## Quillback\n\narXiv:2605.90417\n\nA 4-bit KV cache.\n")
    team.write("inbox/radar/2026-11-10-empty.json", "[]")
    team.write("inbox/radar/2026-11-10-slides.pptx", "PK")
    brief = team.run(10)
    assert [source.status for source in brief.sources] == ["nothing", "used", "unsupported"]
    assert brief.sources[1].outcomes == {"increment": 1, "not-judged": 1, "known": 1}
    assert brief.status == "ok"


def test_a_malformed_file_is_named_with_its_cause_once_and_the_rest_is_read(team):
    team.note(10, paper(1))
    team.write("inbox/radar/2026-11-10-broken.json", '[{"title": ')
    brief = team.run(10)
    assert (brief.status, brief.net_new_ids) == ("partial", (id_of(1),))
    assert re.search(r"⚠️ Not read: `inbox/radar/2026-11-10-broken.json` \(.*JSON", team.read(brief.path))
    assert team.run(11).status == "quiet"


def test_a_quiet_day_is_short_and_unlike_an_empty_or_a_failed_one(team):
    empty = team.read(team.run(9).path)
    team.note(10, stray(1).replace("each June", "each June, and our attention never wanders from a burrow"))
    quiet = team.read(team.run(10).path)
    assert "no new notes arrived" in empty
    assert "nothing new on this topic" in quiet
    assert len(quiet.splitlines()) < 30


def test_a_crowded_folder_gets_one_line_of_sources(team):
    for number in range(30):
        team.write(f"inbox/cards/2026-11-10-{number}.md", stray(number))
    assert "- `inbox/cards/`: 30 items in 30 files (30 not judged)" in team.read(team.run(10).path)


def test_a_gain_with_no_comparator_is_to_be_checked_first(team):
    team.note(10, paper(1).replace("the decode throughput of Quillback", "speedup"))
    brief = team.run(10)
    (increment,) = brief.increments
    assert (increment.risk, increment.action) == ("medium", "check")
    assert brief.contradictions[0].finding.kind == "baseline-missing"
    assert "check the comparator first" in team.read(brief.path)


def test_two_sources_that_disagree_are_quoted_side_by_side(team):
    team.note(10, paper(1, "1.5×"))
    team.note(10, paper(1, "5.1×"), author="digest")
    brief = team.run(10)
    (row,) = brief.contradictions
    assert (row.finding.kind, row.risk, len(row.finding.quotes)) == ("source-conflict", "high", 2)


def test_include_and_exclude_terms_overrule_similarity(team):
    team.append("predigest.toml", '[topics.inference]\ninclude = ["puffin"]\nexclude = ["pooling"]\n')
    team.note(10, paper(1), stray(2))
    assert team.run(10).net_new_ids == (id_of(2),)


def test_an_increment_is_followed_until_it_has_been_shown_as_anchored(team):
    team.note(10, paper(1))
    team.run(10)
    team.write("paper_cards/7-2611-90001.md", f"# {name_of(1)}\n\n- arXiv: {id_of(1)}\n- Filed: 2026-11-12\n")
    (pending,) = team.run(13).follow_up
    assert (pending.days, pending.card, pending.anchored) == (3, "paper_cards/7-2611-90001.md", False)
    team.write(DOCUMENT, team.read(DOCUMENT).replace("- Sedgewren", f"- arXiv:{id_of(1)}\n- Sedgewren"))
    assert [(row.anchored, row.section) for row in team.run(14).follow_up] == [(True, "§1")]
    assert team.run(15).follow_up == ()


def test_following_ends_after_two_weeks(team):
    team.note(1, paper(1))
    team.run(1)
    assert (len(team.run(15).follow_up), len(team.run(16).follow_up)) == (1, 0)


def test_open_questions_come_up_again_when_a_note_bears_on_them(team):
    team.note(10, paper(1).replace("the decode throughput of Quillback", "speedup"), paper(2))
    team.run(10)
    team.note(11, paper(1), "## Quillback: a 4-bit cache\n\narXiv:2605.90417\n\nIt holds up at long contexts.\n")
    brief = team.run(11)
    assert [news.question.number for news in brief.question_news] == [17, 18]
    assert (brief.previous.continued, brief.previous.silent) == ((name_of(1),), (name_of(2),))


def test_the_brief_follows_the_language_setting(team):
    team.append("predigest.toml", 'language = "zh"\n')
    team.note(10, paper(1))
    assert "今日有显著新增：1 条可直接归档。" in team.read(team.run(10).path)


def test_quotes_are_the_notes_own_characters_on_their_own_line(team):
    sentence = "🚀 芦莺把 **KV cache** 压缩到 3 bit，decode throughput 是 Quillback 的 1.4 倍。"
    path = team.note(10, f"## 芦莺：KV cache compression\n\n背景从略，只记结论。\n\n{sentence}\n")
    evidence = team.run(10).increments[0].evidence[0]
    assert evidence.quote in team.read(path).splitlines()[evidence.line - 1]
    assert evidence.quote.endswith("**KV cache** 压缩到 3 bit，decode throughput 是 Quillback 的 1.4 倍。")


def test_markup_in_a_note_or_its_name_does_nothing_in_the_brief(team):
    record = {"title": "Fenrow | <script>x</script> KV cache compression", "url": "javascript:alert(1)"}
    record["abstract"] = "We propose {{ 7 * 7 }} KV cache compression <object data=x> for decode throughput."
    team.write("inbox/a`<img src=x>/2026-11-10.json", json.dumps([record]))
    html = MarkdownIt("commonmark").enable("table").render(team.read(team.run(10).path))
    assert "{{ 7 * 7 }}" in html
    assert not re.search("<script|<img|<object|javascript:", html)


def test_a_rerun_no_longer_asks_to_file_what_was_filed_or_dismissed(team):
    team.note(10, paper(1), paper(2))
    team.run(10)
    team.write(DOCUMENT, team.read(DOCUMENT).replace("- Sedgewren", f"- arXiv:{id_of(1)}\n- Sedgewren"))
    dismiss(open_workspace(team.root), [id_of(2)])
    text = team.read(team.run(10).path)
    assert "file now" not in text and "| filed |" in text and "| dismissed |" in text
    assert "Nothing is left to file: 2 filed or dismissed already." in text


def test_a_one_line_note_with_a_figure_is_a_claim_and_a_title_is_never_a_point(team):
    line = "Fenrow makes the KV cache 40% smaller than Quillback."
    lead = "Corbel brings KV cache compression to decode."
    team.write("inbox/a/2026-11-10.txt", line)
    team.write("inbox/b/2026-11-10.txt", f"{lead} It has 2× the decode throughput of Quillback.")
    told = {statement.text for increment in team.run(10).increments for statement in increment.statements}
    assert line in told and lead not in told and len(told) == 2


@pytest.mark.parametrize(
    ("credit", "sources"),
    [("(via lin's digest)", 1), ("（转自 lin 早报）", 1), ("\n\nSource: lin", 1), ("(via Berlin's meetup)", 2)],
)
def test_a_note_that_credits_the_author_of_another_is_no_second_source(team, credit, sources):
    team.note(10, paper(1), author="lin")
    team.note(10, f"## {name_of(1)}\n\narXiv:{id_of(1)}\n\nA neat trick that shrinks memory {credit}\n", author="mo")
    assert team.run(10).increments[0].independent_sources == sources


def test_the_takeaway_of_an_update_names_the_new_version(team):
    team.note(10, paper(1, version="v1"))
    team.run(10)
    team.note(11, paper(1, version="v2"))
    assert "of Quillback.” (version v2) |" in team.read(team.run(11).path)


def test_a_result_is_quoted_before_a_guess(team):
    guess = "We expect pooling to cut the KV cache by 90% on later models."
    team.note(10, f"## Fenrow: KV Cache Pooling\n\n{guess} Its KV cache takes 12 GB, against 20 GB for Quillback.\n")
    assert team.run(10).increments[0].claim == "Its KV cache takes 12 GB, against 20 GB for Quillback."


def test_news_that_names_a_system_of_the_document_is_on_topic_in_any_words(team):
    told = "Operators saw crashes on Tuesday, and the maintainers advise a downgrade."
    team.note(10, f"## Quillback hangs after an hour\n\n{told}\n\n", f"## Tealby hangs after an hour\n\n{told}\n")
    assert [increment.title for increment in team.run(10).increments] == ["Quillback hangs after an hour"]


def test_what_earlier_work_reached_is_not_given_as_the_result(team):
    team.note(10, paper(1, more="Prior systems make the KV cache 35% smaller than FP16."))
    results = [s.text for s in team.run(10).increments[0].statements if s.aspect in ("claim", "result")]
    assert results and not any("35%" in text for text in results)


def test_a_nod_in_a_chat_is_never_the_claim(team):
    news = "Fenrow makes the KV cache 40% smaller than Quillback"
    team.write("inbox/a/2026-11-10.txt", f"[09:12] ann: {news} https://example.org/fenrow\n[09:13] bo: nice\n")
    (increment,) = team.run(10).increments
    assert (increment.claim, increment.url) == (news, "https://example.org/fenrow")
