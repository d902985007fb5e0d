"""From a PDF's bytes to its full text."""

import re
import threading

from predigest.models.errors import SourceError
from predigest.models.papers import FullText, PaperPassage

_LOCK = threading.Lock()


def read_pdf(data: bytes) -> FullText:
    """The passages of a PDF, in reading order."""
    import pypdfium2

    with _LOCK:
        try:
            with pypdfium2.PdfDocument(data) as document:
                pages = [page.get_textpage().get_text_range() for page in document]
        except pypdfium2.PdfiumError as error:
            raise SourceError("the PDF is damaged; download it again") from error
    return FullText(
        passages=tuple(
            PaperPassage(text=" ".join(paragraph.replace("\ufffe", "").split()), page=number)
            for number, page in enumerate(pages, 1)
            for paragraph in re.split(r"(?<=\.)\r\n", page)
            if paragraph.strip()
        )
    )
