"""Living documents. Every paper here is invented."""

import datetime as dt

import pytest

from predigest.workspace.document import parse_document, read_document
from predigest.workspace.document.cached import Documents
from predigest.workspace.files.layout import open_workspace

NUMBERED = {
    "headings": "# 解码\n\n## 1. 全景\n\n### (3) 草稿\n{a}\n\n## 2. 缓存\n\n### 2.7 共享\n{b}\n",
    "bold lines": "# 解码\n\n## §1 全景\n\n**(3) 草稿**\n\n{a}\n\n## §2 缓存\n\n**2.7 共享**：{b}\n",
    "full-width": "# 解码\n\n## １．全景\n\n### （３）草稿\n{a}\n\n## ２．缓存\n\n### ２．７　共享\n{b}\n",
    "flattened": "解码\n\n1. 全景\n\n(3) 草稿\n{a}\n\n2. 缓存\n2.7 共享\n{b}\n",
    "setext": "解码\n===\n\n§1 全景\n---\n\n### (3) 草稿\n{a}\n\n§2 缓存\n---\n\n### 2.7 共享\n{b}\n",
}


@pytest.mark.parametrize("shape", NUMBERED.values(), ids=NUMBERED)
def test_numbered_sections_have_their_refs_and_hold_their_entries(shape):
    document = parse_document(
        "d.md", shape.format(a="Kestrel（arXiv:2603.01234）分页；另有 TernCache。", b="Heron 共享前缀。")
    )
    assert (document.title, document.language) == ("解码", "zh")
    assert [(s.ref, s.heading, s.parent) for s in document.sections] == [
        ("§1.(3)", "草稿", "全景"),
        ("§2.7", "共享", "缓存"),
    ]
    assert [(document.section_at(e.line).ref, e.names, e.ids) for e in document.entries] == [
        ("§1.(3)", ("Kestrel",), {"2603.01234": "Kestrel"}),
        ("§1.(3)", ("TernCache",), {}),
        ("§2.7", ("Heron",), {}),
    ]


LIST = """\
# Awesome decoding

Last updated: March 4, 2026

## 📒 Introduction
A list of papers.

## Contents
- [Drafts](#drafts)

### 📖 Drafts ([back](#contents))
| Date | Title | Paper | Code |
|---|---|---|---|
| 2026.03 | 🔥[**Kestrel**] Paged Drafts(@Lab) | [[pdf]](https://arxiv.org/pdf/2603.01234.pdf) | ⚠️ |

## Caches
### Sharing
- [Heron: Sharing Caches Between Tenants](https://arxiv.org/abs/2603.05678) reaches 74%.
- TernCache evicts by session.
### Eviction

## Open questions
- O12: Does OpenAI O3 do this?

## How to cite
## License
MIT
"""


def test_only_places_to_file_something_are_sections():
    sections = parse_document("README.md", LIST).sections
    assert [(s.ref, s.parent) for s in sections] == [
        ("Drafts", ""),
        ("Sharing", "Caches"),
        ("Eviction", "Caches"),
        ("Open questions", ""),
    ]
    assert (sections[0].line, sections[0].end_line) == (11, 15)


def test_rows_and_bullets_are_entries_without_their_links_and_affiliations():
    row, heron, tern = [entry for entry in parse_document("README.md", LIST).entries if entry.section_line][:3]
    assert (row.text, row.names) == ("[Kestrel] Paged Drafts", ("Kestrel",))
    assert heron.ids == {"2603.05678": "Heron: Sharing Caches Between Tenants"}
    assert (heron.names, tern.names) == (("Heron",), ("TernCache",))


def test_a_document_gives_its_ids_version_and_questions():
    document = parse_document("README.md", LIST)
    assert document.ids == {"2603.01234": 14, "2603.05678": 18}
    assert (document.version, document.updated) == ("Last updated: March 4, 2026", dt.date(2026, 3, 4))
    assert (document.questions, document.language) == ({12: 23}, "en")


def test_a_systems_version_is_not_the_documents():
    assert parse_document("d.md", "# Engines\n\n## Releases\n\nPlumeServe was updated on 2026-03-04.\n").version is None


def test_sections_of_one_name_are_told_apart_by_their_parents():
    document = parse_document("d.md", "# T\n\n## Drafts\n### Other\n## Caches\n### Other\n")
    assert [section.ref for section in document.sections] == ["Drafts / Other", "Caches / Other"]


def test_an_empty_document_is_named_after_its_file():
    document = parse_document("knowledge/decoding.md", "")
    assert (document.title, document.sections, document.entries) == ("decoding", (), ())


def test_a_question_of_one_digit_opens_its_entry():
    document = parse_document("a.md", "# A\n\n## Questions\n\n- O1 Does it scale\n- **O2** Is O3 a gas\n")
    assert document.questions == {1: 5, 2: 6}


def test_large_documents_that_are_parsed_ahead_read_the_same_in_any_order(tmp_path, write):
    for name in "abc":
        write(f"organized/knowledge/{name}.md", f"{LIST}\n## Part {name}\n<!-- {'filler ' * 20_000} -->\n")
    workspace = open_workspace(tmp_path)
    topics, documents = workspace.topics(), Documents(workspace)
    with documents.parsing_ahead(topics):
        read = [documents.read(topic) for topic in reversed(topics)]
    assert read == [read_document(workspace, topic) for topic in reversed(topics)]
