"""A topic's document through the checks."""

import dataclasses

from predigest.cache import Cache
from predigest.filing.applying import apply_patch
from predigest.filing.diff import NoPlace
from predigest.filing.editing import EditedDocument
from predigest.history.inbox import Inbox
from predigest.models.document import LivingDocument
from predigest.models.errors import PredigestError, SourceError
from predigest.models.findings import Finding
from predigest.models.notes import PaperLookUp
from predigest.models.tidy import Tidy
from predigest.text.ids import id_problem
from predigest.tidying.checks import CHECKS
from predigest.tidying.citations import Citation, is_named, is_title_link
from predigest.tidying.faults import Correction, Fault
from predigest.tidying.mending import mend
from predigest.tidying.metadata import Metadata
from predigest.tidying.survey import Survey
from predigest.verifier.findings import in_language
from predigest.workspace.files.layout import Topic, Workspace


def tidy_topics(workspace: Workspace, topics: list[Topic], *, apply: bool) -> list[Tidy]:
    """A topic that fails is partial, and says why. If all fail, the first failure is raised."""
    has_state = workspace.state_dir.is_dir()
    metadata = Metadata(Inbox(workspace, Cache(workspace.cache_dir, writable=has_state)), write_cache=has_state)
    results, failures = [], []
    for topic in topics:
        try:
            results.append(_tidy(workspace, topic, metadata, apply=apply))
        except PredigestError as error:
            failures.append(error)
            results.append(Tidy(topic=topic.name, notices=(str(error),), partial=True))
    if len(failures) == len(topics):
        raise failures[0]
    return results


def _tidy(workspace: Workspace, topic: Topic, metadata: Metadata, *, apply: bool) -> Tidy:
    document, faults, result = _examine(workspace, topic, metadata)
    if not any(fault.mend for fault in faults):
        return result
    try:
        edited = EditedDocument(workspace, topic)
        if edited.original != document:
            raise PredigestError(f"{document.path} changed while it was checked; try again")
        mended, patch = mend(edited, faults)
        offer = {"mended": _findings(mended, document), "diff": patch.diff, "data": patch.data}
        if apply and mended:
            apply_patch(workspace, patch)
            result = _examine(workspace, topic, metadata)[2].model_copy(update={"applied": True})
    except (PredigestError, SourceError, NoPlace) as error:
        failure = {"notices": (*result.notices, f"nothing is mended: {error}"), "partial": result.partial or apply}
        return result.model_copy(update=failure)
    return result.model_copy(update=offer | {"notices": (*result.notices, *patch.notices)})


def _examine(workspace: Workspace, topic: Topic, metadata: Metadata) -> tuple[LivingDocument, list[Fault], Tidy]:
    survey = Survey.of(workspace, topic, metadata)
    document = survey.document
    shown = (id for _, links in survey.links for link in links for id in link.shown_ids)
    cited = (id for entry in document.entries for id in entry.ids)
    ids = [id for id in dict.fromkeys([*cited, *shown]) if not id_problem(id, survey.today)]
    answer = metadata.look_up(ids)
    survey.missing = answer.missing
    faults = _faults(survey)
    notices = (*survey.notices, *_unchecked(survey, ids, answer, can_look_up=workspace.settings.fetch.look_up))
    findings = _findings(faults, document)
    return (
        document,
        faults,
        Tidy(topic=topic.name, findings=findings, notices=notices, partial=bool(answer.unreachable)),
    )


def _findings(faults: list[Fault], document: LivingDocument) -> tuple[Finding, ...]:
    return in_language((fault.finding for fault in faults), document.language)


def _faults(survey: Survey) -> list[Fault]:
    """In the order of the lines."""
    faults: list[Fault] = []
    for check in CHECKS:
        faults += (found := [_without_harm(fault, survey) for fault in check(survey)])
        survey = _without(survey, found)
    return sorted(faults, key=lambda fault: (fault.entry.line, fault.finding.line))


def _without_harm(fault: Fault, survey: Survey) -> Fault:
    """An id is not corrected in an entry that also gives it to another paper, where it may be right."""
    if not isinstance(fault.mend, Correction):
        return fault
    links = next(links for entry, links in survey.links if entry is fault.entry)
    others = (link for link in links if is_named(link) and not is_title_link(link, fault.entry.title))
    return fault._replace(mend=None) if fault.mend.wrong_id in {link.id for link in others} else fault


def _without(survey: Survey, faults: list[Fault]) -> Survey:
    """The survey without the citations and links that these faults are about."""
    entries = {id(fault.entry) for fault in faults}
    cited = {(id(fault.entry), arxiv_id) for fault in faults for arxiv_id in fault.finding.facts.ids}

    def is_faulted(citation: Citation) -> bool:
        entry = id(citation.entry)
        return (entry, citation.id) in cited or (citation.is_listing and not citation.id and entry in entries)

    return dataclasses.replace(
        survey,
        citations=[citation for citation in survey.citations if not is_faulted(citation)],
        links=[(e, [link for link in links if (id(e), link.id) not in cited]) for e, links in survey.links],
    )


def _unchecked(survey: Survey, ids: list[str], answer: PaperLookUp, *, can_look_up: bool) -> list[str]:
    notices = [answer.problem] if answer.problem else []
    unasked = [id for id in ids if id not in answer.papers and id not in answer.missing]
    if unasked:
        untitled = sum(not survey.metadata.of(id) for id in unasked)
        advice = "" if can_look_up else "; set fetch.look_up = true to ask arXiv"
        notices.append(
            f"arXiv's record is not at hand for {len(unasked)} of {len(ids)} ids, so their withdrawals and venues are"
            f" not checked, nor the titles of the {untitled} that no note gives{advice}"
        )
    if no_id := sum(not listing.id for listing in survey.listings):
        notices.append(f"entries with no arXiv id are only compared with the document's others: {no_id}")
    if ids and (unread := survey.metadata.unread):
        notices.append(f"notes that could not be read whole: {len(unread)}, such as {unread[0]}")
    return notices
