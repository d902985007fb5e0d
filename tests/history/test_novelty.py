"""New, update, pending or known."""

import pytest

from predigest.filing.patch import make_patch
from predigest.workspace.files.layout import open_workspace
from tests.team import id_of, name_of, paper

QUILLBACK = "## Quillback: A 4-bit KV Cache\n\narXiv:2605.90417\n\n{}\n"


def test_a_paper_in_the_document_is_carried_with_its_section(team):
    team.note(10, QUILLBACK.format("It quantizes the KV cache and reaches 2.1x the decode throughput of FP16."))
    brief = team.run(10)
    assert (brief.status, brief.carried_ids, brief.carried[0].section) == ("quiet", ("2605.90417",), "§1")


def test_a_paper_that_the_document_names_without_its_id_is_known_and_the_id_is_offered(team):
    team.note(10, "## Sedgewren: Evicting KV Cache Tokens\n\narXiv:2607.90058\n\nIt evicts KV cache tokens.\n")
    brief = team.run(10)
    assert (brief.net_new_ids, brief.carried[0].id_offered) == ((), True)


def test_another_paper_with_a_known_name_is_new(team):
    team.note(10, paper(1).replace(name_of(1), "Pipitree"))
    assert team.run(10).net_new_ids == (id_of(1),)


def test_a_parent_projects_name_does_not_make_its_news_known(team):
    team.note(10, "## Ospreyline: KV cache quantization arrives\n\nThe engine now quantizes its paged KV cache.\n")
    assert [increment.novelty for increment in team.run(10).increments] == ["new"]


@pytest.mark.parametrize(
    "repeat", [paper(1, "1.50×", more="Worth a look."), paper(1, version="v1", more="Seen again.")]
)
def test_a_repeat_on_a_later_day_is_pending(team, repeat):
    team.note(10, paper(1))
    team.run(10)
    team.note(20, repeat)
    brief = team.run(20)
    assert (brief.increments, brief.carried[0].novelty) == ((), "pending")


@pytest.mark.parametrize(
    ("news", "kind", "now"),
    [
        (paper(1, version="v2"), "version", "v2"),
        (paper(1, "1.9×"), "figure", "1.9×"),
        (paper(1, more="It was accepted at MLSys 2027."), "venue", "MLSys"),
        (paper(1, more="该论文已被 OSDI 接收。"), "venue", "OSDI"),
        (paper(1, more="The kernel was merged into Ospreyline."), "adoption", "merged into"),
    ],
)
def test_news_of_a_reported_paper_is_one_update_that_says_what_changed(team, news, kind, now):
    team.note(10, paper(1, version="v1"))
    (first,) = team.run(10).increments
    team.note(11, news)
    brief = team.run(11)
    (update,) = brief.increments
    assert (update.novelty, brief.net_new_ids, update.first_reported.day) == ("update", (), 10)
    assert [(change.kind, change.now) for change in update.changes] == [(kind, now)]
    assert update.id != first.id
    team.note(12, news + "A colleague saw it too.\n")
    assert team.run(12).increments == ()


def test_a_denied_event_is_no_update(team):
    team.note(10, QUILLBACK.format("Its KV cache kernel has not been merged into Ospreyline."))
    assert team.run(10).increments == ()


def test_a_new_version_of_a_filed_paper_goes_to_its_own_section(team):
    team.note(
        10, "## Pipitree: Drafting Trees\n\narXiv:2602.90145v3\n\nIt now compresses the KV cache of its drafts.\n"
    )
    (update,) = team.run(10).increments
    assert (update.changes[0].before, update.sections[0].ref, update.known_at.line) == ("v1", "§2", 10)


def test_one_paper_in_three_formats_is_one_increment_and_copies_are_one_source(team):
    abstract = "We propose Fenrow, which compresses the KV cache by pooling its tokens."
    team.write(
        "inbox/a/2026-11-10-a.md", f"# Fenrow: Pooled KV Cache\n\nhttps://arxiv.org/pdf/2611.90500v1\n\n{abstract}"
    )
    team.write("inbox/b/2026-11-10-b.jsonl", f'{{"id": "2611.90500", "title": "Fenrow", "summary": "{abstract}"}}')
    team.write("inbox/c/2026-11-10-c.json", '[{"title": "Fenrow: Pooled KV Cache"}]')
    (increment,) = team.run(10).increments
    assert len(increment.sightings) == 3
    assert "corroborated" not in increment.star_reasons


def test_a_note_that_cites_another_is_its_echo(team):
    origin = team.note(10, paper(1))
    echo = team.note(
        10, f"## {name_of(1)}\n\n- 来源：{origin}\n- arXiv：{id_of(1)}\n- 要点：把 KV cache 池化。\n", author="zh"
    )
    brief = team.run(10)
    assert {s.path: s.repeats for s in brief.increments[0].sightings} == {origin: None, echo: origin}
    assert f"`{origin}` → `{echo}`" in team.read(brief.path)


