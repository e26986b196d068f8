"""Reading and editing a book. The huddle and the team's page both come here.

Callers have already checked that the viewer is on the team, or substituting for it.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from cryptography.fernet import InvalidToken
from django.db import transaction

from games.books.contents import Contents, signal_from
from games.books.readers import Viewer, approve, knock, readers_of, request_code
from games.engine.match import Json
from games.engine.signals import BadSignal, add_signal
from games.models import BookReader, SignalBook

LONGEST_NOTES = 2000
# These change who may read, not what is written, so they cannot carry a message.
ADMISSIONS = ("approve", "decline")


@dataclass(frozen=True)
class Opening:
    """A book as one viewer finds it. Without leave to read, there are no contents."""

    contents: Contents | None
    shown: dict[str, Any]


@transaction.atomic
def open_book(book_id: int, viewer: Viewer, for_table: str | None = None) -> Opening:
    book = SignalBook.objects.select_for_update().get(pk=book_id)
    reader = knock(book, viewer, for_table)
    contents = _contents(book) if reader.is_approved else None
    others = list(readers_of(book).exclude(pk=reader.pk).select_related("user").order_by("pk"))
    shown: dict[str, Any] = {
        "readers": [str(other.user) for other in others if other.is_approved],
        "can_restart": for_table is None,
    }
    if contents is None:
        access = "lost" if reader.is_approved else "waiting"
        return Opening(None, shown | {"access": access, "code": request_code(reader)})
    requests = [
        {"id": other.pk, "name": str(other.user), "code": request_code(other)}
        for other in others
        if not other.is_approved and for_table is None
    ]
    shown |= {"access": "open", "exposed": book.is_exposed, "requests": requests}
    return Opening(contents, shown | contents.written())


@transaction.atomic
def edit_book(book_id: int, viewer: Viewer, edit: Json, for_table: str | None = None) -> None:
    """Raises `BadSignal`, with the reason, if the edit is refused."""
    book = SignalBook.objects.select_for_update().get(pk=book_id)
    reader = knock(book, viewer, for_table)
    if for_table and edit.get("action") in (*ADMISSIONS, "restart"):
        raise BadSignal("Only the team's own players can do that.")
    if edit.get("action") == "restart":
        return _restart(book, reader)
    contents = _contents(book) if reader.is_approved else None
    if contents is None:
        raise BadSignal("A teammate has to let you in first.")
    if edit.get("action") in ADMISSIONS:
        return _answer_request(book, edit)
    book.sealed = _edited(contents, edit).seal()
    if edit["action"] != "notes":
        book.is_exposed = False
    return book.save()


def _edited(contents: Contents, edit: Json) -> Contents:
    match edit:
        case {"action": "add", "signal": dict(signal)}:
            return replace(contents, signals=add_signal(contents.signals, signal_from(signal)))
        case {"action": "remove", "gestures": [*gestures]}:
            kept = tuple(s for s in contents.signals if list(s.gestures) != gestures)
            return replace(contents, signals=kept)
        case {"action": "notes", "notes": str(notes)}:
            if len(notes) > LONGEST_NOTES:
                raise BadSignal(f"Keep the notes to {LONGEST_NOTES:,} characters.")
            return replace(contents, notes=notes)
    raise BadSignal("That is not something that can be done to a signal book.")


def _answer_request(book: SignalBook, edit: Json) -> None:
    waiting = readers_of(book).filter(is_approved=False)
    asker = next((reader for reader in waiting if reader.pk == edit.get("request")), None)
    if asker is None:
        raise BadSignal("That request has already been answered.")
    if edit["action"] == "approve":
        approve(asker)
    else:
        asker.delete()


def _restart(book: SignalBook, reader: BookReader) -> None:
    """A blank book, for whoever opens it from now on."""
    book.readers.exclude(pk=reader.pk).delete()
    book.sealed, book.is_exposed = "", False
    book.save()
    approve(reader)


def _contents(book: SignalBook) -> Contents | None:
    with suppress(InvalidToken):
        return Contents.unseal(book.sealed)
    return None
