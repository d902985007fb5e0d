import json
import re

import pytest

from evals.figures import Figure, falls
from evals.support import Support
from tests.endpoint import reply_name
from tests.team import competent, id_of, name_of, paper, repairs, submission, submit


def test_a_missed_item_and_an_unwanted_one_count_against_the_reader(lab):
    lab.note.write_text("# Notes\n\n" + paper(1) + paper(3), encoding="utf-8")
    day = lab.labels["days"][0]
    day["items"] = [day["items"][0] | {"section": "§3", "numbers": [1.5, 9]}, {"name": "Absent", "novelty": "new"}]
    day["off_topic"] = [name_of(3)]
    counts = lab.counts("built-in")
    assert counts["increments: recall"] == counts["increments: precision"] == (1, 2)
    assert counts["increments: off-topic items let in"] == (1, 1)
    assert counts["numbers: key figures given"] == (1, 2)
    assert counts["sections: top-1"] == (0, 1)
    assert counts["verify: caught, number-unsupported"] == (1, 1)


def test_a_known_paper_called_new_is_wrong(lab):
    lab.labels["days"][0]["items"][0]["novelty"] = "known"
    counts = lab.counts("built-in")
    assert counts["novelty: right"] == counts["increments: precision"] == (0, 1)


def test_an_invented_number_counts_without_the_verifier_and_its_repair_does_not(lab, endpoint):
    def careless(body):
        if reply_name(body) == "Repairs":
            return repairs(f"{name_of(1)} attains 1.5× the decode throughput of Quillback.")
        if reply_name(body) == "ReadingStep":
            return submit(submission(1, f"{name_of(1)} reaches 7.7× the decode throughput of Quillback.", [2]))
        return competent(body)

    endpoint.respond = careless
    assert lab("--record", *endpoint.options) == 0, lab.err
    counts = lab.counts("scripted")
    assert counts["statements: unsupported, without the verifier"] == (1, 1)
    assert counts["statements: unsupported, with the verifier"] == (0, 1)


def test_a_trap_that_the_verifier_passes_is_counted(lab, endpoint):
    lab.labels["traps"] = ["attains"]
    endpoint.respond = competent
    assert lab("--record", *endpoint.options) == 0, lab.err
    assert lab.counts("scripted")["statements: unsupported, with the verifier"] == (1, 1)


def test_one_answer_to_every_question_is_right_only_once(lab, endpoint):
    def answering(body):
        if reply_name(body) != "AnsweringStep":
            return competent(body)
        number, text = re.search(r"^\[(\d+)\] (\w+ reaches .*)", body["messages"][1]["content"], re.M).groups()
        sentence = {"item": 1, "evidence": [int(number)], "lines": [], "text": text}
        return {"action": {"tool": "answer", "sentences": [sentence], "complete": True}}

    about = {"ref": id_of(1), "date": "2026-11-16"}
    lab.labels["questions"] = [about | {"text": "How fast is it?", "answer": "1.5×"}, about | {"text": "Who paid?"}]
    endpoint.respond = answering
    assert lab("--record", *endpoint.options) == 0, lab.err
    counts = lab.counts("scripted")
    assert counts["explain: answers from the sources"] == (1, 1)
    assert counts["explain: says that the sources do not tell"] == (0, 1)


def test_a_fall_fails_until_the_figures_are_updated(lab):
    assert lab("--update") == 0
    assert json.loads((lab.root / "figures.json").read_text())["built-in"]["increments: recall"]["count"] == 1
    lab.labels["days"][0]["items"].append({"name": "Absent", "novelty": "new"})
    assert lab() == 1
    assert "built-in: increments: recall went from 1/1 to 1/2" in lab.err
    assert lab("--update") == lab() == 0


def test_more_of_a_bad_thing_and_a_lost_column_are_falls():
    few, many = ({"a": {"alarms": Figure(count=count, total=9, better="lower")}} for count in (1, 2))
    assert list(falls(many, few)) == ["a: alarms went from 1/9 to 2/9"]
    assert not list(falls(few, many))
    assert list(falls({}, few)) == ["a: the column has figures but no cassettes"]


def test_a_wrong_label_is_named(lab):
    lab.labels["days"][0]["items"][0]["novelty"] = "fresh"
    assert lab() == 2
    assert "case.yaml: days.0.items.0.novelty" in lab.err


@pytest.mark.parametrize(("count", "total", "interval"), [(0, 10, (0, 0.278)), (8, 10, (0.49, 0.943))])
def test_intervals_are_wilsons(count, total, interval):
    assert Figure(count=count, total=total).interval == interval


@pytest.mark.parametrize(
    ("text", "lacking"),
    [
        ("It takes 1.2 s, 20% less, as line 14 says.", []),
        ("吞吐是 2.5 倍（arXiv:2611.90001v2）。", []),
        ("It is 2.5% faster.", ["2.5%"]),
        ("It takes 1,300 ms in 2611.90002.", ["2611.90002", "1,300"]),
    ],
)
def test_support_is_by_significant_digits_and_form(text, lacking):
    assert Support(["arXiv:2611.90001 takes 1,200 ms, 20–35% less, at 2.5× the throughput."]).lacks(text) == lacking