def test_an_id_from_the_future_is_flagged_and_never_net_new(team):
    team.note(10, paper(1).replace(id_of(1), "2709.90001"))
    brief = team.run(10)
    assert (brief.net_new_ids, brief.increments[0].arxiv_id) == ((), None)
    assert "id-invalid" in [finding.kind for finding in brief.increments[0].findings]


def test_a_bare_title_gets_its_write_up_when_the_text_arrives(team):
    team.write("inbox/list/2026-11-10.jsonl", f'{{"id": "{id_of(1)}", "title": "KV Cache Compression by Pooling"}}')
    (bare,) = team.run(10).increments
    team.note(11, paper(1).replace("1.5×", "nearly"))
    brief = team.run(11)
    assert [(i.id, i.tier) for i in brief.increments] == [(bare.id, "main")] and brief.net_new_ids == ()


def test_an_older_version_or_an_earlier_day_brings_no_news(team):
    team.note(10, paper(1, "2.5×", version="v2"))
    team.run(10)
    team.note(5, paper(1, "1.2×"))
    team.note(11, paper(1, "1.5×", version="v1"))
    assert team.run(11, date="2026-11-05").increments == team.run(11).increments == ()


def test_a_figure_that_differs_from_an_earlier_days_note_is_a_conflict_and_neither_is_filed(team):
    team.note(10, paper(1, "1.5×"))
    team.run(10)
    team.note(11, paper(1, "5.1×"), author="digest")
    (update,) = team.run(11).increments
    assert ([finding.kind for finding in update.findings], update.action) == (["source-conflict"], "check")
    assert make_patch(open_workspace(team.root), pending=True).increments == ()


def test_a_quote_that_its_note_has_since_corrected_is_not_filed(team):
    team.note(10, paper(1, "5.1×"))
    team.run(10)
    assert len(make_patch(open_workspace(team.root)).increments) == 1
    team.note(10, paper(1, "1.5×"))
    assert make_patch(open_workspace(team.root)).increments == ()


@pytest.mark.parametrize("title", ["Ospreyline {} shrinks the KV cache", "Ospreyline's KV cache release notes"])
def test_one_release_does_not_hide_the_next(team, title):
    for day, version in (10, "v1.2.10"), (11, "v1.21.0"):
        team.note(day, f"## {title.format(version)}\n\nOspreyline {version} changes its KV cache compression.\n")
        assert len(team.run(day).increments) == 1


def test_a_title_that_is_only_a_phrase_of_an_entry_is_not_known(team):
    team.note(10, f"## Speculative Decoding\n\narXiv:{id_of(1)}\n\nWe survey speculative decoding with draft trees.\n")
    assert team.run(10).net_new_ids == (id_of(1),)


def test_notes_with_one_doi_are_one_paper(team):
    for author, title in ("a", "Pooling the KV Cache"), ("b", "KV Cache Compression, Revisited"):
        text = f"# {title}\n\nDOI: 10.5555/pool.1\n\nWe pool the tokens of the KV cache for decode throughput.\n"
        team.write(f"inbox/{author}/2026-11-10.md", text)
    assert [len(increment.sightings) for increment in team.run(10).increments] == [2]


RELEASE = "## {}\n\nThe engine now quantizes its paged KV cache, for 1.4× the decode throughput of FP16.\n"
POST = "## {}\n\nSource: {}\n\nPooling the KV cache gives 1.4× the decode throughput of Quillback.\n"


@pytest.mark.parametrize(
    ("first", "again"),
    [
        (RELEASE.format("Ospreyline 2.1 is out"), RELEASE.format("Ospreyline v2.1.0 正式发布")),
        (
            POST.format("Pooling the KV cache in production", "https://example.org/blog/pooling"),
            POST.format("Notes on cache pooling", "https://www.example.org/blog/pooling/?utm_source=feed"),
        ),
    ],
    ids=["one release", "one page"],
)
def test_news_under_another_title_is_one_increment_and_is_not_reported_again(team, first, again):
    team.note(10, first)
    team.note(10, again, author="lin")
    assert len(team.run(10).increments) == 1
    team.note(11, again.replace("FP16.", "FP16. Nice."), author="mo")
    assert team.run(11).increments == ()


@pytest.mark.parametrize(
    ("first", "other"),
    [
        (RELEASE.format("Ospreyline 2.1 is out"), RELEASE.format("Ospreyline 2.1 leaks KV cache pages")),
        (RELEASE.format("Ospreyline 2.1 is out"), RELEASE.format("Ospreyline 2.2 is out")),
        (
            POST.format("Pooling the KV cache", "https://github.com/osprey/ospreyline"),
            POST.format("Sharing the KV cache", "https://github.com/osprey/ospreyline"),
        ),
    ],
    ids=["a fault of the release", "the next release", "a project's home"],
)
def test_other_news_of_one_project_is_new(team, first, other):
    team.note(10, first)
    team.run(10)
    team.note(11, other)
    assert [increment.novelty for increment in team.run(11).increments] == ["new"]


