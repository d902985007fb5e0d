"""The scorers of labelled claims and briefs, on small invented sets."""

import json

from evals import briefs, claims

SOURCE = "Oriolet is up to 3× faster than Harlow."


def jsonl(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def test_claims_are_scored_by_verdict_and_each_hint_by_its_doubts(write, capsys):
    labelled = [
        ("Oriolet is up to 3× as fast as Harlow.", True, None),
        ("Oriolet is up to 30× faster than Harlow.", False, "number-unsupported"),
        ("Oriolet is 3× faster than Harlow.", False, "qualifier-dropped"),
    ]
    rows = ({"source": SOURCE, "claim": claim, "supported": true, "kind": kind} for claim, true, kind in labelled)
    claims.main([str(write("claims.jsonl", jsonl(*rows)))])
    assert {
        "true claims rejected or doubted: 0/1",
        "faults rejected: 1/2",
        "faults rejected or doubted, but for not-entailed: 2/2",
        "dropped_qualifiers: 1 catches, 0 false doubts",
    } <= set(capsys.readouterr().out.split("\n"))


def test_a_fault_of_a_brief_counts_only_by_its_kind_and_line(write, tmp_path, capsys):
    for name in "clean", "faulty":
        write(f"team/{name}.md", "# Brief\n\nSee arXiv:2513.00001.\n")
    faults = [{"file": "team/faulty.md", "kind": kind, "lines": [3]} for kind in ("id-invalid", "not-new")]
    write("faults.jsonl", jsonl(*faults, {"file": "team/clean.md", "kind": None}))
    briefs.main([str(tmp_path)])
    out = capsys.readouterr().out
    assert "faults found, by kind and line: 1/2" in out and "errors in clean briefs: 1" in out
