"""The shape of `predigest.toml`. Everything has a default, and keys come from the environment only."""

from typing import Any, Literal

from pydantic import ConfigDict, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from predigest.models.base import Language, Record


class Table(Record):
    model_config = ConfigDict(extra="forbid")


class Paths(Table):
    knowledge: str = "organized/knowledge"
    """A folder of living documents, or one document."""
    inbox: str = "inbox"
    cards: str = "paper_cards"
    papers: str = "papers"
    """Full texts that the user keeps, each with its arXiv id in its name."""
    queue: str = "work-queue.md"
    briefs: str | None = None
    """By default, the instance's folder in the inbox."""
    state: str = ".predigest"
    ignore: tuple[str, ...] = ()
    """Glob patterns, relative to the workspace, for files and folders that hold no notes."""


class TopicSettings(Table):
    document: str | tuple[str, ...] | None = None
    """A file or a glob, or a list of them."""
    description: str = ""
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    authors: tuple[str, ...] = ()
    """People whose papers are always reported."""
    language: Language | None = None


class ModelSettings(Table):
    name: str | None = None
    base_url: str | None = None
    provider: str | None = None
    """By default, told from the base URL."""
    api_key_env: str | None = None
    mode: Literal["auto", "json_schema", "json", "tools", "text"] = "auto"
    context_tokens: PositiveInt | None = None
    max_output_tokens: PositiveInt | None = None
    temperature: NonNegativeFloat | None = None
    timeout_seconds: PositiveFloat = 300
    extra_body: dict[str, Any] = {}
    input_price: NonNegativeFloat | None = None
    """Per million tokens, in the user's own currency."""
    output_price: NonNegativeFloat | None = None


class Limits(Table):
    tokens: PositiveInt | None = 2_000_000
    cost: PositiveFloat | None = None
    seconds: PositiveFloat | None = 3600
    workers: PositiveInt = 4
    steps: PositiveInt = 6


class BriefSettings(Table):
    main: PositiveInt = 6
    adjacent: NonNegativeInt = 5
    more: NonNegativeInt = 20
    follow_days: PositiveInt = 14


class FetchSettings(Table):
    folder: str = "fetched"
    """Inside the inbox."""
    arxiv_categories: tuple[str, ...] = ()
    arxiv_queries: tuple[str, ...] = ()
    feeds: tuple[str, ...] = ()
    huggingface_daily: bool = False
    look_back_days: PositiveInt = 7
    """How far each fetch reaches back before the last one, since papers appear days after their date."""
    look_up: bool = False
    """Whether `run` may send the ids of its increments to arXiv, and `tidy` those of the document."""
    full_text: bool = False
    """Whether the full text of a paper that a brief writes out may be fetched from arXiv."""
    full_text_limit: PositiveInt = 12
    """How many papers one run may ask for."""
    arxiv_url: str = "https://arxiv.org"
    arxiv_api_url: str = "https://export.arxiv.org/api/query"
    arxiv_rss_url: str = "https://rss.arxiv.org/rss"
    huggingface_url: str = "https://huggingface.co/api/daily_papers"
    timeout_seconds: PositiveFloat = 30
    """For a whole request, from the name look-up to the last byte."""
    pause_seconds: NonNegativeFloat = 3
    """Between requests to arXiv, and before a retry. arxiv.org itself never gets less than 3, or 15 for a full text."""


class NotifySettings(Table):
    urls_env: str = "PREDIGEST_NOTIFY"
    """The variable that holds the apprise URLs, which are secrets."""
    quiet_days: bool = True


class Settings(Table):
    format: Literal[1] = 1
    instance: str = "predigest"
    job: str = ""
    timezone: str | None = None
    language: Language | None = None
    paths: Paths = Paths()
    topics: dict[str, TopicSettings] = {}
    model: ModelSettings = ModelSettings()
    verifier: ModelSettings | None = None
    """Another model for the verifier; what it leaves out is taken from `model`."""
    limits: Limits = Limits()
    brief: BriefSettings = BriefSettings()
    fetch: FetchSettings = FetchSettings()
    notify: NotifySettings = NotifySettings()
