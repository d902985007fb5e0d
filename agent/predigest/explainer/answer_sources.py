"""The items that a question is answered from: the notes as they are now, else the quotes that the run recorded."""

from predigest.extract.knowledge import TopicKnowledge
from predigest.history.merging import merge
from predigest.history.novelty import ComparedCandidate
from predigest.history.references import WHOLE, Ref
from predigest.models.explanation import Absence, Explanation
from predigest.models.increments import Increment
from predigest.models.notes import Candidate, Item, Passage
from predigest.text.names import name_key

_MOST_CANDIDATES = 4


def candidates_for(case: Explanation, knowledge: TopicKnowledge) -> list[ComparedCandidate]:
    """What the model may read to answer, each with its place in the document."""
    if case.increment:
        candidates = [_candidate(case, case.increment, knowledge)]
    else:
        places = (absence for absence in case.absences if absence.topic == case.topic)
        items = [item for absence in places for item in _items_at(absence, knowledge)]
        candidates = merge(items, case.language, knowledge.history.today)[:_MOST_CANDIDATES]
    anchors = (knowledge.anchors.find(c.arxiv_id, (c.title,), c.name) for c in candidates)
    return [
        ComparedCandidate(c, "known" if anchor else "new", anchor)
        for c, anchor in zip(candidates, anchors, strict=True)
    ]


def filed_paper(case: Explanation, knowledge: TopicKnowledge) -> list[ComparedCandidate]:
    """The paper that the REF names in the document, as a bare title. No note need tell of it."""
    ref, document = Ref(case.ref), knowledge.document
    for entry in document.entries:
        for arxiv_id, name in entry.ids.items():
            if ref.value == arxiv_id or ref.is_in(name):
                place, title = document.cite(entry), name or arxiv_id
                heading = Passage(line=place.line, text=place.quote)
                item = Item(path=place.path, line=place.line, digest=arxiv_id, title=title, heading=heading)
                candidate = Candidate(items=(item,), key=arxiv_id, title=title, arxiv_id=arxiv_id)
                return [ComparedCandidate(candidate, "known", knowledge.anchors.find(arxiv_id, (title,), None))]
    return []


def _candidate(case: Explanation, increment: Increment, knowledge: TopicKnowledge) -> Candidate:
    """The increment as a candidate again, from the notes behind it and those that mentioned it on other days."""
    moved = {c.path: c.moved_to.rpartition(":")[0] for c in case.citations if c.moved_to}
    items: list[Item] = []
    for path in _note_paths(case, increment):
        present = knowledge.inbox.source(moved.get(path, path)).items
        items += [item for item in present if _tells_of(item, increment)] or _recorded(increment, path)
    echoes = {sighting.path: sighting.repeats for sighting in increment.sightings if sighting.repeats}
    named = {name: getattr(increment, name) for name in ("key", "title", "name", "arxiv_id", "arxiv_version")}
    return Candidate(items=tuple(items), echoes=echoes, **named)


def _note_paths(case: Explanation, increment: Increment) -> list[str]:
    later = (e.place.rpartition(":")[0] or e.place for e in case.history if e.place and e.kind in ("mentioned", "card"))
    return list(dict.fromkeys((*(sighting.path for sighting in increment.sightings), *later)))


def _tells_of(item: Item, increment: Increment) -> bool:
    if item.role != "entry":
        return False
    if item.arxiv_id and increment.arxiv_id:
        return item.arxiv_id == increment.arxiv_id
    titles = (item.title, *item.other_titles)
    if name_key(increment.title) in map(name_key, titles):
        return True
    return bool(increment.arxiv_id and increment.name) and Ref(increment.name or "").fit(item.title) == WHOLE


def _recorded(increment: Increment, path: str) -> list[Item]:
    """An item of the quotes that the run cut from a note."""
    line = next((sighting.line for sighting in increment.sightings if sighting.path == path), None)
    passages = tuple(
        Passage(line=e.line, text=e.quote, is_unescaped=True) for e in increment.evidence if e.path == path
    )
    if line is None or not passages:
        return []
    heading = Passage(line=line, text=increment.title)
    return [Item(path=path, line=line, digest=path, title=increment.title, heading=heading, passages=passages)]


def _items_at(absence: Absence, knowledge: TopicKnowledge) -> list[Item]:
    if absence.path in knowledge.document.files:
        return []
    return [item for item in knowledge.inbox.source(absence.path).items if item.title == absence.title]
