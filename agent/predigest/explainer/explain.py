"""`explain`: the case for an increment or against an item, and a model's answer to a question about it."""

import datetime as dt
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from predigest.explainer.checks import checks_of
from predigest.explainer.citations import Citations
from predigest.explainer.timeline import history_of
from predigest.history.references import Found, Ref, near_ones, recent_names, search_increment, unknown
from predigest.history.store import Store
from predigest.models.base import Language
from predigest.models.errors import PredigestError
from predigest.models.explanation import Explanation
from predigest.models.findings import Evidence
from predigest.models.increments import Increment
from predigest.text.language import language_of
from predigest.text.names import short_name
from predigest.workspace.document import read_files
from predigest.workspace.files.layout import Topic, Workspace

if TYPE_CHECKING:
    from predigest.llm.connect import Models

NO_MODEL = "a question needs a model: name one with --model and --base-url, or under [model] in predigest.toml"

_NAME_OR_ID = re.compile(r"\b[A-Z][\w+-]{2,40}|\b[0-9]{4}\.[0-9]{4,5}\b", re.ASCII)


def explain_ref(
    workspace: Workspace,
    ref: str,
    *,
    topic: str | None = None,
    date: dt.date | None = None,
    question: str | None = None,
    models: "Models | None" = None,
) -> Explanation:
    """Why the REF is an increment or why it is none, with the answer to a question if there is one.

    Raises `PredigestError` for an ambiguous REF, or an unknown number or increment id. Nothing is written.
    """
    explanation = _explanation(workspace, Ref(ref), workspace.topics([topic] if topic else []), date)
    if not (question and question.strip()):
        return explanation
    if models is None:
        return without_model(workspace, explanation, question)
    from predigest.explainer.conversation import Conversation

    return Conversation(workspace, explanation).ask(question, models)


def without_model(workspace: Workspace, case: Explanation, question: str) -> Explanation:
    """The case with the notice that an answer needs a model, and with the paper's best passages for the question."""
    if case.status == "unmentioned" or not question:
        return case.model_copy(update={"unanswered": NO_MODEL})
    from predigest.explainer.subjects import Subjects

    return Subjects(workspace, case).unanswered(question, NO_MODEL)


def _explanation(workspace: Workspace, ref: Ref, topics: list[Topic], date: dt.date | None) -> Explanation:
    if found := search_increment(workspace, ref, topics, date):
        return _why(workspace, ref, found)
    if ref.kind in ("number", "increment"):
        raise unknown(workspace, ref, topics, date)
    explanation = _why_not(workspace, ref, topics, date)
    found = _increment_behind(workspace, explanation, date)
    return _why(workspace, ref, found) if found else explanation


def _why(workspace: Workspace, ref: Ref, found: Found) -> Explanation:
    store, increment = Store(workspace, found.topic.name), found.increment
    brief = store.load(found.date).brief
    return Explanation(
        ref=ref.text,
        status="increment",
        language=brief.language,
        topic=brief.topic,
        date=brief.date,
        increment=increment,
        citations=tuple(map(Citations(workspace).of, dict.fromkeys(_evidence_of(increment)))),
        checks=checks_of(increment),
        withheld=tuple(entry for entry in brief.withheld if entry.increment == increment.id),
        history=history_of(workspace, store, found),
    )


def _evidence_of(increment: Increment) -> Iterator[Evidence]:
    """All that it cites, from the notes and from the document."""
    yield from increment.evidence
    if increment.relation:
        yield from increment.relation.evidence + increment.relation.lines
    if increment.known_at:
        yield increment.known_at
    if increment.relevance:
        yield from increment.relevance.nearest


def _why_not(workspace: Workspace, ref: Ref, topics: list[Topic], date: dt.date | None) -> Explanation:
    from predigest.explainer.absence import Absences
    from predigest.explainer.mentions import NoteSearch

    notes = NoteSearch(workspace, ref)
    absences = [absence for topic in topics for absence in Absences(workspace, topic, ref, date).find(notes)]
    if not absences:
        names = [*recent_names(workspace, ref, topics, date), *_other_names(workspace, topics)]
        near = tuple(near_ones(ref, names))
        return Explanation(ref=ref.text, status="unmentioned", language=_language(workspace, topics[0]), near=near)
    topic = workspace.topic(next((a for a in absences if a.reason == "known"), absences[0]).topic)
    language = _language(workspace, topic)
    return Explanation(ref=ref.text, status="absent", language=language, topic=topic.name, absences=tuple(absences))


def _increment_behind(workspace: Workspace, explanation: Explanation, date: dt.date | None) -> Found | None:
    """The increment that one of these items went into, under another title than the REF."""
    for absence in explanation.absences:
        if absence.reason == "superseded" and absence.date:
            for increment in Store(workspace, absence.topic).load(absence.date).brief.increments:
                if any((seen.path, seen.line) == (absence.path, absence.line) for seen in increment.sightings):
                    handle = Ref(increment.arxiv_id or increment.id)
                    return search_increment(workspace, handle, workspace.topics([absence.topic]), date)
    return None


def _other_names(workspace: Workspace, topics: list[Topic]) -> Iterator[str]:
    """The names and ids in the documents, and of all that the latest runs read."""
    for topic in topics:
        yield from _NAME_OR_ID.findall(_document_text(workspace, topic))
        store = Store(workspace, topic.name)
        for reading in (reading for day in store.dates()[-1:] for reading in store.load(day).readings):
            yield from filter(None, (reading.arxiv_id, short_name(reading.title)))


def _language(workspace: Workspace, topic: Topic) -> Language:
    store = Store(workspace, topic.name)
    if store.dates():
        return store.choose(None).brief.language
    return topic.settings.language or workspace.settings.language or language_of(_document_text(workspace, topic))


def _document_text(workspace: Workspace, topic: Topic) -> str:
    with suppress(PredigestError):
        return "\n".join(read_files(workspace, topic).values())
    return ""
