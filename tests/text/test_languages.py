"""A language is its table. The systems here are invented."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import predigest
from predigest.text.language import is_spaced, language_of

GERMAN = """
[language]
letters = 'a-zäöüß'
spaced = true
stemmer = 'german'
common = ['der', 'die', 'das', 'und', 'ist', 'als', 'um']

[direction]
down = ['senkt']
by = ['um']

[numerals.words]
5 = ['fünf']

[units.names]
'%' = ['Prozent']

[dates.months]
3 = ['März']
"""
JAPANESE = r"""
[language]
letters = '\u3040-\u30ff\u4e00-\u9fff'
spaced = false
common = ['の', 'は', 'を', 'が']
"""
READING = """
import json
from predigest.models.findings import Claim
from predigest.text.dates import parse_date
from predigest.text.language import language_of
from predigest.text.quantities.scanning import find_quantities
from predigest.text.terms import terms
from predigest.verifier.claims import check_claim
from predigest.verifier.meaning.controls import controls_for

source = "Oriolet senkt die Latenz um fünf Prozent."
texts = (source, "Oriolet cuts the latency.", "Oriolet", "遅延を半分に減らす", "延迟降低一半")
claims = (Claim(text=f"Oriolet cuts the latency by {n}%.", evidence=source) for n in (5, 6))
print(json.dumps({
    "languages": [language_of(text) for text in texts],
    "quantities": [(q.values, q.unit, q.direction) for q in find_quantities(source)],
    "date": str(parse_date("4 März 2026")),
    "terms": terms("die Größen, キャッシュの圧縮"),
    "errors": [len(check_claim(claim).errors) for claim in claims],
    "controls": len(controls_for("seed", "de")),
}))
"""


@pytest.mark.parametrize(
    ("text", "language"),
    [("Oriolet halves the KV cache", "en"), ("Oriolet 压缩 KV cache", "zh"), ("", "en"), ("42", "en")],
)
def test_a_few_characters_outweigh_the_english_terms_among_them(text, language):
    assert (language_of(text), is_spaced(text)) == (language, language == "en")


def test_a_further_language_needs_only_a_table_which_may_lack_most_keys(tmp_path):
    package = shutil.copytree(Path(predigest.__file__).parent, tmp_path / "predigest")
    (package / "text/lang/de.toml").write_text(GERMAN, encoding="utf-8")
    (package / "text/lang/ja.toml").write_text(JAPANESE, encoding="utf-8")
    (tmp_path / "reading.py").write_text(READING, encoding="utf-8")
    done = subprocess.run([sys.executable, tmp_path / "reading.py"], capture_output=True, text=True, check=False)
    assert done.stderr == ""
    assert json.loads(done.stdout) == {
        "languages": ["de", "en", "en", "ja", "zh"],
        "quantities": [[[5], "%", "down"]],
        "date": "2026-03-04",
        "terms": ["gross", "キャ", "ャッ", "ッシ", "シュ", "圧縮"],
        "errors": [0, 1],
        "controls": 5,
    }


def test_with_a_catalogue_too_a_document_in_that_language_gets_its_brief_in_it(tmp_path, write):
    package = shutil.copytree(Path(predigest.__file__).parent, tmp_path / "predigest")
    (package / "text/lang/de.toml").write_text(GERMAN, encoding="utf-8")
    (package / "messages/de.toml").write_text('[brief]\nstatus = "Stand"\n', encoding="utf-8")
    write(
        "kb/organized/knowledge/latenz.md", "# Latenz\n\n## Der Cache\n\nDer Cache senkt die Latenz und die Kosten.\n"
    )
    write("kb/predigest.toml", '[topics.latenz]\ninclude = ["Latenz"]\n')
    write("kb/inbox/notiz.md", "# Oriolet: Ein Cache\n\nOriolet senkt die Latenz um fünf Prozent.\n")
    command = [sys.executable, "-m", "predigest", "run", "-w", "kb", "--json"]
    brief = json.loads(subprocess.check_output(command, cwd=tmp_path))
    assert (brief["language"], brief["increments"][0]["numbers"][0]["values"]) == ("de", [5])
    assert "## Stand" in (tmp_path / "kb" / brief["path"]).read_text(encoding="utf-8")
