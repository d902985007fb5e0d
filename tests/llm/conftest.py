import pytest

from predigest.llm.connect import connect
from predigest.models.settings import Settings


@pytest.fixture
def models(endpoint):
    """Connects to the scripted endpoint. Keywords are settings of the [model] table."""

    def models(*, limits=None, verifier=None, cache_dir=None, write_cache=True, **model):
        model = {"name": "scripted", "base_url": endpoint.url} | model
        settings = Settings(model=model, verifier=verifier, limits=limits or {})
        return connect(settings, cache_dir=cache_dir, write_cache=write_cache)

    return models
