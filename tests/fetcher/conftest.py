import json

import pytest

import predigest
from predigest.workspace.files.layout import open_workspace
from tests.web_site import site  # noqa: F401


@pytest.fixture
def configure(site, write, tmp_path):  # noqa: F811
    """Writes the [fetch] table, with every endpoint on the loopback site, and opens the workspace."""

    def configure(**table):
        endpoints = {
            "arxiv_url": "/arxiv",
            "arxiv_api_url": "/api",
            "arxiv_rss_url": "/rss",
            "huggingface_url": "/daily",
        }
        table = {name: site.url + path for name, path in endpoints.items()} | {"pause_seconds": 0} | table
        lines = [f"{name} = {json.dumps(value)}" for name, value in table.items()]
        write("predigest.toml", "\n".join(['timezone = "UTC"', "[fetch]", *lines]))
        write("organized/knowledge/serving.md", "# Serving\n\n## Drafting\n\nDraft tokens are verified in bulk.\n")
        return open_workspace(tmp_path)

    return configure


@pytest.fixture
def fetch(configure):
    def fetch(since=None, dry_run=False, **table):
        return predigest.fetch(configure(**table).root, since=since, dry_run=dry_run)

    return fetch


@pytest.fixture
def written(tmp_path):
    """Every line of every fetched note."""
    return lambda: [
        json.loads(line)
        for path in sorted(tmp_path.glob("inbox/fetched/*.jsonl"), key=lambda path: path.stem)
        for line in path.read_text(encoding="utf-8").splitlines()
    ]
