import threading

import pytest
import tiktoken

from predigest.llm.counting import TokenCounter
from predigest.llm.errors import Unreachable
from predigest.text.tokens import estimate_tokens
from tests.endpoint import completion
from tests.llm.asking import FINISH_TEXT, FINISHED, ask

PROMPT = "You read notes.\n"


def one_token_a_byte():
    ranks = {bytes([byte]): byte for byte in range(256)}
    return tiktoken.Encoding("bytes", pat_str=r"\S+|\s+", mergeable_ranks=ranks, special_tokens={"<|endoftext|>": 256})


@pytest.fixture
def tables(monkeypatch):
    """Stands where tiktoken would download the tables of gpt-4o."""
    return lambda load: monkeypatch.setattr(tiktoken.model, "get_encoding", lambda name: load())


def test_omitted_usage_is_counted_with_special_tokens_as_plain_text(models, endpoint, tables):
    tables(one_token_a_byte)
    endpoint.script(completion(FINISH_TEXT, usage=None))
    both = models(name="gpt-4o")
    ask(both, "It ends at <|endoftext|>.")
    usage = both.usage()
    assert (usage.input_tokens, usage.output_tokens) == (len(PROMPT + "It ends at <|endoftext|>."), len(FINISH_TEXT))
    assert usage.estimated and usage.stages["read"].estimated


def test_the_budget_counts_exactly_for_a_known_model_and_cautiously_for_others(models, endpoint, tables):
    tables(one_token_a_byte)
    endpoint.respond = FINISH_TEXT
    assert ask(models(name="gpt-4o", limits={"tokens": 1100}), "7" * 1000) == FINISHED
    with pytest.raises(Unreachable):
        ask(models(name="heron-7b", limits={"tokens": 1100}), "7" * 1000)


def test_a_failed_download_leaves_the_estimate(models, endpoint, tables):
    def offline():
        raise OSError("no route")

    tables(offline)
    endpoint.script(completion(FINISH_TEXT, usage=None))
    both = models(name="gpt-4o")
    ask(both, "量化")
    assert both.usage().input_tokens == estimate_tokens(PROMPT + "量化")


def test_a_download_that_hangs_is_not_waited_for(tables):
    never = threading.Event()
    tables(never.wait)
    assert TokenCounter("gpt-4o", patience_seconds=0.01).count("量化") == estimate_tokens("量化")
    never.set()
