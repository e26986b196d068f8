"""Who may read a book. Being on the team is not enough, since an organiser can arrange that.

A blank book lets in any teammate who opens it. After that a newcomer, or a teammate who has
signed in some new way, waits until someone who can already read it approves.
"""

from dataclasses import dataclass
from typing import Self

from django.contrib.sessions.backends.base import SessionBase
from django.db.models import Q, QuerySet
from django.utils.crypto import salted_hmac

from games.models import BookReader, SignalBook


@dataclass(frozen=True)
class Viewer:
    """A signed-in user, and what their sign-in proved."""

    user_id: int
    credential: str = ""

    @classmethod
    def of(cls, user_id: int, session: SessionBase) -> Self:
        return cls(user_id, session.get("credential", ""))


def readers_of(book: SignalBook) -> QuerySet[BookReader]:
    return book.readers.filter(Q(table=None) | Q(table__ended_at=None))


def knock(book: SignalBook, viewer: Viewer, for_table: str | None = None) -> BookReader:
    """The teammate's leave to read the book, or else their request. A substitute names a table."""
    book.readers.filter(table__ended_at__isnull=False).delete()
    reader, _ = book.readers.get_or_create(
        user_id=viewer.user_id, credential=viewer.credential, defaults={"table_id": for_table}
    )
    if not book.sealed and not reader.is_approved:
        approve(reader)
    return reader


def approve(reader: BookReader) -> None:
    # One sign-in for each person, so that an impostor cannot stay on unnoticed beside them.
    BookReader.objects.filter(book=reader.book_id, user=reader.user_id).exclude(
        pk=reader.pk
    ).delete()
    reader.is_approved = True
    reader.save(update_fields=["is_approved"])


def request_code(reader: BookReader) -> str:
    """Shown to both asker and approver, who can thus tell that it really is their teammate."""
    digest = salted_hmac("book request", str(reader.pk), algorithm="sha256").hexdigest()
    return f"{int(digest, 16) % 10_000:04}"


def shut_out(book_id: int, user_id: int | None) -> None:
    """Someone has left the team: they lose the book, and the rest are prompted to change it."""
    if user_id is not None:
        BookReader.objects.filter(book=book_id, user=user_id).delete()
    SignalBook.objects.filter(pk=book_id).exclude(sealed="").update(is_exposed=True)
