"""HTTP within limits: a deadline, a size, a few retries, and arXiv's pace."""

import threading
import time
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import closing, nullcontext
from pathlib import Path
from typing import NamedTuple

import httpx2
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt

from predigest.fetcher.pace import Pace
from predigest.models.errors import SourceError
from predigest.models.settings import FetchSettings
from predigest.text.dates import retry_after

MAX_MEGABYTES = 16
MAX_REDIRECTS = 5
MAX_RETRY_AFTER = 60
ARXIV_PAUSE = 3
_CONDITIONS = {"etag": "If-None-Match", "last-modified": "If-Modified-Since"}


class Reply(NamedTuple):
    url: str
    status: int
    headers: httpx2.Headers
    body: bytes

    @property
    def validators(self) -> dict[str, str]:
        values = {condition: self.headers.get(header, "") for header, condition in _CONDITIONS.items()}
        return {condition: value for condition, value in values.items() if value and value.isascii()}


class NotModified(Exception):
    """The source is as it was at the last fetch."""


class NoReply(SourceError):
    """No whole reply came."""


class TooLarge(SourceError):
    """The reply is past the limit on its size."""


class ErrorStatus(SourceError):
    """The reply has an error status."""

    def __init__(self, reply: Reply) -> None:
        super().__init__(f"HTTP {reply.status} {httpx2.codes.get_reason_phrase(reply.status)}".strip())
        self.reply = reply


class Web:
    def __init__(
        self,
        settings: FetchSettings,
        cache_dir: Path,
        *,
        write_cache: bool,
        attempts: int = 3,
        megabytes: int = MAX_MEGABYTES,
        arxiv_pause: float = ARXIV_PAUSE,
    ) -> None:
        self.settings = settings
        self._attempts = attempts
        self._megabytes = megabytes
        self._arxiv_pause = arxiv_pause
        self._pace = Pace(cache_dir, write_cache=write_cache)
        self._throttled: set[str] = set()

    def get(self, url: str, *, params: Mapping[str, str | int] = {}, validators: Mapping[str, str] = {}) -> Reply:
        """Raises NotModified, or a SourceError."""
        if url in self._throttled:
            raise SourceError("not asked, after HTTP 429 Too Many Requests; try again later")
        retrying = Retrying(
            retry=retry_if_exception(_may_pass), stop=stop_after_attempt(self._attempts), wait=self._wait, reraise=True
        )
        try:
            return retrying(self._ask, _address(url).copy_merge_params(params) if params else _address(url), validators)
        except ErrorStatus as error:
            if error.reply.status == httpx2.codes.TOO_MANY_REQUESTS:
                self._throttled.add(url)
            raise

    def _ask(self, url: httpx2.URL, validators: Mapping[str, str]) -> Reply:
        seconds = self.settings.timeout_seconds
        pause = self.pause_before(url)
        with nullcontext() if pause is None else self._pace.turn(pause, patience=seconds + pause):
            reply = _download_within(seconds, self._megabytes, url, validators)
        if reply.status == httpx2.codes.NOT_MODIFIED and validators:
            raise NotModified
        if not httpx2.codes.is_success(reply.status):
            raise ErrorStatus(reply)
        return reply

    def pause_before(self, url: httpx2.URL) -> float | None:
        """None for an address that is not arXiv's."""
        if f".{url.host}".endswith(".arxiv.org"):
            return max(self._arxiv_pause, self.settings.pause_seconds)
        mirrors = (self.settings.arxiv_url, self.settings.arxiv_api_url, self.settings.arxiv_rss_url)
        return self.settings.pause_seconds if str(url).startswith(mirrors) else None

    def _wait(self, state: RetryCallState) -> float:
        error = state.outcome.exception() if state.outcome else None
        asked = (retry_after(error.reply.headers) or 0) if isinstance(error, ErrorStatus) else 0
        return max(asked, self.settings.pause_seconds * state.attempt_number)


def _address(url: str) -> httpx2.URL:
    try:
        address = httpx2.URL(url)
        if address.scheme in ("http", "https") and address.host:
            return address
    except (httpx2.InvalidURL, ValueError):
        pass
    raise SourceError("not an http:// or https:// address")


def _may_pass(error: BaseException) -> bool:
    if isinstance(error, ErrorStatus):
        is_temporary = error.reply.status in (408, 429) or error.reply.status >= 500
        return is_temporary and (retry_after(error.reply.headers) or 0) <= MAX_RETRY_AFTER
    return isinstance(error, NoReply)


def _download_within(seconds: float, megabytes: int, url: httpx2.URL, headers: Mapping[str, str]) -> Reply:
    """A socket's time-out covers neither a name look-up nor a reply that drips, so a thread is waited for instead."""
    outcome: Future[Reply] = Future()

    def work() -> None:
        try:
            outcome.set_result(_download(seconds, megabytes, url, headers))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    try:
        return outcome.result(seconds)
    except (TimeoutError, httpx2.TimeoutException):
        raise NoReply(f"no whole reply from {url.host} within {seconds:g} s") from None
    except httpx2.TransportError as error:
        raise NoReply(f"cannot reach {url.host}: {error}") from error
    # The last three come from a proxy or certificate setting in the environment.
    except (httpx2.HTTPError, httpx2.InvalidURL, ImportError, OSError, ValueError) as error:
        raise SourceError(f"cannot read from {url.host}: {error}") from error


def _download(seconds: float, megabytes: int, url: httpx2.URL, headers: Mapping[str, str]) -> Reply:
    deadline = time.monotonic() + seconds
    with httpx2.Client(timeout=seconds, headers={"User-Agent": "predigest (feed reader)", **headers}) as client:
        request = client.build_request("GET", url)
        # The client's own way of following redirects reads their bodies without a limit.
        for _ in range(MAX_REDIRECTS + 1):
            with closing(client.send(request, stream=True)) as response:
                if not response.next_request:
                    body = _body(response, deadline, megabytes)
                    return Reply(str(request.url), response.status_code, response.headers, body)
                request = response.next_request
            if request.url.scheme not in ("http", "https"):
                raise SourceError("redirected to an address that is not http:// or https://")
    raise SourceError(f"redirected more than {MAX_REDIRECTS} times")


def _body(response: httpx2.Response, deadline: float, megabytes: int) -> bytes:
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > megabytes * 2**20:
            raise TooLarge(f"the reply is larger than {megabytes} MB")
        if time.monotonic() > deadline:
            raise TimeoutError
    return bytes(body)
