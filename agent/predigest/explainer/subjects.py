"""What a question is about: the candidates, each with its full text where that can be had."""

from typing import NamedTuple

from predigest.explainer.answer_sources import candidates_for, filed_paper
from predigest.extract.knowledge import TopicKnowledge
from predigest.fetcher.full_text import FullTexts
from predigest.history.inbox import Inbox
from predigest.history.novelty import ComparedCandidate
from predigest.models.errors import SourceError
from predigest.models.explanation import Explanation
from predigest.models.papers import FullText
from predigest.papers.search import PaperIndex
from predigest.workspace.document.cached import Documents
from predigest.workspace.files.layout import Workspace

_PASSAGES_SHOWN = 3


class Subject(NamedTuple):
    """A candidate that a question is about, with its paper or the reason that this could not be read."""

    compared: ComparedCandidate
    paper: FullText | None
    problem: str | None = None


class Subjects:
    """All that questions about one explanation may be answered from. Each paper is read once."""

    def __init__(self, workspace: Workspace, case: Explanation) -> None:
        self._workspace, self._case = workspace, case
        topic, today = workspace.topic(case.topic), workspace.now().date()
        self.knowledge = TopicKnowledge.open(topic, Inbox(workspace), today, Documents(workspace))
        told_of = list(map(self._with_paper, candidates_for(case, self.knowledge)))
        tried = told_of or list(map(self._with_paper, filed_paper(case, self.knowledge)))
        self.all = told_of or [subject for subject in tried if subject.paper]
        self.problem = next((subject.problem for subject in tried if subject.problem), None)

    def unanswered(self, question: str, why: str) -> Explanation:
        """The case with the passages that best match the question, for the editor to read in place of an answer."""
        update: dict[str, object] = {"unanswered": why, "paper_problem": self.problem}
        if paper := next((subject.paper for subject in self.all if subject.paper), None):
            passages = tuple(PaperIndex(paper).search(question, _PASSAGES_SHOWN))
            update |= {"passages": passages, "passages_from": paper.origin}
        return self._case.model_copy(update=update)

    def _with_paper(self, compared: ComparedCandidate) -> Subject:
        """As in a run, a paper is fetched only for an increment that is written out."""
        candidate, increment = compared.candidate, self._case.increment
        is_written_out = increment and increment.tier != "more"
        find = FullTexts(self._workspace, write_cache=False).get if is_written_out else self.knowledge.shelf.find
        notes = [item.path for item in candidate.items]
        try:
            return Subject(compared, find(candidate.arxiv_id, candidate.arxiv_version, notes))
        except SourceError as error:
            return Subject(compared, None, str(error))
