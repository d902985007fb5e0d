"""Candidates as the model sees them: numbered sentences, in portions that fit its context."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from predigest.extract.batching import in_batches
from predigest.history.novelty import ComparedCandidate
from predigest.messages import DEFAULT_LANGUAGE
from predigest.models.notes import Item, Sentence
from predigest.models.papers import FullText
from predigest.papers.search import PaperIndex
from predigest.text.language import language_of
from predigest.text.markdown.inline import blank_struck, plain
from predigest.text.tokens import estimate_tokens
from predigest.workspace.notes.quotes import sentences_of, title_sentence

_LONGEST_SENTENCE = 700
"""In characters. Text with no full stops is cut into pieces of this size, so that any portion can fit."""
_SMALLEST_HALF = 6


@dataclass(frozen=True)
class Excerpt:
    compared: ComparedCandidate
    sentences: tuple[Sentence, ...]
    """The title first, then all that its notes say. The model cites them by index."""
    shown: tuple[int, ...]
    """The sentences of this portion."""
    on_request: tuple[int, ...] = ()
    """Translations and repeats, which only `read_items` shows."""
    paper: PaperIndex | None = None

    @property
    def source(self) -> str:
        return self.sentences[0].path

    @property
    def tokens(self) -> int:
        return sum(estimate_tokens(line) for line in self.lines((0, *self.shown)))

    def lines(self, indexes: Sequence[int]) -> list[str]:
        """Sentences under their numbers, with a mark where another note or another field begins."""
        lines, path, label = [], self.source, ""
        for index in indexes:
            sentence = self.sentences[index]
            if sentence.path != path:
                lines.append("Another note:")
            lead_in = f"({sentence.label}) " if sentence.label and sentence.label != label else ""
            lines.append(f"[{index}] {lead_in}{sentence.text}")
            path, label = sentence.path, sentence.label
        return lines

    def halves(self) -> list["Excerpt"]:
        """Two excerpts that share its sentences, or none if it is too short to split."""
        middle = len(self.shown) // 2
        if middle < _SMALLEST_HALF:
            return []
        return [replace(self, shown=self.shown[:middle]), replace(self, shown=self.shown[middle:])]


def excerpts_of(compared: ComparedCandidate, room: int, paper: FullText | None) -> list[Excerpt]:
    """Excerpts of at most `room` tokens that together show all of the candidate. Usually one is enough."""
    candidate = compared.candidate
    sentences = [title_sentence(candidate.items[0]).model_copy(update={"text": candidate.title, "label": ""})]
    seen = {candidate.title}
    shown: list[int] = []
    on_request: list[int] = []
    for item in candidate.items:
        is_echo = item.path in candidate.echoes and item is not candidate.items[0]
        for sentence, is_translation in _sentences(item):
            if sentence.text not in seen:
                seen.add(sentence.text)
                (on_request if is_echo or is_translation else shown).append(len(sentences))
                sentences.append(sentence)
    portions = in_batches(shown, lambda index: estimate_tokens(f"[{index}] {sentences[index].text}"), room) or [[]]
    searchable = PaperIndex(paper) if paper else None
    return [Excerpt(compared, tuple(sentences), tuple(portion), tuple(on_request), searchable) for portion in portions]


def _sentences(item: Item) -> list[tuple[Sentence, bool]]:
    """The item's sentences, each with whether it is a translation.

    A note that has its title in two languages, and much text in the default one, says everything twice. That one is
    usually the paper's own, and the shorter in tokens.
    """
    whole = [one for one in sentences_of(item, remarks=True) if not any(path in one.text for path in item.cites)]
    sentences = [piece for sentence in whole for piece in _pieces(sentence)]
    foreign = [language_of(sentence.text) != DEFAULT_LANGUAGE for sentence in sentences]
    says_it_twice = bool(item.other_titles) and foreign.count(False) >= max(3, len(sentences) // 3)
    return [(sentence, says_it_twice and is_foreign) for sentence, is_foreign in zip(sentences, foreign, strict=True)]


def _pieces(sentence: Sentence) -> Iterator[Sentence]:
    if len(sentence.text) <= _LONGEST_SENTENCE:
        yield sentence
        return
    start, line, quote = 0, sentence.line, sentence.quote
    standing = blank_struck(quote)  # A cut may part struck-out text from its marks.
    while start < len(quote):
        end = start + _LONGEST_SENTENCE
        if end < len(quote):
            end = max(quote.rfind(mark, start + _LONGEST_SENTENCE // 2, end) for mark in " ，；、") + 1 or end
        piece = quote[start:end]
        if text := plain(standing[start:end]):
            yield sentence.model_copy(update={"line": line, "quote": piece.strip(), "text": text})
        start, line = end, line + piece.count("\n")
