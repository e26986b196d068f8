"""Reading and editing a book. The huddle and the team's page both come here.

Callers have already checked that the viewer is on the team, or substituting for it. Edits raise
`BadSignal`, with the reason, if they are refused.
"""

from collections.abc import Iterable
from typing import TypeVar

from django.db import transaction

from games.books import openings, readers, wipes
from games.books.contents import Contents
from games.books.openings import Opening
from games.books.viewers import Viewer
from games.books.writing import write
from games.engine.match import Json
from games.engine.signals import BadSignal
from games.models import BookReader, BookWipe, SignalBook

# These change who may read, not what is written, so they cannot carry a message.
ADMISSIONS = ("approve", "decline", "vouch", "disown", "accept")
FOR_SUBSTITUTES = ("add", "remove", "notes", "vouch")
LOST = "This book can no longer be read. Start a new one."
Row = TypeVar("Row", BookReader, BookWipe)


@transaction.atomic
def open_book(book_id: int, viewer: Viewer, for_table: str | None = None) -> Opening:
    book = _locked(book_id)
    reader = readers.knock(book, viewer, for_table)
    return openings.for_reader(book, reader, is_substitute=bool(for_table or reader.table_id))


@transaction.atomic
def edit_book(book_id: int, viewer: Viewer, edit: Json, for_table: str | None = None) -> None:
    book = _locked(book_id)
    reader = readers.knock(book, viewer, for_table)
    # Leave that was given for one match does not grow when an organiser changes the roster.
    is_substitute = bool(for_table or reader.table_id)
    if is_substitute and edit.get("action") not in FOR_SUBSTITUTES:
        raise BadSignal("Only the team's own players can do that.")
    match edit.get("action"):
        case "restart":
            wipes.wipe(book, reader)
        case "undo":
            wipes.undo(book, _wipe_in(edit, reader), reader)
        case "accept":
            wipes.accept(_wipe_in(edit, reader), reader)
        case "disown":
            _disown(book, reader, edit)
        case _ if not reader.is_approved:
            raise BadSignal("A teammate has to let you in first.")
        case "approve" | "decline":
            _answer_request(reader, edit)
        case "vouch":
            _vouch(reader, edit)
        case _:
            _write(book, reader, edit, is_substitute=is_substitute)


def open_seat_book(book_id: int) -> Opening:
    """Outside a club nobody can be given a seat behind the table's back, so the seat is enough."""
    return openings.for_seat(SignalBook.objects.get(pk=book_id))


@transaction.atomic
def edit_seat_book(book_id: int, edit: Json) -> None:
    book = _locked(book_id)
    if edit.get("action") == "restart":
        book.sealed = ""
        book.save()
    else:
        write(book, _contents(book), edit)


def _write(book: SignalBook, reader: BookReader, edit: Json, *, is_substitute: bool) -> None:
    contents = _contents(book)
    if not readers.has_vouched(book, reader):
        if is_substitute and not book.sealed:
            raise BadSignal("One of the team's own players has to start its book.")
        if is_substitute:
            raise BadSignal("First check who else can read this book.")
        readers.take_over(reader)
    write(book, contents, edit)


def _answer_request(reader: BookReader, edit: Json) -> None:
    asking = readers.others_than(reader).filter(is_approved=False, is_asking=True)
    asker = _named(asking, edit.get("request"), "That request has already been answered.")
    if edit["action"] == "approve":
        readers.let_in(asker, by=reader)
    else:
        readers.close_to(asking.filter(pk=asker.pk))


def _vouch(reader: BookReader, edit: Json) -> None:
    named = edit.get("readers")
    if not isinstance(named, list) or any(f.pk not in named for f in readers.fellows_of(reader)):
        raise BadSignal("Someone else has been let in meanwhile. Check the list again.")
    readers.vouch(reader)


def _disown(book: SignalBook, reader: BookReader, edit: Json) -> None:
    others = readers.others_than(reader)
    if not (book.sealed and reader.is_approved):
        others = others.filter(user=reader.user_id)
    refusal = "You can speak only for another sign-in in your own name, until you are let in."
    readers.disown(_named(others, edit.get("reader"), refusal), by=reader)


def _wipe_in(edit: Json, reader: BookReader) -> BookWipe:
    return _named(reader.wipes.all(), edit.get("wipe"), "That old book is no longer yours to keep.")


def _named(rows: Iterable[Row], pk: object, refusal: str) -> Row:
    """`pk` is whatever a client sent, so it is kept out of any query."""
    if found := next((row for row in rows if row.pk == pk), None):
        return found
    raise BadSignal(refusal)


def _locked(book_id: int) -> SignalBook:
    return SignalBook.objects.select_for_update().get(pk=book_id)


def _contents(book: SignalBook) -> Contents:
    if (contents := Contents.unseal(book.sealed)) is None:
        raise BadSignal(LOST)
    return contents
