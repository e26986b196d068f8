"""Who may read a club's book. Being on the team is not enough, since an organiser can arrange that.

Nothing tells a member with their link from an organiser with it, so only people can vouch for a
sign-in. One rule follows: what a sign-in writes is read only by those that it has vouched for, and
by those whom they let in.

- Anyone on the team may open a blank book, and whoever first writes in it shuts the others out.
- A reader lets a newcomer in, after comparing a code with them.
- That proves nothing to the newcomer, who may have been let into an impostor's book. So they
  vouch for its readers in turn. If they write without doing so, the others are shut out.
"""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.books.viewers import Viewer
from games.models import BookReader, BookWipe, SignalBook

# An open page asks again every few seconds, which need not be a write each time.
SEEN_TO_THE_NEAREST = timedelta(minutes=1)


def knock(book: SignalBook, viewer: Viewer, for_table: str | None = None) -> BookReader:
    """The teammate's leave to read the book, or else their request. A substitute names a table."""
    close_to(book.readers.filter(table__ended_at__isnull=False), table=None)
    reader, _ = book.readers.get_or_create(user_id=viewer.user_id, credential=viewer.credential)
    changes: dict[str, object] = {}
    if not reader.is_approved:
        lent_for = for_table or reader.table_id
        changes |= {"is_approved": not book.sealed, "is_asking": True, "table_id": lent_for}
    elif reader.must_check and not fellows_of(reader).exists():
        changes["must_check"] = False
    # A former reader's line goes on saying when it could last read.
    if reader.is_approved or not reader.has_read:
        changes["device"] = viewer.device
        if not reader.seen_at or timezone.now() - reader.seen_at > SEEN_TO_THE_NEAREST:
            changes["seen_at"] = timezone.now()
    if changed := [name for name, value in changes.items() if getattr(reader, name) != value]:
        for name in changed:
            setattr(reader, name, changes[name])
        reader.save(update_fields=changed)
    return reader


def others_than(reader: BookReader) -> QuerySet[BookReader]:
    return BookReader.objects.filter(book=reader.book_id).exclude(pk=reader.pk)


def fellows_of(reader: BookReader) -> QuerySet[BookReader]:
    """The others who can read the book."""
    return others_than(reader).filter(is_approved=True)


def has_vouched(book: SignalBook, reader: BookReader) -> bool:
    """Whether this is a reader that trusts all the others."""
    return bool(book.sealed) and reader.is_approved and not reader.must_check


def take_over(reader: BookReader) -> None:
    """Leaves this the only reader. The others become requests, to be let in one by one."""
    fellows_of(reader).update(is_approved=False, is_asking=True)
    admit(BookReader.objects.filter(pk=reader.pk), must_check=False)


def let_in(asker: BookReader, by: BookReader) -> None:
    # One sign-in for each person, so that an impostor cannot stay on unnoticed beside them.
    twins = others_than(asker).filter(user=asker.user_id)
    if twins.filter(is_approved=True, is_disowned=True).exists():
        expose(asker.book_id)
    if by.user_id == asker.user_id:
        asker.wipes.add(*by.wipes.all())
    _distrust(twins, by)
    admit(BookReader.objects.filter(pk=asker.pk), must_check=True, is_disowned=False)


def vouch(reader: BookReader) -> None:
    fellows_of(reader).update(is_disowned=False)
    BookReader.objects.filter(pk=reader.pk).update(must_check=False)


def disown(stranger: BookReader, by: BookReader) -> None:
    """A reader shuts the stranger out. Anyone else may be the impostor, and only raises a doubt."""
    row = BookReader.objects.filter(pk=stranger.pk)
    row.update(is_disowned=True)
    if stranger.has_read:
        expose(stranger.book_id)
    if by.is_approved:
        _distrust(row, by)
    elif stranger.is_approved:
        fellows_of(stranger).update(must_check=True)


def admit(readers: QuerySet[BookReader], **also: bool | None) -> None:
    readers.update(is_approved=True, has_read=True, **also)


def close_to(readers: QuerySet[BookReader], **also: None) -> None:
    """The rows stay, so that nobody can hide who has had the book open."""
    readers.update(is_approved=False, is_asking=False, **also)


def request_code(reader: BookReader) -> str:
    """Shown to its owner and to the readers, who can thus tell that it really is their teammate."""
    digest = salted_hmac("book request", str(reader.pk), algorithm="sha256").hexdigest()
    return f"{int(digest, 16) % 10_000:04}"


@transaction.atomic
def shut_out(book_id: int, user_id: int | None) -> None:
    """Someone has left the team: they lose the book, and the rest are prompted to change it."""
    # Or a wipe being undone at this moment could let them back in.
    SignalBook.objects.select_for_update().filter(pk=book_id).exists()
    if user_id is not None:
        BookReader.objects.filter(book=book_id, user=user_id).delete()
    BookWipe.objects.filter(book=book_id, old_readers=None).delete()
    expose(book_id)


def expose(book_id: int) -> None:
    SignalBook.objects.filter(pk=book_id).exclude(sealed="").update(is_exposed=True)
    BookWipe.objects.filter(book=book_id).update(is_exposed=True)


def _distrust(readers: QuerySet[BookReader], by: BookReader) -> None:
    """They also lose the wiped books that they shared with `by`, who has no say over any other."""
    for wipe in by.wipes.all():
        wipe.old_readers.remove(*readers.exclude(pk=by.pk))
    close_to(readers)
