"""A brief's increments. The reader of notes finds their titles, ids and passages, as it does in any note."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from predigest.audit.parsing.citations import Citation, citations_in
from predigest.audit.parsing.lines import QUOTATION, Line
from predigest.audit.parsing.parts import Part, without_brackets
from predigest.models.notes import Item, Sentence
from predigest.text.ids import find_ids
from predigest.text.markdown import Block
from predigest.text.markdown.inline import narrow
from predigest.workspace.notes.quotes import sentences_of, title_sentence
from predigest.workspace.notes.readers.markdown.housekeeping import take_housekeeping
from predigest.workspace.notes.readers.markdown.outline import outline
from predigest.workspace.notes.readers.markdown.splitting import Splitter
from predigest.workspace.notes.readers.markdown.titles import note_blocks
from predigest.workspace.notes.readers.markdown.tree import Tree


@dataclass(frozen=True)
class ParsedIncrement:
    item: Item
    """Its title, own id and passages."""
    lines: tuple[Line, ...]
    """Its heading, or its row or bullet, comes first."""
    sentences: tuple[Sentence, ...]
    """What the brief says of it in its own words, the title first."""
    citations: tuple[Citation, ...]

    def line_with(self, words: str) -> Line:
        """The first of its lines that holds the words, else its heading."""
        return next((line for line in self.lines if words in line.raw), self.lines[0])


def items_of(path: str, blocks: Sequence[Block], line_at: Mapping[int, Line]) -> tuple[Item, ...]:
    """The brief's blocks split into items as a note's are, without those that report what others say."""
    headings = {number: line for number, line in line_at.items() if line.kind == "heading" or line.is_closing}
    root = outline(note_blocks([piece for block in blocks for piece in _cut_at(headings, block)]), None)
    take_housekeeping(root)
    items = sorted(Splitter(path, Tree(root, [])).items(root), key=lambda item: item.line)
    return tuple(item for item in items if item.line in line_at and not line_at[item.line].is_attributed)


def _cut_at(headings: Mapping[int, Line], block: Block) -> Iterator[Block]:
    """The block in pieces, with the brief's headings marked, and all bookkeeping under a name that notes use too.

    A brief's parts are known from words that the reader of notes may not rely on in just any note.
    """
    later = range(block.line + 1, block.end_line + 1)
    for piece in block.cut([n - block.line for n in later if n in headings or n - 1 in headings]):
        if line := headings.get(piece.line):
            level = 1 if line.is_title else min(len(line.headings) + 2, 6)
            title = "Status" if Part.BOOKKEEPING in line.names and not line.is_title else line.body
            piece = Block("heading", piece.line, title, level, start=piece.start)
        yield piece


def increments_of(items: Sequence[Item], line_at: Mapping[int, Line]) -> tuple[ParsedIncrement, ...]:
    """In a brief that has parts, what stands above them is its header, unless it is about a paper."""
    has_parts = any(line.headings for line in line_at.values())

    def is_header(item: Item) -> bool:
        line = line_at[item.line]
        return has_parts and not item.arxiv_id and (line.is_title or (line.is_status and not line.headings))

    return tuple(_increment(item, line_at) for item in items if item.role == "entry" and not is_header(item))


def _increment(item: Item, line_at: Mapping[int, Line]) -> ParsedIncrement:
    lines = _lines_of(item, line_at)
    citations = tuple(citation for line in lines if not line.is_attributed for citation in citations_in(line))
    said = [sentence for sentence in sentences_of(item) if is_own(sentence, line_at.get(sentence.line))]
    identified = item.model_copy(update={"arxiv_id": _own_id(item, lines, citations)})
    return ParsedIncrement(identified, lines, (title_sentence(item), *said), citations)


def _lines_of(item: Item, line_at: Mapping[int, Line]) -> tuple[Line, ...]:
    passages = (item.heading, *item.passages, *item.remarks)
    first = min(passage.line for passage in passages)
    last = max(passage.line + passage.text.count("\n") for passage in passages)
    # The field that gives the id is no passage, and may come last.
    after = line_at.get(last + 1)
    if after and item.arxiv_id and item.arxiv_id in after.raw:
        last += line_at[item.line] in after.headings
    return tuple(line_at[number] for number in range(first, last + 1) if number in line_at)


def _own_id(item: Item, lines: Sequence[Line], citations: Sequence[Citation]) -> str | None:
    """The id that it declares, unless it only quotes that; else the one id that stands beside its cited notes."""
    if declared := item.arxiv_id:
        giving = [line for line in lines if declared in line.text]
        if not giving or any(declared in line.own_words for line in giving):
            return declared
    beside = {mention.id for line in {cited.line for cited in citations} for mention in find_ids(line.own_words)}
    return beside.pop() if len(beside) == 1 else None


def is_own(sentence: Sentence, line: Line | None) -> bool:
    """Whether the brief says it in its own words: it is no quotation, and in no part that reports others' faults."""
    if line is None or line.is_attributed or line.raw.lstrip().startswith(">"):
        return False
    if not (quotations := QUOTATION.findall(line.text)):
        return True
    unquoted = without_brackets(line.own_words)
    after_label = unquoted[unquoted.find(":", 0, 41) + 1 :]
    said = narrow(sentence.text).strip('“”"「」 ')
    return any(map(str.isalnum, after_label)) and not any(said in quotation for quotation in quotations)
