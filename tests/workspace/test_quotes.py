"""The sentences of an item. Every paper here is invented."""

import json

import pytest

from predigest.workspace.notes.quotes import sentences_of
from predigest.workspace.notes.sources import items_in

OPENING = "## Combwatch: Counting Mites by Camera\n\narXiv: 2503.90001\n\n"


def read(body, **options):
    (item,) = items_in("a.md", OPENING + body).items
    sentences = sentences_of(item, **options)
    assert all(sentence.quote in OPENING + body for sentence in sentences)
    return [sentence.text for sentence in sentences]


@pytest.mark.parametrize(
    "body",
    [
        "It finds ~~80%~~ 8% more mites.",
        "~~It finds 80% more. It never errs.~~ It finds 8% more mites.",
        "- ~~**Result**: it finds 80% more~~\n- It finds 8% more mites.",
        "It finds ~~80% more.\nResult: 70%~~ 8% more mites.",
        "<del>\n\n- It finds 80% more.\n- It never errs.\n\n</del>\n\nIt finds 8% more mites.",
    ],
)
def test_what_is_struck_out_is_in_no_sentence(body):
    assert read(body) == ["It finds 8% more mites."]


@pytest.mark.parametrize(
    "text",
    [
        "~~Result: it finds 80% more~~ It finds 8% more mites.",
        "Combwatch ~~errs - it finds 80% more~~ finds 8% more mites.",
        "Results: - It finds ~~80% more - or 80% fewer~~ 8% more mites.",
        "Source: a talk ~~or a post Result: 80% more~~ Result: it finds 8% more mites.",
    ],
)
@pytest.mark.parametrize("shape", [lambda text: [text], lambda text: {"title": "Combwatch", "abstract": text}])
def test_no_label_dash_or_bullet_parts_the_marks_of_struck_text_in_json(shape, text):
    (item,) = items_in("a.json", json.dumps(shape(text))).items
    said = " ".join([item.title, *(sentence.text for sentence in sentences_of(item, remarks=True))])
    assert "8% more mites" in said and "80" not in said


def test_a_sub_heading_is_its_authors_wording_and_not_the_papers():
    body = "### Why 9 in 10 counts are wrong\n\nMites hide under the wings.\n"
    assert read(body) == ["Mites hide under the wings."]
    assert "Why 9 in 10 counts are wrong" in read(body, remarks=True)


def test_an_appended_address_goes_and_one_that_the_sentence_needs_stays():
    assert read("It counts mites at night https://a.example/c") == ["It counts mites at night"]
    assert read("The mite counts are at https://a.example/c") == ["The mite counts are at https://a.example/c"]


def test_a_quote_begins_at_its_first_word_below_a_label():
    (item,) = items_in("a.json", '{"title": "Combwatch", "abstract": "It is new. Result: \\nIt counts mites."}').items
    assert sentences_of(item)[-1].quote == "It counts mites."
