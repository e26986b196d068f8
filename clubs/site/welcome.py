"""The ways in that `serve` prints when it starts."""

from clubs.models import Link
from clubs.services import links
from games.address import absolute_url


def welcome_lines() -> list[str]:
    first = links.first_host_link()
    return [printed("Make the host's account (this link works once)", first)] if first else []


def printed(words: str, link: Link) -> str:
    return f"{words}:\n  {absolute_url(link.get_absolute_url())}"
