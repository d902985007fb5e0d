import pytest

from predigest.explainer.explain import explain_ref
from predigest.workspace.files.layout import open_workspace


@pytest.fixture
def explain(team):
    return lambda ref, **options: explain_ref(open_workspace(team.root), ref, **options)
