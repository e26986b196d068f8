"""Serves the apps' static files, compressed and cached for good, with no step for a host to run.

Their URLs all begin with a fingerprint of their contents, which relative ES imports inherit.
"""

import hashlib
import shutil
import tempfile
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from servestatic import ServeStaticASGI
from servestatic.compress import Compressor

SOURCES = [Path(__file__).resolve().parents[2] / app / "static" for app in ("clubs", "games")]


class Storage(StaticFilesStorage):
    # Every page asks for the same twenty addresses.
    url = cache(StaticFilesStorage.url)


def fingerprint() -> str:
    digest = hashlib.sha256(version("django-htmx").encode())
    for source in SOURCES:
        for file in sorted(source.rglob("*.*")):
            digest.update(file.relative_to(source).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:10]


def with_static_files(application: Any, url: str, data_folder: Path) -> Any:
    folder = data_folder / url.strip("/")
    if not folder.exists():
        _gather(folder)
    return ServeStaticASGI(application, folder, url, immutable_file_test=".")


def _gather(folder: Path) -> None:
    folder.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent.parent) as scratch:
        gathered, compressor = Path(scratch, "static"), Compressor(quiet=True)
        for finder in finders.get_finders():
            for name, storage in finder.list([]):
                (gathered / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(storage.path(name), gathered / name)
        for file in list(gathered.rglob("*.*")):
            if compressor.should_compress(file.name):
                compressor.compress(file)
        # Another process may have got there first, with the same files.
        with suppress(OSError):
            gathered.rename(folder)
    for older in set(folder.parent.iterdir()) - {folder}:
        shutil.rmtree(older, ignore_errors=True)
