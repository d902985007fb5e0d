"""Takes parts out of a run record's bytes, so that a year of records can be searched without parsing them.

Quotes are escaped inside JSON strings, so no note's text can pass for one of these marks.
"""

import datetime as dt
import json
from collections.abc import Iterator

from predigest.history.store import Store
from predigest.models.records import Reading


def split_record(data: bytes) -> tuple[bytes, bytes]:
    """The record without its readings, as JSON, and the rest. One that was reformatted stays whole."""
    brief, mark, rest = data.partition(b',"readings":[')
    return (brief + b"}", rest) if mark else (data, b"")


def holds_key(data: bytes, key: str) -> bool:
    return key.encode() in data and (f'"key":"{key}"'.encode() in data or f'"key": "{key}"'.encode() in data)


def may_revisit(data: bytes, increment: str) -> bool:
    return increment.encode() in data and b'"revisited":' in data and b'"revisited":[]' not in data


def readings_with_key(store: Store, day: dt.date, rest: bytes, key: str) -> Iterator[Reading]:
    """`rest` is the second part of the day's split record."""
    mark, place = f'"key":"{key}"'.encode(), 0
    while (place := rest.find(mark, place + 1)) > 0:
        try:
            text = rest[rest.rfind(b'{"digest":', 0, place) :].decode()
            yield Reading.model_validate(json.JSONDecoder().raw_decode(text)[0])
        except ValueError:
            store.load(day)  # It says what is wrong with the record.
            raise
