"""The edits that change what a book says."""

from dataclasses import replace

from games.books.contents import Contents, signal_from
from games.engine.match import Json
from games.engine.signals import BadSignal, add_signal
from games.models import SignalBook

LONGEST_NOTES = 2000


def write(book: SignalBook, contents: Contents, edit: Json) -> None:
    edited = _edited(contents, edit)
    book.sealed = edited.seal()
    if edited.signals != contents.signals:
        book.is_exposed = False
    book.save()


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
            if contents.notes not in (edit.get("was", contents.notes), notes):
                raise BadSignal("Yours are not saved, because the notes have changed meanwhile.")
            return replace(contents, notes=notes)
    raise BadSignal("That is not something that can be done to a signal book.")
