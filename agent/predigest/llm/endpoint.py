"""From flags, environment and settings to one endpoint: where requests go, and with which key."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from predigest.llm.credentials import Credentials, environment_variable, find_credentials
from predigest.llm.providers import PROVIDERS, Mode, Provider, provider_at
from predigest.models.errors import PredigestError
from predigest.models.settings import ModelSettings, Settings

_OWN_KEY = "PREDIGEST_API_KEY"
_TIED_TO_A_HOST = {"base_url", "provider", "api_key_env", "mode", "extra_body"}


@dataclass(frozen=True, repr=False)
class Endpoint:
    name: str
    url: str
    """Without credentials or query."""
    provider_name: str
    settings: ModelSettings
    credentials: Credentials

    @property
    def provider(self) -> Provider:
        return PROVIDERS[self.provider_name]

    @property
    def place(self) -> str:
        """How messages name it. Some gateways carry a token in the path."""
        return urlsplit(self.url).netloc

    @property
    def lacks_key(self) -> bool:
        needs_one = self.settings.api_key_env or urlsplit(self.url).hostname in self.provider.hosts
        return bool(needs_one) and not self.credentials.authorization

    @property
    def gets_openai_variables(self) -> bool:
        return _origin(self.url) == _origin(_openai_address())

    @property
    def modes(self) -> tuple[Mode, ...]:
        return self.provider.modes if self.settings.mode == "auto" else (self.settings.mode,)

    @property
    def context_tokens(self) -> int:
        return self.settings.context_tokens or self.provider.context_tokens + self._output_beyond_default

    @property
    def output_tokens(self) -> int:
        return self.settings.max_output_tokens or min(self.provider.output_tokens, self.context_tokens // 4)

    @property
    def _output_beyond_default(self) -> int:
        """Whoever raises the output cap knows that the model has the context for it."""
        usual = min(self.provider.output_tokens, self.provider.context_tokens // 4)
        return max(0, (self.settings.max_output_tokens or 0) - usual)

    @property
    def parameters(self) -> dict[str, Any]:
        """What every request holds beside its model, messages and format."""
        cap_names = {"max_tokens", "max_completion_tokens"}
        cap = {} if cap_names & self.settings.extra_body.keys() else {self.provider.cap_name: self.output_tokens}
        temperature = {} if self.settings.temperature is None else {"temperature": self.settings.temperature}
        return {**cap, **self.provider.extra_body, **temperature, **self.settings.extra_body}

    def cost(self, input_tokens: int, output_tokens: int) -> float | None:
        if self.settings.input_price is None or self.settings.output_price is None:
            return None
        return (input_tokens * self.settings.input_price + output_tokens * self.settings.output_price) / 1e6


def choose_endpoints(settings: Settings, model: str | None, base_url: str | None) -> tuple[Endpoint, Endpoint] | None:
    """The reader's and the verifier's, or None when no model is named."""
    asked = {
        "name": model or environment_variable("PREDIGEST_MODEL"),
        "base_url": base_url or environment_variable("PREDIGEST_BASE_URL"),
    }
    # Settings with no base URL describe the one that is given now; only a named provider's key has a host already.
    tied = _TIED_TO_A_HOST if settings.model.base_url else {"api_key_env"} if settings.model.provider else set()
    reading = _overlaid(settings.model, {name: value for name, value in asked.items() if value}, tied)
    if not reading.name:
        if base_url:
            raise PredigestError("--base-url needs a model: add --model NAME, or set model.name in predigest.toml")
        return None
    differences = settings.verifier.model_dump(exclude_unset=True) if settings.verifier else {}
    verifying = _overlaid(reading, differences, _TIED_TO_A_HOST)
    same_host = _origin(_address(verifying)) == _origin(_address(reading))
    return _endpoint(reading, "model", own_key=True), _endpoint(verifying, "verifier", own_key=same_host)


def _overlaid(base: ModelSettings, changes: dict[str, Any], tied: Collection[str]) -> ModelSettings:
    """`base` with the changes. What is `tied` to its host, the key above all, does not follow a move to another."""
    kept = base.model_dump(exclude_unset=True)
    if changes.keys() & {"base_url", "provider"}:
        target = ModelSettings(base_url=changes.get("base_url"), provider=changes.get("provider"))
        if _origin(_address(target)) != _origin(_address(base)):
            kept = {name: value for name, value in kept.items() if name not in tied}
    return ModelSettings(**kept | changes)


def _address(settings: ModelSettings) -> str:
    if settings.provider and settings.provider not in PROVIDERS:
        raise PredigestError(f"there is no provider {settings.provider!r}: choose from {', '.join(PROVIDERS)}")
    named = PROVIDERS[settings.provider].base_url if settings.provider not in (None, "", "openai") else None
    return settings.base_url or named or _openai_address()


def _openai_address() -> str:
    return environment_variable("OPENAI_BASE_URL") or str(PROVIDERS["openai"].base_url)


def _origin(address: str) -> tuple[str, str, int] | None:
    try:
        url = urlsplit(address.strip())
        port = url.port or {"http": 80, "https": 443}[url.scheme]
    except (ValueError, KeyError):
        return None
    return (url.scheme, url.hostname, port) if url.hostname and url.scheme in ("http", "https") else None


def _endpoint(settings: ModelSettings, table: str, *, own_key: bool) -> Endpoint:
    address = _address(settings).strip()
    if not _origin(address) or not address.isprintable():
        raise PredigestError(f"the {table}'s base URL is not valid: write it like http://localhost:8080/v1")
    if settings.context_tokens and (settings.max_output_tokens or 0) >= settings.context_tokens:
        raise PredigestError(f"{table}.max_output_tokens leaves no room for a prompt: set it below context_tokens")
    url = urlsplit(address)
    path = url.path.rstrip("/").removesuffix("/chat/completions")
    return Endpoint(
        name=settings.name or "",
        url=f"{url.scheme}://{url.netloc.rpartition('@')[2]}{path}",
        provider_name=settings.provider or provider_at(address),
        settings=settings.model_copy(update={"base_url": None, "timeout_seconds": _timeout(settings)}),
        credentials=find_credentials(url, _key_variables(settings, address, own_key=own_key), f"{table}.api_key_env"),
    )


def _key_variables(settings: ModelSettings, address: str, *, own_key: bool) -> list[str]:
    """The variables that may hold this host's key, in order. OPENAI_API_KEY goes where OPENAI_BASE_URL points."""
    if settings.api_key_env:
        if not settings.api_key_env.isidentifier():
            raise PredigestError("api_key_env must be the name of an environment variable, not the key itself")
        return [settings.api_key_env]
    variables = [_OWN_KEY] if own_key else []
    if _origin(address) == _origin(_openai_address()):
        variables.append("OPENAI_API_KEY")
    if (name := provider_at(address)) != "openai" and (variable := PROVIDERS[name].key_variable):
        variables.insert(int(own_key), variable)
    return variables


def _timeout(settings: ModelSettings) -> float:
    text = environment_variable("PREDIGEST_TIMEOUT")
    try:
        seconds = float(text or settings.timeout_seconds)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < 1e7:
        raise PredigestError(f"the time-out must be a number of seconds, not {text or seconds}: see PREDIGEST_TIMEOUT")
    return seconds
