"""What later releases must keep: the public names, the schemas and the stored formats."""

import inspect
import json
import pkgutil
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


def test_the_functions_return_their_public_types_and_print_nothing(tmp_path, capfd):
    write_example(tmp_path, EXAMPLE_LAST_DAY)
    (brief,) = predigest.run(tmp_path, date=EXAMPLE_LAST_DAY)
    audit = predigest.check(brief.path, workspace=tmp_path)
    explanation = predigest.explain(1, workspace=tmp_path)
    verified = predigest.verify([{"source": "It takes 2 s.", "claim": "It takes 3 s."}], workspace=tmp_path)
    results = [brief, brief.increments[0], audit, explanation, verified, verified.results[0]]
    results += [verified.results[0].findings[0], predigest.report(tmp_path), *predigest.backtest(tmp_path)]
    results += predigest.tidy(tmp_path)
    results += [*predigest.dismiss(1, workspace=tmp_path), predigest.patch(1, workspace=tmp_path)]
    (tmp_path / "predigest.toml").write_text('[fetch]\nfeeds = ["no address"]\n')
    results += predigest.fetch(tmp_path)
    types = {getattr(predigest, name) for name in predigest.__all__ if name[0].isupper()}
    assert set(map(type, results)) == types - {predigest.PredigestError}
    assert all(result.model_config["frozen"] for result in results)
    assert explanation.increment == brief.increments[0]
    assert [finding for finding in audit.findings if finding.severity == "error"] == []
    assert capfd.readouterr() == ("", "")


def test_no_submodule_can_shadow_a_public_name():
    assert {module.name for module in pkgutil.iter_modules(predigest.__path__)}.isdisjoint(predigest.__all__)


@pytest.mark.parametrize(
    ("name", "positional", "keywords"),
    [
        ("run", "workspace", "topics date since until dry_run notify model base_url no_model"),
        ("explain", "ref question", "workspace topic date model base_url no_model"),
        ("patch", "refs", "workspace topic date pending section new_section"),
        ("apply", "patch", "workspace"),
        ("dismiss", "refs", "workspace topic date why undo"),
        ("report", "workspace", "out"),
        ("backtest", "workspace", "topics"),
        ("check", "file", "workspace topic model base_url no_model"),
        ("tidy", "workspace", "topics apply"),
        ("verify", "rows", "workspace model base_url no_model"),
        ("fetch", "workspace", "since dry_run"),
    ],
)
def test_a_public_function_keeps_its_arguments(name, positional, keywords):
    parameters = list(inspect.signature(getattr(predigest, name)).parameters)
    assert parameters[: len(positional.split())] == positional.split()
    assert set(keywords.split()) <= set(parameters)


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
