"""The backup file: a zip of a manifest, and of each table's rows as lines of JSON."""

import base64
import json
import os
import tempfile
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from clubs.refusal import Refused

FORMAT = 1
MANIFEST = "manifest.json"


class Damaged(Refused):
    def __init__(self, file: Path, cause: object) -> None:
        super().__init__(f"{file} is damaged, or is not a Clubnight backup ({cause}).")


@dataclass
class Manifest:
    made_at: str
    # Each as [app, name]. They say what shape the rows have, whichever release reads them.
    migrations: list[list[str]]
    keys: dict[str, str]
    # By model: its `columns`, and how many `rows` it has.
    tables: dict[str, dict[str, Any]] = field(default_factory=dict)
    format: int = FORMAT


class Archive:
    def __init__(self, zipped: zipfile.ZipFile, manifest: Manifest) -> None:
        self._zipped = zipped
        self.manifest = manifest

    def add(self, label: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        count = 0
        with self._zipped.open(f"{label}.jsonl", "w", force_zip64=True) as member:
            for row in rows:
                member.write(f"{json.dumps(row, default=_as_text)}\n".encode())
                count += 1
        self.manifest.tables[label] = {"columns": list(columns), "rows": count}

    def rows(self, label: str) -> Iterator[dict[str, Any]]:
        table, count = self.manifest.tables[label], 0
        with self._zipped.open(f"{label}.jsonl") as member:
            for line in member:
                yield dict(zip(table["columns"], json.loads(line), strict=True))
                count += 1
        if count != table["rows"]:
            raise ValueError(f"{label} has {count} rows, and should have {table['rows']}")


@contextmanager
def writing(file: Path, manifest: Manifest) -> Iterator[Archive]:
    """`file` appears only once it is whole and on disk, and only its owner can read it."""
    handle, name = tempfile.mkstemp(dir=file.parent, prefix=f".{file.name}.", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as stream:
            with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as zipped:
                yield Archive(zipped, manifest)
                zipped.writestr(MANIFEST, json.dumps(asdict(manifest), indent=1))
            stream.flush()
            os.fsync(stream.fileno())
        Path(name).replace(file)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def reading(file: Path) -> Iterator[Archive]:
    with zipfile.ZipFile(file) as zipped:
        stated = json.loads(zipped.read(MANIFEST))
        if stated["format"] > FORMAT:
            raise Refused("A later release of Clubnight made this backup. Upgrade, then restore.")
        yield Archive(zipped, Manifest(**stated))


def _as_text(value: object) -> str:
    """In the forms that each field's `to_python` reads, with nothing rounded."""
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    return str(value)


def is_backup(file: Path) -> bool:
    """Workbooks and documents are zip files too."""
    if not zipfile.is_zipfile(file):
        return False
    with zipfile.ZipFile(file) as zipped:
        return {MANIFEST, "clubs.club.jsonl"} <= set(zipped.namelist())
