"""A short name for what a page shows, by which its poll asks for news."""

from hashlib import sha256


def stamp_of(*shown: object) -> str:
    """Gives none of it away: a table's id is an invitation, and a reader may be a stranger."""
    return sha256(repr(shown).encode()).hexdigest()[:12]
