"""Finds the records in a file: one, however it is laid out, or several one after another."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from games.engine.record import BadRecord

LARGEST_FILE = 64 * 2**20  # bytes
MOST_UNREADABLE = 100

# Files joined end to end can have a byte order mark before each record.
_CONTENT = re.compile(r"[^\s\ufeff\x1a]")
_LINE_THAT_OPENS_A_RECORD = re.compile(r"^\ufeff?\{", re.MULTILINE)


@dataclass(frozen=True)
class Unreadable:
    reason: str


def read_records(data: bytes) -> Iterator[Any]:
    """Each JSON value in turn, or `Unreadable` in place of one that is not JSON.

    Raises `BadRecord` if the file as a whole is no use.
    """
    text = _decode(data)
    start, unreadable = _CONTENT.search(text), 0
    if not start:
        raise BadRecord("The file is empty.")
    while start:
        try:
            record, end = json.JSONDecoder().raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            unreadable += 1
            if unreadable > MOST_UNREADABLE:
                raise BadRecord(f"Gave up after {MOST_UNREADABLE} unreadable records.") from None
            record = Unreadable(_complaint(error, line=text.count("\n", 0, start.start()) + 1))
            following = _LINE_THAT_OPENS_A_RECORD.search(text, start.end())
            end = following.start() if following else len(text)
        yield record
        start = _CONTENT.search(text, end)


def _decode(data: bytes) -> str:
    if len(data) > LARGEST_FILE:
        raise BadRecord(f"The file is larger than {LARGEST_FILE // 2**20} MB. Split it up.")
    # Only added keys, such as names, can be other than ASCII, and the verdict ignores those.
    text = data.decode(json.detect_encoding(data), errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _complaint(error: Exception, line: int) -> str:
    opening = f"The record that starts on line {line}"
    if isinstance(error, json.JSONDecodeError):
        return f"{opening} is not JSON. {error.msg}: line {error.lineno}, column {error.colno}."
    if isinstance(error, RecursionError):
        return f"{opening} is nested too deeply."
    return f"{opening} holds a number that is too long."
