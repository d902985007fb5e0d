"""One id for two papers, and two ids for one. Every paper is invented."""

import pytest

from predigest.models.notes import Card, QueueEntry
from predigest.verifier.sources.identity import id_conflicts
from predigest.workspace.document import parse_document
from predigest.workspace.notes.sources import items_in

A, B = "2503.05120", "2503.06233"
TITLE = "TideLog: Log Compaction That Follows the Load"


def conflicts(*papers, cards=(), queue=(), filed="", relevant=(A,)):
    notes = (items_in(f"inbox/{n}.md", f"# {title}\n\narXiv: {id_}\n") for n, (id_, title) in enumerate(papers))
    document = parse_document("storage.md", f"# Storage\n\n## Engines\n\n{filed}\n")
    return id_conflicts([item for note in notes for item in note.items], cards, queue, document, set(relevant))


@pytest.mark.parametrize(
    "other",
    ["Oxbow: Merging Sorted Runs Without Stalls", "Oxbow", "Counting Migratory Birds from Weather Radar Echoes"],
)
def test_one_id_for_two_papers_is_one_finding(other):
    [finding] = conflicts((A, TITLE), (A, other), (A, other))
    assert finding.kind == "id-conflict" and A in finding.message and len(finding.quotes) == 2


@pytest.mark.parametrize(
    "other",
    [
        "TideLog",
        "随负载调整的日志压实",
        "a compaction paper",
        "EbbLog: Log Compaction That Follows the Load",
        "Load-Following Compaction for Write-Heavy Stores",
        "LCFL",
    ],
)
def test_a_short_name_translation_label_or_new_title_is_the_same_paper(other):
    assert conflicts((A, TITLE), (A, other)) == []


def test_two_ids_for_one_paper_are_both_named():
    [finding] = conflicts((A, TITLE), filed=f"TideLog (arXiv:{B}) compacts logs.")
    assert A in finding.message and B in finding.message


def test_two_papers_may_share_a_name():
    assert conflicts((A, TITLE), (B, "TideLog: A Dataset of Coastal Water Levels")) == []


def test_the_queue_is_held_against_the_cards_and_the_right_id_is_offered():
    cards = [Card(path="cards/1.md", title="Oxbow", arxiv_id=B), Card(path="cards/2.md", title=TITLE, arxiv_id=A)]
    queue = [QueueEntry(path="queue.md", line=3, quote=f"{B} TideLog", heading="Picks", title="TideLog", arxiv_id=B)]
    [finding] = conflicts(cards=cards, queue=queue)
    assert (finding.path, finding.line) == ("queue.md", 3) and A in finding.message and B in finding.message


def test_a_conflict_between_papers_off_the_topic_is_not_reported():
    assert conflicts((B, "Oxbow"), (B, "Sluice")) == []


def test_an_off_topic_id_matters_when_it_is_given_the_name_of_a_filed_paper():
    filed = f"TIDE in the Loop (arXiv:{A}) compacts logs."
    [finding] = conflicts((B, "TIDE"), (B, "Oxbow"), filed=filed, relevant=())
    assert A in finding.message and B in finding.message
