"""A small workspace on invented papers, and a scripted model that reads it competently."""

import datetime as dt
import re

import pytest
import time_machine

import predigest
from predigest.verifier.meaning.controls import SCENES
from tests.endpoint import reply_name

DOCUMENT = """\
# Inference

## 1. KV cache compression

- Quillback (arXiv:2605.90417) quantizes the KV cache to 4 bits, for 2.1× the decode throughput of an FP16 cache.
- Sedgewren evicts the KV cache tokens that draw the least attention.

## 2. Speculative decoding

- Pipitree (arXiv:2602.90145v1) drafts a tree of tokens for speculative decoding.

## 3. Engines

- Ospreyline is a serving engine with a paged KV cache.

## 4. Open questions

- O17: Does Quillback keep its accuracy at long contexts?
"""
SYLLABLES = ["bar", "cor", "dun", "fen", "gar", "hal", "kin", "lor", "mer", "nor", "pel", "ros", "sel", "tor", "wen"]


def name_of(number):
    return "".join(SYLLABLES[number // 15**place % 15] for place in range(3)).capitalize()


def id_of(number):
    return f"2611.9{number:04}"


def paper(number, gain="1.5×", *, version="", more=""):
    """One on-topic entry of a round-up."""
    name = name_of(number)
    return (
        f"## {name}: KV Cache Compression by Pooling\n\narXiv:{id_of(number)}{version}\n\n"
        f"We propose {name}, which compresses the KV cache by pooling its tokens. "
        f"{name} reaches {gain} the decode throughput of Quillback. {more}\n\n"
    )


def stray(number):
    return (
        f"## Counting Puffins on Island {number}\n\narXiv:{id_of(number)}\n\nWe count burrows by drone each June.\n\n"
    )


def submission(item, text, evidence, **fields):
    return {
        "item": item,
        "fit": "on-topic",
        "claim": {"evidence": evidence, "text": text},
        "points": [],
        "relation": {"lines": [], "text": ""},
        "sections": [1],
        "new_section": None,
        "question": None,
        "change": None,
    } | fields


def submit(*submissions):
    return {"action": {"tool": "submit", "increments": list(submissions)}}


def competent(body):
    """Keeps what is about the KV cache, rewords each item's result, and confirms every claim."""
    asked, text = reply_name(body), body["messages"][1]["content"]
    if asked == "Skim":
        return {"on_topic": [int(n) for n in re.findall(r"^(\d+) .*KV Cache", text, re.M)], "adjacent": []}
    if asked.startswith("Reading"):
        results = re.findall(r"^## Item (\d+)(?:\n|.)*?^\[(\d+)\] (\w+) reaches (.*)", text, re.M)
        return submit(*(submission(int(i), f"{name} attains {rest}", [int(n)]) for i, n, name, rest in results))
    return repairs() if asked == "Repairs" else confirming(body)


def confirming(body, verdict="supported", **fields):
    """Gives every claim this verdict, but for the control claims, which it gets right."""
    rulings = [
        {"claim": number, "sentences": [], **(control_answer(text) or {"verdict": verdict, **fields})}
        for number, text in claims_in(body, with_controls=True).items()
    ]
    return {"rulings": rulings, "faults": []}


def approving(body):
    """A verifier that approves everything, the control claims too."""
    rulings = [{"claim": n, "sentences": [], "verdict": "supported"} for n in claims_in(body, with_controls=True)]
    return {"rulings": rulings, "faults": []}


def claims_in(body, with_controls=False):
    claims = re.findall(r"^Claim (\d+) \(.*?\): (.*)", body["messages"][1]["content"], re.M)
    return {int(number): text for number, text in claims if with_controls or not control_answer(text)}


def control_answer(text):
    for scene in (scene for scenes in SCENES.values() for scene in scenes):
        for template in (*scene.true, *scene.false):
            if re.fullmatch(re.sub(r"\\\{\w+\\\}", r"\\w+", re.escape(template)), text):
                return {"verdict": "supported" if template in scene.true else "not-entailed"}
    return None


def repairs(*texts, evidence=(2,), **fields):
    return {"texts": [{"number": n, "evidence": list(evidence), "text": t, **fields} for n, t in enumerate(texts, 1)]}


class Team:
    def __init__(self, root, clock):
        self.root, self._clock = root, clock
        self.write("organized/knowledge/inference.md", DOCUMENT)
        self.write("predigest.toml", 'timezone = "UTC"\n')

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text, encoding="utf-8")

    def append(self, path, text):
        self.write(path, self.read(path) + text)

    def read(self, path):
        return (self.root / path).read_text(encoding="utf-8")

    def note(self, day, *entries, author="radar"):
        path = f"inbox/{author}/2026-11-{day:02}-notes.md"
        self.write(path, "# Notes\n\n" + "".join(entries))
        return path

    def run(self, day, endpoint=None, **options):
        """Runs on the evening of that day of November, and returns the first topic's brief."""
        self._clock.move_to(dt.datetime(2026, 11, day, 22, tzinfo=dt.UTC))
        model = {"model": "scripted", "base_url": endpoint.url} if endpoint else {}
        return predigest.run(self.root, **model | options)[0]


@pytest.fixture
def team(tmp_path):
    with time_machine.travel(dt.datetime(2026, 11, 1, tzinfo=dt.UTC)) as clock:
        yield Team(tmp_path, clock)
