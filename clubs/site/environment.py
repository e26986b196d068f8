"""Reads what the host has set, and keeps the keys that Clubnight makes for itself."""

import os
import secrets
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured

MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtps": 465}


def data_folder() -> Path:
    chosen = os.environ.get("CLUBNIGHT_DATA")
    folder = Path(chosen or platformdirs.user_data_dir("clubnight", appauthor=False))
    folder = folder.expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot keep data in {folder}: {error.strerror}. Set CLUBNIGHT_DATA to another folder."
        ) from error
    return folder


def key(variable: str, file: Path) -> str:
    """The key in the variable, or else in the file, which the first start writes."""
    if value := os.environ.get(variable):
        return value
    if not file.exists() or not file.stat().st_size:
        file.touch(mode=0o600)
        with file.open("w") as stream:
            stream.write(secrets.token_urlsafe(48))
            stream.flush()
            os.fsync(stream.fileno())
    return file.read_text().strip()


def public_url() -> str:
    url = os.environ.get("CLUBNIGHT_URL", "").strip().rstrip("/").lower()
    parts = urlsplit(url)
    if url and (parts.scheme not in ("http", "https") or not parts.hostname or parts.path):
        raise ImproperlyConfigured(
            f"CLUBNIGHT_URL is {url!r}. Write it like https://cards.example.org, with no path."
        )
    return url


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    if not url:
        return sqlite(folder / "clubnight.sqlite3")
    if urlsplit(url).scheme not in ("postgres", "postgresql"):
        raise ImproperlyConfigured(
            "DATABASE_URL should look like postgres://user:password@host/name. "
            "Leave it unset to use SQLite."
        )
    config: dict[str, Any] = dict(dj_database_url.parse(url, conn_health_checks=True))
    # There are more threads than a server allows connections, so they are pooled, not kept.
    config.setdefault("OPTIONS", {})["pool"] = {
        "min_size": 2,
        "max_size": 20,
        "timeout": 5,
        # Otherwise its attempts back off for minutes, long after the database has come back.
        "reconnect_timeout": 2,
    }
    return config


def redis_url() -> str:
    url = os.environ.get("REDIS_URL", "").strip()
    if url and urlsplit(url).scheme not in ("redis", "rediss", "unix"):
        raise ImproperlyConfigured("REDIS_URL should look like redis://:password@host:6379/0.")
    if url and not os.environ.get("DATABASE_URL"):
        raise ImproperlyConfigured(
            "REDIS_URL is for running several processes, and SQLite can have only one. "
            "Set DATABASE_URL to a PostgreSQL database, or unset REDIS_URL."
        )
    return url


def sign_up_is_open() -> bool:
    choice = os.environ.get("CLUBNIGHT_SIGN_UP", "open").strip().lower()
    if choice not in ("open", "closed"):
        raise ImproperlyConfigured(f"CLUBNIGHT_SIGN_UP is {choice!r}. It can be open or closed.")
    return choice == "open"


def sqlite(file: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        # A new connection reads the whole schema, which takes longer than most queries.
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # SQLite has no row locks: taking the write lock up front stands in for them.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # Without fullfsync, macOS calls a write done while it is in the drive's cache.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        },
    }


@dataclass(frozen=True)
class MailServer:
    scheme: str = ""
    host: str = ""
    port: int = 0
    user: str = ""
    password: str = field(default="", repr=False)
    sender: str = ""


def mail_server() -> MailServer:
    url = os.environ.get("CLUBNIGHT_MAIL_URL", "").strip()
    if not url:
        return MailServer()
    advice = (
        "CLUBNIGHT_MAIL_URL should look like smtp+tls://user:password@mail.example.org:587. "
        "It may also begin smtps:// or smtp://."
    )
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        raise ImproperlyConfigured(advice) from None
    if parts.scheme not in MAIL_PORTS or not parts.hostname:
        raise ImproperlyConfigured(advice)
    sender = os.environ.get("CLUBNIGHT_MAIL_FROM", "").strip()
    if "@" not in sender:
        raise ImproperlyConfigured("Set CLUBNIGHT_MAIL_FROM to the address that mail comes from.")
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    port = port or MAIL_PORTS[parts.scheme]
    return MailServer(parts.scheme, parts.hostname, port, user, password, sender)