@pytest.mark.parametrize(("score", "changes"), [("71.3", []), ("69.8", ["69.8"])])
def test_a_corrected_score_with_no_unit_is_an_update(team, score, changes):
    team.note(10, paper(1, more="Its F1 on LongQuiz is 71.3."))
    team.run(10)
    team.note(11, paper(1, more=f"Correction: its F1 on LongQuiz is {score}."))
    assert [change.now for increment in team.run(11).increments for change in increment.changes] == changes


@pytest.mark.parametrize(
    ("later", "changes"), [("It uses 84 MB of memory.", ["84 MB"]), ("It uses 48 MB of memory on an A100 80GB.", [])]
)
def test_a_size_is_a_figure_unless_it_is_a_devices(team, later, changes):
    team.note(10, paper(1, more="It uses 48 MB of memory."))
    team.run(10)
    team.note(11, paper(1, more=later))
    assert [change.now for increment in team.run(11).increments for change in increment.changes] == changes


def test_a_paper_keeps_its_name_and_its_one_row_under_a_later_notes_heading(team):
    team.note(10, paper(1))
    (first,) = team.run(10).increments
    team.note(11, f"## Correction on {name_of(1)}\n\narXiv:{id_of(1)}\n\nIts decode throughput is 1.2× Quillback's.\n")
    (update,) = team.run(11).increments
    assert (update.title, update.name) == (first.title, name_of(1))
    assert team.read(team.run(12).path).count(f"| {name_of(1)} (") == 1


CHUNKS = "## 面向长文档的自适应分块策略\n\narXiv:{}\n\n按查询选择 KV cache 的分块粒度，decode 吞吐比 FP16 高 21%。\n"
PROOFS = "## 基于证据一致性的幻觉检测\n\narXiv:{}\n\n用 KV cache 校验引用，decode 延迟比 FP16 低 9%。\n"


@pytest.mark.parametrize("day", [10, 11])
@pytest.mark.parametrize("other", [PROOFS.format(id_of(1)), CHUNKS.format(id_of(2))], ids=["one id", "two ids"])
def test_ids_and_plain_titles_are_held_against_each_other_across_days(team, day, other):
    team.note(10, CHUNKS.format(id_of(1)))
    if day > 10:
        team.run(10)
    team.note(day, other, author="lin")
    brief = team.run(day)
    assert "id-conflict" in {row.finding.kind for row in brief.contradictions}
    assert "file" not in {increment.action for increment in brief.increments}


@pytest.mark.parametrize(("status", "kind"), [("Accepted to MLSys 2027", "venue"), ("Withdrawn", "withdrawal")])
def test_a_papers_fate_in_a_status_line_is_an_update(team, status, kind):
    team.note(10, paper(1))
    team.run(10)
    team.note(11, f"{paper(1)}Status: {status}\n")
    (update,) = team.run(11).increments
    assert [change.kind for change in update.changes] == [kind]
    assert bool(make_patch(open_workspace(team.root), pending=True).increments) == (kind == "venue")


@pytest.mark.parametrize(
    "repeat",
    [
        f'- "{name_of(1)}: KV Cache Compression by Pooling" pools the tokens of the KV cache.\n',
        f"## {name_of(1)} 读后感\n\n它压缩 KV cache，decode 吞吐是 Quillback 的 1.5×。\n",
    ],
    ids=["its title in quotes", "notes on it"],
)
def test_a_repeat_with_no_id_is_not_new(team, repeat):
    team.note(10, paper(1))
    team.run(10)
    team.note(11, repeat)
    brief = team.run(11)
    assert (brief.increments, len(brief.carried)) == ((), 1)


def test_another_version_without_its_v_is_no_new_figure(team):
    team.note(10, RELEASE.format("Ospreyline v2.1 released").replace("FP16", "v2.0"))
    team.run(10)
    team.note(11, RELEASE.format("Ospreyline 2.1 released").replace("FP16", "2.0"))
    assert team.run(11).increments == ()


def test_a_paper_takes_the_name_that_its_abstract_gives_it(team):
    team.note(10, f"## Pooling the KV cache\n\narXiv:{id_of(1)}\n\nWe propose FenPool, which pools KV cache tokens.\n")
    assert team.run(10).increments[0].name == "FenPool"


def test_news_whose_title_is_edited_is_not_new_again(team):
    team.note(10, RELEASE.format("Ospreyline shrinks its KV cache"))
    assert len(team.run(10).increments) == 1
    team.note(10, RELEASE.format("A smaller KV cache for a serving engine"))
    again = team.run(11)
    assert (again.increments, len(again.carried)) == ((), 1)


@pytest.mark.parametrize(
    ("first", "later"),
    [
        (["Ospreyline shrinks its KV cache"], ["Ospreyline shrinks its KV cache", "Wrenfold trims the KV cache too"]),
        (["Ospreyline 2.1 is out"], ["Ospreyline 2.2 is out"]),
    ],
    ids=["added to the file", "written over it"],
)
def test_other_news_in_the_same_words_and_the_same_file_is_new(team, first, later):
    team.note(10, *map(RELEASE.format, first))
    team.run(10)
    team.note(10, *map(RELEASE.format, later))
    assert [(i.title, i.novelty) for i in team.run(11).increments] == [(later[-1], "new")]
