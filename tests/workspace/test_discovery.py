import os

import pytest

from predigest.workspace.files.discovery import is_own_history, list_files
from predigest.workspace.files.layout import open_workspace
from predigest.workspace.notes.sources import read_source


def kinds(root):
    return [(file.path, file.kind) for file in list_files(open_workspace(root))]


def test_notes_cards_and_other_files_are_listed_by_path(tmp_path, write):
    for name in ("b/x/n.JSONL", "a/n.md", "a/n.pptx", ".trash/n.md", ".n.md", "../paper_cards/1.md"):
        write(f"inbox/{name}", "text")
    assert kinds(tmp_path) == [
        ("inbox/a/n.md", "note"),
        ("inbox/a/n.pptx", "unsupported"),
        ("inbox/b/x/n.JSONL", "note"),
        ("paper_cards/1.md", "card"),
    ]


def test_a_missing_inbox_is_an_empty_one(tmp_path):
    assert kinds(tmp_path) == []


def test_in_a_vault_the_workspaces_own_files_are_not_notes(tmp_path, write):
    write("predigest.toml", "[paths]\ninbox = '.'\nknowledge = 'README.md'\nstate = 'state'\n")
    for name in ["README.md", "work-queue.md", "state/runs/1.json", "paper_cards/1.md", "daily/n.md"]:
        write(name, "text")
    assert kinds(tmp_path) == [("daily/n.md", "note"), ("paper_cards/1.md", "card")]


def test_briefs_kept_outside_the_inbox_are_listed(tmp_path, write):
    write("predigest.toml", "[paths]\nbriefs = 'out'\n")
    write("out/2026-03-04-kv-e1prep.md", "text")
    write("out/index.md", "text")
    assert kinds(tmp_path) == [("out/2026-03-04-kv-e1prep.md", "note")]


def test_what_cannot_be_opened_is_listed_with_its_cause(tmp_path, write):
    outside = write("elsewhere/n.md", "# Outside\n")
    inbox = write("kb/inbox/n.md", "# Inside\n").parent
    (inbox / "out.md").symlink_to(outside)
    (inbox / "folder").symlink_to(outside.parent)
    (inbox / "broken.md").symlink_to("absent.md")
    (inbox / "loop").symlink_to(inbox)
    (inbox / "same.md").symlink_to("n.md")
    os.mkfifo(inbox / "pipe.md")
    workspace = open_workspace(inbox.parent)
    problems = {file.path.removeprefix("inbox/"): file.problem for file in list_files(workspace)}
    assert problems == {
        "broken.md": "a broken link",
        "folder": "a link that leads out of the workspace; not followed",
        "n.md": None,
        "out.md": "a link that leads out of the workspace; not followed",
        "pipe.md": "not a regular file",
        "same.md": None,
    }
    for name in ("out.md", "pipe.md"):
        assert read_source(workspace, f"inbox/{name}").problems == (problems[name],)


def test_a_name_that_is_not_utf8_is_listed_in_printable_form(tmp_path, write):
    try:
        write(os.fsdecode(b"inbox/caf\xe9.md"), "text")
    except OSError:
        pytest.skip("this file system refuses such names")
    (file,) = list_files(open_workspace(tmp_path))
    assert (file.path, file.problem) == ("inbox/caf\\xe9.md", "its name is not valid UTF-8; rename it")


@pytest.mark.parametrize(
    ("path", "is_history"),
    [
        ("inbox/predigest/2026-03-04-kv-e1prep.md", True),
        ("inbox/predigest/2026-03-04-kv-e1prep.2.md", True),
        ("inbox/predigest/2026-03-04-paged-kv-e1prep.md", False),
        ("inbox/predigest/2026-03-04-kv-radar.md", False),
        ("inbox/other/2026-03-04-kv-e1prep.md", False),
    ],
)
def test_only_this_topics_briefs_in_our_folder_are_history(tmp_path, path, is_history):
    assert is_own_history(open_workspace(tmp_path), "kv", path) is is_history


def test_ignored_files_are_not_listed_but_briefs_always_are(tmp_path, write):
    ignore = ["Templates/", "**/old", "*.canvas", "out"]
    write("predigest.toml", f"[paths]\ninbox = '.'\nbriefs = 'out'\nignore = {ignore}\n")
    kept = ["a/Templates/n.md", "older/n.md", "out/2026-03-04-kv-e1prep.md"]
    for name in (*kept, "Templates/x/n.md", "old/n.md", "a/b/old/n.md", "a/map.canvas", "out/n.md"):
        write(name, "text")
    assert [path for path, _ in kinds(tmp_path)] == kept
