"""What merging and erasing people does to their books. Neither shows a book to anyone new."""

from django.db import transaction

from games.models import SignalBook


@transaction.atomic
def move_if_blank(book_id: int, *, into: int) -> None:
    """The book goes with its readers, unless the other has been written in, or wiped."""
    both = SignalBook.objects.select_for_update().order_by("pk").in_bulk([book_id, into])
    book, other = both[book_id], both[into]
    if other.sealed or other.wipes.exists():
        return
    other.readers.all().delete()
    book.readers.update(book=other)
    book.wipes.update(book=other)
    other.sealed, other.is_exposed = book.sealed, book.is_exposed
    other.save()


@transaction.atomic
def erase(book_id: int) -> None:
    """Leaves it as new, since a table may be using it."""
    SignalBook.objects.filter(pk=book_id).update(sealed="", is_exposed=False)
    book = SignalBook.objects.get(pk=book_id)
    book.wipes.all().delete()
    book.readers.all().delete()
