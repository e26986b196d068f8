"""Starting a book afresh. Anyone on the team may, since all its readers' sign-ins can be lost.

So a wipe destroys nothing: the old book is set aside, and any of its readers can bring it back.
"""

from games.books import readers
from games.books.contents import Contents
from games.models import BookReader, BookWipe, SignalBook


def wipe(book: SignalBook, by: BookReader) -> None:
    _set_aside(book, by)
    if readers.has_vouched(book, by):
        book.sealed = Contents().seal()
    else:
        readers.close_to(book.readers.all())
        book.sealed = ""
    book.is_exposed = False
    book.save()


def undo(book: SignalBook, old: BookWipe, by: BookReader) -> None:
    """What has been written since is set aside in its turn."""
    if book.sealed and Contents.unseal(book.sealed) != Contents():
        _set_aside(book, by)
    if not readers.has_vouched(book, by):
        readers.close_to(readers.fellows_of(by))
        readers.take_over(by)
    present = book.readers.filter(is_approved=True)
    if returning := list(old.old_readers.exclude(user__in=present.values("user"))):
        readers.admit(book.readers.filter(pk__in=[each.pk for each in returning]), table=None)
        # Who had vouched for whom is not kept, and may have changed.
        present.update(must_check=True)
    book.sealed, book.is_exposed = old.sealed, old.is_exposed
    book.save()
    old.delete()


def accept(old: BookWipe, by: BookReader) -> None:
    """The old book goes once none of its readers wants it."""
    old.old_readers.remove(by)
    if not old.old_readers.exists():
        old.delete()


def _set_aside(book: SignalBook, by: BookReader) -> None:
    if book.sealed and (old_readers := list(book.readers.filter(is_approved=True, table=None))):
        old = book.wipes.create(sealed=book.sealed, is_exposed=book.is_exposed, wiped_by=by)
        old.old_readers.set(old_readers)
