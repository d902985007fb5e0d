import pytest

import predigest
from tests.fetcher.conftest import configure, site  # noqa: F401
from tests.tidying.papers import PATH


@pytest.fixture
def tidy(write, tmp_path):
    """Writes the document, and returns what `tidy` makes of it."""

    def tidy(text, **options):
        write(PATH, text)
        (result,) = predigest.tidy(tmp_path, topics=["bees"], **options)
        return result

    return tidy


@pytest.fixture
def mended(tidy, tmp_path):
    """The document after `--apply`."""

    def mended(text):
        tidy(text, apply=True)
        return (tmp_path / PATH).read_bytes().decode()

    return mended
