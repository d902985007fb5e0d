"""What later releases must keep: the public names, the schemas and the stored formats."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import predigest
from predigest.history.store import Store
from predigest.starter import EXAMPLE_LAST_DAY, write_example
from predigest.workspace.files.layout import open_workspace
from schemas.generate import FOLDER, schemas

FORMATS = sorted((Path(__file__).parent / "formats").iterdir())


def test_the_schemas_are_those_of_the_records():
    committed = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.json")}
    assert committed == schemas(), "run `make schemas`"


def test_the_four_functions_return_their_public_types(tmp_path):
    write_example(tmp_path, EXAMPLE_LAST_DAY)
    (brief,) = predigest.run(tmp_path, date=EXAMPLE_LAST_DAY)
    audit = predigest.check(brief.path, workspace=tmp_path)
    explanation = predigest.explain(1, workspace=tmp_path)
    verified = predigest.verify([{"source": "It takes 2 s.", "claim": "It takes 3 s."}], workspace=tmp_path)
    results = [brief, brief.increments[0], audit, explanation, verified, verified.results[0]]
    results.append(verified.results[0].findings[0])
    types = {getattr(predigest, name) for name in predigest.__all__ if name[0].isupper()}
    assert set(map(type, results)) == types - {predigest.PredigestError}
    assert explanation.increment == brief.increments[0]
    assert [finding for finding in audit.findings if finding.severity == "error"] == []


def test_help_loads_no_heavy_library():
    code = (
        "import sys, predigest.cli.app; print(*{'pydantic', 'openai', 'jinja2', 'rich', 'sklearn'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b""


def holds(opened, stored):
    """Whether all that was stored is there; later releases may add to it."""
    if isinstance(stored, dict):
        return all(key in opened and holds(opened[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(opened) == len(stored) and all(map(holds, opened, stored))
    return opened == stored


@pytest.mark.parametrize("stored", FORMATS, ids=lambda folder: folder.name)
def test_what_a_release_stored_opens_whole_and_is_not_read_again(tmp_path, stored):
    """Each folder is a workspace as that format's release left it. Never regenerate one."""
    root = shutil.copytree(stored, tmp_path / "workspace")
    store = Store(open_workspace(root), "inference")
    opened = {store.path(date): store.load(date) for date in store.dates()}
    opened[store.folder / "dismissed.json"] = store.dismissals()
    assert len(opened) > 1
    for path, record in opened.items():
        assert holds(record.model_dump(mode="json"), json.loads(path.read_bytes()))
    (brief,) = predigest.run(root, date=store.dates()[-1], no_model=True)
    assert [i.id for i in brief.increments] == [i.id for i in store.choose(None).brief.increments]
    # The parser still gives each item the digest that was stored for it.
    assert Store(open_workspace(root), "inference").load(brief.date).readings == store.load(brief.date).readings
    assert predigest.run(root, no_model=True)[0].sources == ()
