"""Items out of JSON and JSON Lines. Every paper here is invented."""

import json

import pytest

from predigest.models.notes import Passage
from predigest.workspace.notes.quotes import sentences_of, title_sentence
from predigest.workspace.notes.records import raw_item
from predigest.workspace.notes.sources import items_in

PAPERS = [("Kestrel: Paged Drafts", "2603.01230"), ("Heron: 共享缓存", "2603.05678")]
TEXT = "It cuts latency by 31%."


def each(shape):
    return [shape(title, id) for title, id in PAPERS]


def flat(title, id):
    return {"id": id, "title": title, "authors": [{"name": "Ada Lark"}], "abstract": TEXT}


SHAPES = {
    "list": each(flat),
    "feed": {"title": "Today's papers", "date": "2026-03-04", "items": each(flat)},
    "deep": {"data": {"results": [{"group": "a", "papers": each(flat)}]}},
    "wrappers": each(lambda title, id: {"paper": flat(title, id), "title": title, "numComments": 3}),
    "map of records": {id: {"title": title, "summary": TEXT} for title, id in PAPERS},
    "map by other keys": {f"p{n}": record for n, record in enumerate(each(flat))},
    "map of rows": {
        "a": {id: f"|**2026-03-04**|**{title}**|A. Lark et.al.|[{id}](http://x.org)|{TEXT}|\n" for title, id in PAPERS}
    },
    "any case": each(lambda title, id: {"Title": title, "ArXiv_ID": f"arXiv:{id}v1", "TLDR": TEXT}),
    "link only": each(lambda title, id: {"name": title, "url": f"https://arxiv.org/abs/{id}", "AI": {"tldr": TEXT}}),
    "Chinese keys": each(lambda title, id: {"标题": title, "链接": f"https://arxiv.org/abs/{id}", "摘要": TEXT}),
    "strings": each(lambda title, id: f"{title} (arXiv:{id}) — {TEXT}"),
}


def entries(source):
    return [item for item in source.items if item.role == "entry"]


@pytest.mark.parametrize("value", SHAPES.values(), ids=SHAPES)
def test_records_are_found_in_any_nesting(value):
    source = items_in("a.JSON", json.dumps(value, indent=1))
    assert [(item.title, item.arxiv_id) for item in entries(source)] == PAPERS
    assert [[sentence.text for sentence in sentences_of(item)] for item in entries(source)] == [[TEXT], [TEXT]]


@pytest.mark.parametrize("write", [json.dumps, repr])
@pytest.mark.parametrize("name", ["a.jsonl", "a.json"])
def test_a_record_a_line_may_be_json_or_a_python_literal(write, name):
    source = items_in(name, "\n\n".join(map(write, each(flat))))
    assert [(item.line, item.title) for item in source.items] == [(1, PAPERS[0][0]), (3, PAPERS[1][0])]


def test_a_quote_is_the_decoded_string_on_the_line_where_it_stands():
    text = json.dumps([{"title": "共享缓存", "n": 1, "abstract": 'First "one".\nSecond one.'}], indent=1)
    (item,) = items_in("a.json", text).items
    assert [(s.line, s.quote) for s in (title_sentence(item), *sentences_of(item))] == [
        (3, "共享缓存"),
        (5, 'First "one".'),
        (5, "Second one."),
    ]


def test_an_id_written_as_a_number_keeps_its_last_zero():
    assert items_in("a.json", '{"id": 2603.01230, "title": "Kestrel"}').items[0].arxiv_id == "2603.01230"


def test_a_malformed_line_is_named_and_the_others_are_read():
    source = items_in("a.jsonl", '{"title": "Kestrel"}\n{"title": "Her\n{"title": "Tern"}\n')
    assert [item.title for item in source.items] == ["Kestrel", "Tern"]
    assert [problem.partition(":")[0] for problem in source.problems] == ["line 2"]


def test_malformed_json_is_refused_with_its_place():
    source = items_in("a.json", '[\n {\n  "title": "Kestrel"\n  "id": 1\n }\n]')
    assert not source.items
    assert "line 4" in source.problems[0]


@pytest.mark.parametrize("depth", [101, 100_000])
def test_json_beyond_the_depth_limit_is_refused(depth):
    assert "deeper than the limit of 100" in items_in("a.json", "[" * depth + "]" * depth).problems[0]


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"items": []}', "null", "[" * 100 + "]" * 100])
def test_an_empty_list_is_no_problem(text):
    source = items_in("a.json", text)
    assert (source.items, source.problems) == ((), ())


def test_half_a_surrogate_pair_does_not_spoil_a_record():
    (item,) = items_in("a.json", '{"title": "Kestrel \\ud83d"}').items
    assert "Kestrel" in item.model_dump_json()


def test_json_pasted_with_its_fence_is_read():
    (item,) = items_in("a.json", '```json\n{"title": "Kestrel"}\n```\n').items
    assert (item.line, item.title) == (2, "Kestrel")


@pytest.mark.parametrize(
    ("record", "title"),
    [
        ({"abstract": TEXT, "title": "1. Kestrel"}, "Kestrel"),
        ({"title": "", "name": "Kestrel", "abstract": TEXT}, "Kestrel"),
        ({"abstract": TEXT}, "It cuts latency by 31%"),
        ({"arxiv": "2603.01234"}, ""),
        ({"name": "Ada Lark"}, None),
    ],
)
def test_a_record_of_any_format_is_titled_by_the_best_field_that_it_has(record, title):
    raw = raw_item(Passage(line=1, label=label, text=text) for label, text in record.items())
    assert (raw and raw.title) == title
