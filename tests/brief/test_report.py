import json
import re

import pytest

from predigest.brief.showing.report import write_report
from predigest.brief.showing.source_panel import Excerpts
from predigest.history.store import Store
from predigest.models.errors import PredigestError
from predigest.models.findings import Evidence
from predigest.models.records import RunRecord
from predigest.workspace.files.layout import open_workspace
from tests.team import DOCUMENT, competent, name_of, paper

PAGE = ".predigest/report/inference/2026-11-10.html"


def report(team, out=None):
    return write_report(open_workspace(team.root), out)


def excerpts(team, path, *quotes, line=1):
    evidence = [Evidence(path=path, line=line, quote=quote) for quote in quotes]
    return Excerpts(open_workspace(team.root)).of(evidence)


def shown(excerpt):
    return [(n, "".join(f"[{p.text}]" if p.is_evidence else p.text for p in parts)) for n, parts in excerpt.lines]


@pytest.fixture
def day(team):
    team.note(10, paper(1))
    team.run(10)
    return team


def test_the_command_writes_an_ignored_folder_in_the_state(day, predigest):
    done = predigest("report")
    assert done.stdout == f"{day.root / '.predigest/report/index.html'}\n"
    assert day.read(".predigest/report/.gitignore") == "*\n"
    assert name_of(1) in day.read(PAGE)


def test_another_folder_gets_only_pages(day, predigest):
    assert json.loads(predigest("report", "--out", "site", "--json").stdout)["briefs"] == 1
    assert sorted(path.name for path in (day.root / "site").rglob("*")) == [
        "2026-11-10.html",
        "index.html",
        "inference",
    ]


def test_only_our_own_pages_are_replaced(day):
    day.write("site/index.html", "<h1>Ours</h1>")
    with pytest.raises(PredigestError, match=r"index\.html is not a page that predigest wrote"):
        report(day, day.root / "site")
    assert [path.name for path in (day.root / "site").iterdir()] == ["index.html"]
    report(day)
    day.run(11)
    report(day)
    assert "2026-11-11.html" in day.read(PAGE)


def test_without_a_brief_it_says_so(team):
    with pytest.raises(PredigestError, match="no brief yet"):
        report(team)


def test_a_damaged_record_is_left_out_and_named(day, predigest):
    day.write(".predigest/runs/inference/2026-11-11.json", "{")
    done = predigest("report")
    assert done.returncode == 3
    assert "2026-11-11.json is damaged" in done.stderr
    assert "2026-11-11" not in day.read(PAGE) + day.read(".predigest/report/index.html")


def test_each_topic_is_listed_in_its_own_language(day):
    day.write("organized/knowledge/推理 #2.md", "# 推理\n\n## 缓存压缩\n\n把缓存量化到四比特，可以提高解码吞吐。\n")
    day.run(10)
    day.write("organized/knowledge/later.md", DOCUMENT)
    index = report(day).index.read_text(encoding="utf-8")
    assert all(words in index for words in ("Where the topic moves", "主题动向", "No brief yet"))
    assert 'href="%E6%8E%A8%E7%90%86%20%232/2026-11-10.html"' in index


def test_withheld_wording_is_not_shown(team, endpoint):
    endpoint.respond = lambda body: json.loads(json.dumps(competent(body)).replace("attains 1.5", "attains 7.7"))
    team.note(10, paper(1))
    assert team.run(10, endpoint).withheld
    report(team)
    assert "number-unsupported" in team.read(PAGE)
    assert not re.search(r"7\.7", team.read(PAGE))


def test_the_rarer_parts_of_a_brief_are_shown(day):
    store = Store(open_workspace(day.root), "inference")
    record = store.choose(None).model_dump(mode="json")
    entry = {"path": "organized/knowledge/inference.md", "line": 6, "quote": "Sedgewren evicts"}
    record["brief"]["increments"][0] |= {
        "relation": {"text": "A third route.", "lines": [entry]},
        "other_ids": ["DOI:10.0000/invented"],
        "new_section": "Pooling",
    }
    record["brief"] |= {
        "notices": ["The budget ran out."],
        "queue": [entry | {"heading": "Later", "title": "Read the appendix"}],
        "sources": [{"path": "inbox/a.json", "status": "failed", "reason": "not valid JSON"}],
    }
    store.save(RunRecord.model_validate(record))
    report(day)
    told = ("A third route.", "<mark>Sedgewren evicts</mark>", "DOI:10.0000/invented", "“Pooling”", "budget ran out")
    assert [text for text in (*told, "Read the appendix", "not valid JSON") if text not in day.read(PAGE)] == []


def test_close_quotes_share_an_excerpt_with_todays_line_numbers(team):
    team.write("inbox/a.md", "Added later.\n\nFirst. It takes\n3 s. Last.\n")
    (excerpt,) = excerpts(team, "inbox/a.md", "Last.", "It takes\n3 s.")
    assert shown(excerpt) == [(1, "Added later."), (3, "First. [It takes]"), (4, "[3 s.] [Last.]")]
    assert (excerpt.line, excerpt.state) == (3, "found")


def test_a_repeated_quote_is_taken_at_its_own_line(team):
    team.write("inbox/a.md", "It is fast.\n" * 200)
    assert excerpts(team, "inbox/a.md", "It is fast.", line=150)[0].line == 150


def test_a_long_line_is_cut_around_the_quote(team):
    team.write("inbox/a.md", "word " * 9000 + "It is fast." + " word" * 9000)
    ((_, text),) = shown(excerpts(team, "inbox/a.md", "It is fast.")[0])
    assert re.fullmatch(r"…(word ){40,60}\[It is fast\.\]( word){40,60}…", text)


def test_json_is_shown_decoded(team):
    team.write("inbox/a.jsonl", "{}\n" + json.dumps({"abstract": 'We try "更快".\nIt is 2× faster. Done.'}))
    (excerpt,) = excerpts(team, "inbox/a.jsonl", "It is 2× faster.", line=2)
    assert shown(excerpt) == [(2, 'We try "更快".'), (None, "[It is 2× faster.] Done.")]


def test_a_quote_that_its_file_lost_is_shown_as_recorded(team):
    team.write("inbox/a.md", "Rewritten.\n")
    for path, state in ("inbox/a.md", "changed"), ("inbox/b.md", "gone"):
        (excerpt,) = excerpts(team, path, "It is fast.", line=7)
        assert (excerpt.state, shown(excerpt)) == (state, [(7, "[It is fast.]")])


def test_a_record_opens_no_file_outside_the_workspace(team):
    team.write("private.md", "It is fast. And private.\n")
    team.root /= "inner"
    team.write("organized/knowledge/inference.md", DOCUMENT)
    assert excerpts(team, "../private.md", "It is fast.")[0].state == "gone"


def test_a_source_shows_no_terminal_codes(team):
    quote = "It takes \x1b[01;32m\x1b[K3 s\x1b[m."
    team.write("inbox/a.md", f"\x1b[1mFirst.\x1b[0m {quote}\n")
    assert shown(excerpts(team, "inbox/a.md", quote)[0]) == [(1, "First. [It takes 3 s.]")]


def test_only_writing_with_no_blanks_gets_more_room_between_its_lines(day):
    report(day)
    assert re.findall(r":lang\((\w+)\) \{ line-height", day.read(PAGE)) == ["zh"]
