"""The manual's commands run, its links lead somewhere, and it names every option."""

import datetime as dt
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest
import time_machine
import typer.main

from predigest import run
from predigest.brief.showing.markdown import render_markdown
from predigest.cli.app import app
from predigest.cli.options import Exit
from predigest.models.findings import CautionKind, ErrorKind
from predigest.starter import EXAMPLE_LAST_DAY, write_example
from tests.endpoint import reply_name
from tests.fetcher.replies import atom, result
from tests.team import competent

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
MAKES_ITS_OWN_WORKSPACE = re.compile(r"^predigest init", re.M)


def blocks(page, *languages):
    return re.findall(rf"^```(?:{'|'.join(languages)})\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def steps(page):
    """Each command of the page, with the lines that it is shown to print."""
    for block in blocks(page, "sh", "console"):
        parts = re.split(r"^\$ ", block, flags=re.M)[1:] or block.splitlines()
        for command, _, shown in (part.partition("\n") for part in parts):
            if command.startswith(("predigest ", "git ", "cat ")):
                yield command, shown


def answering(body):
    replies = {
        "AnsweringStep": {"action": {"tool": "answer", "sentences": [], "complete": False}},
        "Probe": {"ready": True},
    }
    return replies.get(reply_name(body)) or competent(body)


@pytest.mark.parametrize("page", [page for page in PAGES if any(steps(page))], ids=lambda page: page.name)
def test_the_commands_of_a_page_run(page, predigest, write, tmp_path, endpoint, site):
    endpoint.respond = answering
    paper = result("2611.90500v1", "Plover: Speculative Decoding on Idle Devices")
    feeds = f'arxiv_api_url = "{site.serve("/api", atom(paper))}"\narxiv_rss_url = "{site.url}"\npause_seconds = 0\n'
    if not MAKES_ITS_OWN_WORKSPACE.search(page.read_text(encoding="utf-8")):
        predigest("init", "--example")
        predigest("run")
        write("predigest.toml", '[fetch]\narxiv_queries = ["all:decoding"]\n')
    for command, shown in steps(page):
        line, _, target = re.sub(r"http://localhost:\d+/v1", endpoint.url, command).partition(" > ")
        program, *args = shlex.split(line, comments=True)
        if program == "cat":
            write(args[0], shown)
        elif program == "git":
            subprocess.run([program, *args], cwd=tmp_path, check=True)
        else:
            if args[0] == "fetch":  # [fetch] is the last table of the settings.
                write("predigest.toml", (tmp_path / "predigest.toml").read_text() + feeds)
            done = predigest(*args)
            assert done.returncode in (Exit.DONE, Exit.FOUND_ERROR), f"{command}\n{done.stderr}{done.stdout}"
            if target:
                write(target.split()[0], done.stdout)


def test_the_python_example_runs(predigest, tmp_path):
    predigest("init", "--example")
    (code,) = blocks(ROOT / "docs/commands.md", "python")
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert "Fieldfare" in done.stdout and done.returncode == 0, done.stderr


def test_the_readmes_piece_of_a_brief_is_what_the_example_gives(tmp_path):
    write_example(tmp_path, EXAMPLE_LAST_DAY)
    with time_machine.travel(dt.datetime.combine(EXAMPLE_LAST_DAY, dt.time(12)).astimezone()):
        brief = render_markdown(run(tmp_path, dry_run=True)[0]).splitlines()
    quoted = re.findall(r"^> (.+)", PAGES[0].read_text(encoding="utf-8"), re.M)
    assert len(quoted) > 5
    assert [line for line in quoted if line not in brief] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    text = re.sub(r"`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", text)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_table_of_commands_names_every_option():
    rows = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    common = {"-w", "--workspace", "--model", "--base-url", "--no-model", "--json"}
    for name, command in typer.main.get_command(app).commands.items():
        options = {option for parameter in command.params for option in parameter.opts if option.startswith("-")}
        row, *_ = re.findall(rf"^\| `{name}(?: [^`]*)?`", rows, re.M)
        assert options == common | set(re.findall(r"--[a-z-]+", row)), name


def test_the_table_of_findings_names_every_kind():
    rows = (ROOT / "docs/findings.md").read_text(encoding="utf-8")
    assert [kind for kind in (*get_args(ErrorKind), *get_args(CautionKind)) if f"| `{kind}` |" not in rows] == []


def test_the_architectures_reader_reads_a_note():
    (code,) = blocks(ROOT / "docs/architecture.md", "python")
    reader = {}
    exec(code, reader)
    text = "Plover: Idle Drafts;https://arxiv.org/abs/2611.90500;It drafts tokens on idle devices.\n;;\n"
    paper, fault = reader["read"](reader["Note"]("inbox/papers.ssv", text))
    assert (paper.title, str(fault)) == ("Plover: Idle Drafts", "line 2: no title")
