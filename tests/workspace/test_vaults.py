"""Notes as Obsidian writes them. Every paper and system here is invented."""

import pytest

from predigest.workspace.document import parse_document
from predigest.workspace.files.decoding import BRIEF_MARK, read_text
from predigest.workspace.files.layout import open_workspace
from predigest.workspace.notes.quotes import sentences_of
from predigest.workspace.notes.sources import items_in, read_source
from tests.workspace.test_notes import found, items, said

COMMENTS = [
    "%% secret %%",
    "%%\nsecret arXiv:2603.09999\n\n## secret\n- secret\n%%",
    "<!-- secret, <b>very</b> -->",
    "<!--\nsecret\n\n```\nsecret -->",
]


@pytest.mark.parametrize("comment", COMMENTS)
@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
def test_a_comment_is_in_no_item_and_lines_keep_their_numbers(comment, gap):
    text = f"# Kestrel: Paged Drafts\n\nIt pages its drafts.{gap}{comment}{gap}It cuts latency by 31%.\n"
    source = items_in("note.md", text)
    assert "secret" not in source.model_dump_json()
    assert [(sentence.line, sentence.quote) for sentence in sentences_of(*source.items)] == [
        (3, "It pages its drafts."),
        (text.count("\n"), "It cuts latency by 31%."),
    ]


@pytest.mark.parametrize("comment", [*COMMENTS, "%% secret, never closed\n\nsecret"])
def test_no_reader_of_a_file_sees_its_comments(write, comment):
    text = f"# Decoding\n\n## Drafts\n\nWren drafts ahead.\n{comment}\n"
    assert "secret" not in read_text(write("decoding.md", text))
    assert "secret" not in parse_document("decoding.md", text).model_dump_json()


def test_a_comment_in_a_json_string_is_dropped():
    (item,) = items_in("feed.json", '{"title": "Kestrel", "summary": "It pages <!-- secret --> its drafts."}').items
    assert "secret" not in item.model_dump_json()
    assert said(item) == ["It pages its drafts."]


def test_a_brief_stays_ours_when_its_reader_comments_in_it(tmp_path, write):
    write("inbox/brief.md", f"# Brief\n\n%% never closed\n\n{BRIEF_MARK} format=1 -->\n")
    assert read_source(open_workspace(tmp_path), "inbox/brief.md").is_our_brief


@pytest.mark.parametrize("callout", ["[!summary] Summary", "[!tip]-", "[!note] TL;DR"])
def test_a_callout_is_read_without_its_marks(callout):
    (item,) = items(f"# Kestrel: Paged Drafts\n\n> {callout}\n> It is ==2× faster== than [[Wren]]. #speed ^a1b2c3\n")
    assert said(item) == ["It is 2× faster than Wren."]


def test_a_callouts_title_that_says_something_is_a_sentence_of_its_own():
    (item,) = items("# Kestrel: Paged Drafts\n\n> [!warning] Needs two GPUs\n> Kestrel keeps one for drafts.\n")
    assert said(item) == ["Needs two GPUs", "Kestrel keeps one for drafts."]


def test_tasks_and_bare_links_are_asides_unless_they_lead_to_a_paper():
    note = """
        ## Errands
        - [ ] Rerun the latency benchmark on the new nodes
          - ask for the long queue
        - [x] Renew the cluster account

        ## Read today
        - [[Wren]] seems fine
        - [ ] Heron: Sharing Caches Between Tenants (arXiv:2603.05678)
        - [[Kestrel]] is 2× faster
    """
    assert found(note) == [("Heron: Sharing Caches Between Tenants", "2603.05678"), ("Kestrel is 2× faster", None)]
    assert [item.title for item in items(note, "aside")] == ["Errands"]


@pytest.mark.parametrize("note", ["# Cluster move\n\n- [ ] Copy the draft models over\n", "See [[Kestrel]]\n"])
def test_a_note_of_nothing_else_has_no_entry(note):
    assert (len(items(note)), len(items(note, "aside"))) == (0, 1)


def test_a_write_up_keeps_its_sources_and_loses_its_tasks():
    (item,) = items("# Kestrel: Paged Drafts\n\nIt pages drafts.\n\n- [ ] Try it at home\n\nSources:\n- [[radar]]\n")
    assert (said(item), item.cites) == (["It pages drafts."], ("radar",))


@pytest.mark.parametrize(
    "top", ["# {{title}}", "# <% tp.file.title %>", "# Notes {{date:YYYY-MM-DD}}", '---\ntitle: "{{title}}"\n---']
)
def test_a_template_has_no_entry(top):
    assert found(f"{top}\n\nSay here how much latency the method saves.\n\n## Draft model\n\nName it here.\n") == []


def test_a_title_that_only_mentions_a_placeholder_is_an_entry():
    assert len(items("# Escaping {{name}} in chat templates\n\nIt breaks the prefix cache.\n")) == 1


@pytest.mark.parametrize("title", ["Notes", "笔记", "Reading notes"])
def test_subheadings_title_what_stands_under_a_generic_title(title):
    note = f"# {title}\n\n## Paging the drafts\n\nIt cuts latency by 31%.\n"
    assert found(note) == [("Paging the drafts", None)]
    assert len(found(f"{note}\n## Sharing the caches\n\nIt saves memory.\n")) == 2
