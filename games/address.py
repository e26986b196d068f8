"""Whole addresses, for links that leave the page: invitations, QR codes, feeds and mail."""

from pathlib import Path
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
DEFAULT_ADDRESS = "http://127.0.0.1:8000"


def remember_address(address: str) -> None:
    """Notes where `serve` can be reached, for other commands and for the host's own browser."""
    _address_file().write_text(address)


def absolute_url(path: str, request: HttpRequest | None = None) -> str:
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    # A link to loopback is no use on a phone, so it gives way to the room's address.
    if request and split_domain_port(request.get_host())[0] not in LOOPBACK:
        return request.build_absolute_uri(path)
    try:
        return _address_file().read_text() + path
    except FileNotFoundError:
        return request.build_absolute_uri(path) if request else DEFAULT_ADDRESS + path


def is_loopback(url: str) -> bool:
    return split_domain_port(urlsplit(url).netloc)[0] in LOOPBACK


def qr_code(url: str) -> str:
    """A data URI for an `<img>`."""
    return segno.make(url, error="m").svg_data_uri(scale=5, light="#fff")


def _address_file() -> Path:
    return settings.DATA_FOLDER / "address"
