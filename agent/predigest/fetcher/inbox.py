"""A fetch, top to bottom: ask each source, keep what no note holds yet, write it down."""

import datetime as dt
import hashlib
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock, Timeout

from predigest.fetcher.cache import CacheFile
from predigest.fetcher.entries import Entry, Listing
from predigest.fetcher.index import Index, open_index
from predigest.fetcher.notes import fetched_dir, write_note
from predigest.fetcher.report import FeedReport
from predigest.fetcher.sources import Feed, feeds_of
from predigest.fetcher.web import NotModified, Web
from predigest.models.errors import PredigestError, SourceError
from predigest.workspace.files.layout import Workspace
from predigest.workspace.files.stamps import parse_date

_NO_SOURCES = (
    "no sources to fetch; add a [fetch] table to predigest.toml with, for example, "
    'arxiv_categories = ["cs.CL"] or feeds = ["https://example.org/feed.xml"]'
)


def fill_inbox(workspace: Workspace, *, since: dt.date | None = None, dry_run: bool = False) -> Iterator[FeedReport]:
    """Reports on each source as it ends. `since` reaches back to that day, whatever was fetched before."""
    feeds = feeds_of(workspace.settings.fetch)
    if not feeds:
        raise PredigestError(_NO_SOURCES)
    if not fetched_dir(workspace).resolve().is_relative_to(workspace.inbox_dir.resolve()):
        raise PredigestError(f"predigest.toml: fetch.folder {workspace.settings.fetch.folder!r} leads out of the inbox")
    with ExitStack() as stack:
        if not dry_run:
            _lock(stack, workspace.cache_dir / "fetch.lock")
        index = stack.enter_context(open_index(workspace, write_cache=not dry_run))
        fetch = _Fetch(workspace, index, since, dry_run)
        for feed in feeds:
            try:
                yield fetch.take(feed)
            except NotModified:
                yield FeedReport(source=feed.name, status="unchanged")
            except (SourceError, PredigestError) as error:
                yield FeedReport(source=feed.name, status="failed", reason=str(error))


class _Fetch:
    def __init__(self, workspace: Workspace, index: Index, since: dt.date | None, dry_run: bool) -> None:
        self._workspace = workspace
        self._index = index
        self._since = since
        self._dry_run = dry_run
        self._web = Web(workspace.settings.fetch, workspace.cache_dir, write_cache=not dry_run)
        self._validators = CacheFile(workspace.cache_dir / "feed-validators.json", dict[str, dict[str, str]])
        self._taken: dict[str, int] = {}
        """The versions that this fetch has added since the index was read."""

    def take(self, feed: Feed) -> FeedReport:
        today = self._workspace.now().date()
        last_fetched = min(today, parse_date((self._index.last_note(feed.name) or "")[:10]) or today)
        validators = self._validators.read()
        key = hashlib.sha256(feed.target.encode()).hexdigest()[:20]
        if self._since:
            listing = feed.with_past().read(self._web, self._since, {})
        else:
            look_back = min(self._workspace.settings.fetch.look_back_days, last_fetched.toordinal() - 1)
            listing = feed.read(self._web, last_fetched - dt.timedelta(look_back), validators.get(key, {}))

        new, versions = self._sift([entry.model_copy(update={"fetched_from": feed.name}) for entry in listing.entries])
        note = write_note(self._workspace, feed.name, new) if new and not self._dry_run else None
        # Only now is it safe to treat these entries as held, and to be told "not modified" next time.
        self._taken |= versions
        if listing.entries and listing.validators is not None and not self._dry_run:
            self._validators.write(validators | {key: listing.validators})

        if feed.kind == "category" and not self._since and _skips_a_weekday(last_fetched, today):
            gap = f"its last note is of {last_fetched}; if days were missed, fetch them with --since {last_fetched}"
            listing = listing._replace(remark="; ".join(filter(None, [listing.remark, gap])))
        return _report(feed, listing, len(new), self._workspace.relative(note) if note else None)

    def _sift(self, entries: list[Entry]) -> tuple[list[Entry], dict[str, int]]:
        """The entries that no note holds in that version or a later one, and the version under each of their keys."""
        new: list[Entry] = []
        versions: dict[str, int] = {}
        for entry in entries:
            held = max(versions.get(key) or self._taken.get(key) or self._index.version_of(key) for key in entry.keys)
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


def _skips_a_weekday(last: dt.date, today: dt.date) -> bool:
    return any((last.weekday() + days) % 7 < 5 for days in range(1, (today - last).days))


def _report(feed: Feed, listing: Listing, new: int, note: str | None) -> FeedReport:
    fetched = len(listing.entries) + listing.older + listing.unreadable
    if fetched and not listing.entries:
        reason = "none of its entries could be read"
        return FeedReport(source=feed.name, status="failed", fetched=fetched, unreadable=fetched, reason=reason)
    return FeedReport(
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
