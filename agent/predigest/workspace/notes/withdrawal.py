"""Where one note says that its own paper is withdrawn, or that it stands again."""

from collections.abc import Iterator

from predigest.models.notes import Item, Sentence
from predigest.text import lang
from predigest.text.markdown.inline import plain
from predigest.text.names import short_name
from predigest.text.withdrawal import (
    may_tell_of_withdrawal,
    says_reinstated,
    says_withdrawn,
    without_withdrawal_tag,
)
from predigest.workspace.notes.fields import TABLE
from predigest.workspace.notes.labels import detail_of, is_listed
from predigest.workspace.notes.quotes import sentences_of, title_sentence

_LONGEST_HEADING = 400


def withdrawal_in(item: Item, *names: str) -> Sentence | None:
    """The comment, sentence or title that says so. `names` are the paper's, beside those that the item gives."""
    fields = (item.heading, *item.stated, *item.passages)
    if not any(may_tell_of_withdrawal(field.text) for field in fields) or reinstates(item):
        return None
    own = (*names, short_name(item.title) or "", item.arxiv_id or "")
    if said := next((one for one in _own_words(item) if says_withdrawn(one.text, item.title, *own)), None):
        return said
    return _in_heading(item, own)


def _in_heading(item: Item, names: tuple[str, ...]) -> Sentence | None:
    """A tag before or after the title, or a title that is itself the news."""
    heading = plain(item.heading.text[:_LONGEST_HEADING])
    before, _, after = heading.partition(item.title)
    tagged = (f"{before.lstrip('#0123456789. ')}{item.title}", item.title + "".join(after.partition(")")[:2]), heading)
    is_tagged = any(without_withdrawal_tag(title) != title for title in tagged)
    if is_tagged or says_withdrawn(after) or says_withdrawn(item.title, *names):
        return title_sentence(item).model_copy(update={"text": heading})
    return None


def reinstates(item: Item) -> bool:
    return any(says_reinstated(sentence.text) for sentence in _own_words(item))


def _own_words(item: Item) -> Iterator[Sentence]:
    """What may tell of the paper's standing. An abstract goes on to its subject, and a table may list other papers."""
    for field in item.stated:
        if detail_of(field.label) in ("comment", "venue"):
            yield Sentence(path=item.path, line=field.line, quote=field.text, text=plain(field.text))
    is_opening = True
    for sentence in sentences_of(item, remarks=True):
        is_abstract = is_listed(sentence.label, "details.abstract")
        is_of_itself = is_opening or lang.cue("withdrawal.this_paper").search(sentence.text)
        if (is_of_itself or not is_abstract) and sentence.label != TABLE and not detail_of(sentence.label):
            yield sentence
        is_opening = is_opening and not is_abstract
