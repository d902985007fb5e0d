"""A fetch, top to bottom: ask each source, keep what no note holds yet, write it down."""

import datetime as dt
import json
import logging
from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock, Timeout

from predigest.cache import Cache
from predigest.fetcher.entries import Entry, Listing, digest
from predigest.fetcher.notes import fetched_dir, fetched_notes, write_note
from predigest.fetcher.sources import Feed, feeds_of
from predigest.fetcher.web import NotModified, Web
from predigest.models.errors import PredigestError, SourceError
from predigest.models.fetch import FetchResult
from predigest.text.dates import parse_date
from predigest.workspace.files.layout import Workspace

log = logging.getLogger(__name__)

_NO_SOURCES = (
    "no sources to fetch; add a [fetch] table to predigest.toml with, for example, "
    'arxiv_categories = ["cs.CL"] or feeds = ["https://example.org/feed.xml"]'
)


def fill_inbox(workspace: Workspace, *, since: dt.date | None = None, dry_run: bool = False) -> list[FetchResult]:
    """Returns what each source gave. `since` reaches back to that day, whatever was fetched before."""
    feeds = feeds_of(workspace.settings.fetch)
    if not feeds:
        raise PredigestError(_NO_SOURCES)
    if not fetched_dir(workspace).resolve().is_relative_to(workspace.inbox_dir.resolve()):
        raise PredigestError(f"predigest.toml: fetch.folder {workspace.settings.fetch.folder!r} leads out of the inbox")
    with ExitStack() as stack:
        if not dry_run:
            _lock(stack, workspace.cache_dir / "fetch.lock")
        fetch = _Fetch(workspace, since, dry_run)
        return [fetch.result_of(feed) for feed in feeds]


class _Fetch:
    def __init__(self, workspace: Workspace, since: dt.date | None, dry_run: bool) -> None:
        self._workspace, self._since, self._dry_run = workspace, since, dry_run
        self._today = workspace.now().date()
        self._web = Web(workspace.settings.fetch, workspace.cache_dir, write_cache=not dry_run)
        self._cache = Cache(workspace.cache_dir, writable=not dry_run)
        self._notes = fetched_notes(workspace, self._cache)
        self._held = dict(sorted(pair for note in self._notes for pair in note.versions.items()))
        """The latest version under each key, in those notes and in the ones that this fetch writes."""

    def result_of(self, feed: Feed) -> FetchResult:
        """A source's failure is its result, so that the others are still read."""
        log.info("fetching %s", feed.name)
        try:
            return self._keep(feed, self._read(feed))
        except NotModified:
            return FetchResult(source=feed.name, status="unchanged")
        except (SourceError, PredigestError) as error:
            return FetchResult(source=feed.name, status="failed", reason=str(error))

    def _read(self, feed: Feed) -> Listing:
        if self._since:
            return feed.with_past().read(self._web, self._since, {})
        names = (note.name.rpartition("/")[2] for note in self._notes if note.source == feed.name)
        last = min(self._today, parse_date(max(names, default="")[:10]) or self._today)
        look_back = min(self._workspace.settings.fetch.look_back_days, last.toordinal() - 1)
        validators = json.loads(self._cache.get(_validators_name(feed)) or "{}")
        listing = feed.read(self._web, last - dt.timedelta(look_back), validators)
        if feed.kind == "category" and _skips_a_weekday(last, self._today):
            gap = f"its last note is of {last}; if days were missed, fetch them with --since {last}"
            return listing._replace(remark="; ".join(filter(None, [listing.remark, gap])))
        return listing

    def _keep(self, feed: Feed, listing: Listing) -> FetchResult:
        new, versions = self._sift([entry.model_copy(update={"fetched_from": feed.name}) for entry in listing.entries])
        note = write_note(self._workspace, feed.name, new) if new and not self._dry_run else None
        # Only now is it safe to treat these entries as held, and to be told "not modified" next time.
        self._held |= versions
        if listing.entries and listing.validators is not None:
            self._cache.put(_validators_name(feed), json.dumps(listing.validators))
        return _result(feed, listing, len(new), self._workspace.relative(note) if note else None)

    def _sift(self, entries: list[Entry]) -> tuple[list[Entry], dict[str, int]]:
        """Returns the entries that no note holds in that version or a later one, and the version under each key."""
        new: list[Entry] = []
        versions: dict[str, int] = {}
        for entry in entries:
            held = max(versions.get(key) or self._held.get(key, 0) for key in entry.keys)
            if (version := entry.version or 1) > held:
                new.append(entry)
                versions |= dict.fromkeys(entry.keys, version)
        return new, versions


def _lock(stack: ExitStack, path: Path) -> None:
    try:
        stack.enter_context(FileLock(path, timeout=0))
    except Timeout:
        raise PredigestError("another fetch is running in this workspace; wait for it to end") from None
    except OSError as error:
        raise PredigestError(f"cannot write {path}: {error.strerror}") from error


def _validators_name(feed: Feed) -> str:
    """It is a digest, since an address may hold a token."""
    return f"feed-{digest(feed.target)}"


def _skips_a_weekday(last: dt.date, today: dt.date) -> bool:
    return any((last.weekday() + days) % 7 < 5 for days in range(1, (today - last).days))


def _result(feed: Feed, listing: Listing, new: int, note: str | None) -> FetchResult:
    fetched = len(listing.entries) + listing.older + listing.unreadable
    if fetched and not listing.entries:
        reason = "none of its entries could be read"
        return FetchResult(source=feed.name, status="failed", fetched=fetched, unreadable=fetched, reason=reason)
    return FetchResult(
        source=feed.name,
        status="incomplete" if listing.problem else "ok" if fetched else "empty",
        fetched=fetched,
        new=new,
        duplicate=len(listing.entries) - new,
        older=listing.older,
        unreadable=listing.unreadable,
        note=note,
        reason=listing.problem or listing.remark,
    )
