"""Candidates as the model sees them: numbered sentences, in portions that fit its context."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from predigest.history.novelty import ComparedCandidate
from predigest.models.notes import Item, Sentence
from predigest.text.language import language_of
from predigest.text.markdown.inline import plain
from predigest.text.tokens import estimate_tokens
from predigest.workspace.notes.sources import sentences_of, title_sentence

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
        middle = len(self.shown) // 2
        if middle < _SMALLEST_HALF:
            return []
        return [replace(self, shown=self.shown[:middle]), replace(self, shown=self.shown[middle:])]


def excerpts_of(compared: ComparedCandidate, room: int) -> list[Excerpt]:
    """Usually one. A long item gives several, which together show all of it."""
    candidate = compared.candidate
    sentences = [title_sentence(candidate.items[0]).model_copy(update={"text": candidate.title, "label": ""})]
    seen = {candidate.title}
    shown: list[int] = []
    on_request: list[int] = []
    for item in candidate.items:
        told = [s for s in sentences_of(item, remarks=True) if not any(path in s.text for path in item.cites)]
        own = [piece for sentence in told for piece in _pieces(sentence)]
        translated = _is_translated(item, own)
        for sentence in own:
            if sentence.text not in seen:
                seen.add(sentence.text)
                repeats = item.path in candidate.echoes and item is not candidate.items[0]
                spare = repeats or (translated and language_of(sentence.text) == "zh")
                (on_request if spare else shown).append(len(sentences))
                sentences.append(sentence)
    return [Excerpt(compared, tuple(sentences), part, tuple(on_request)) for part in _portions(sentences, shown, room)]


def _is_translated(item: Item, sentences: list[Sentence]) -> bool:
    """A note with its title and its abstract in both languages says everything twice."""
    english = sum(language_of(sentence.text) == "en" for sentence in sentences)
    return bool(item.other_titles) and english >= max(3, len(sentences) // 3)


def _pieces(sentence: Sentence) -> Iterator[Sentence]:
    if len(sentence.text) <= _LONGEST_SENTENCE:
        yield sentence
        return
    start, line, quote = 0, sentence.line, sentence.quote
    while start < len(quote):
        end = start + _LONGEST_SENTENCE
        if end < len(quote):
            end = max(quote.rfind(mark, start + _LONGEST_SENTENCE // 2, end) for mark in " ，；、") + 1 or end
        piece = quote[start:end]
        yield sentence.model_copy(update={"line": line, "quote": piece.strip(), "text": plain(piece)})
        start, line = end, line + piece.count("\n")


def _portions(sentences: list[Sentence], indexes: list[int], room: int) -> list[tuple[int, ...]]:
    portions: list[list[int]] = [[]]
    used = 0
    for index in indexes:
        size = estimate_tokens(f"[{index}] {sentences[index].text}")
        if portions[-1] and used + size > room:
            portions.append([])
            used = 0
        portions[-1].append(index)
        used += size
    return [tuple(portion) for portion in portions]
