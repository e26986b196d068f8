from django.conf import settings
from django.db import models
from django.utils import timezone


class SignalBook(models.Model):
    """A team's signals and notes. `games.books` alone reads and writes it."""

    # Encrypted, and empty until someone starts the book by writing in it.
    sealed = models.TextField(blank=True)
    # Someone who knew these signals has left the team, or was never on it.
    is_exposed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Signal book {self.pk}"


class BookReader(models.Model):
    """One sign-in that has opened a book: its leave to read, its request for it, or its trace.

    Leave is tied to the credential that they signed in with, not just to the user, since an
    organiser can issue a link that signs in as anyone in the club.
    """

    book = models.ForeignKey(SignalBook, models.CASCADE, related_name="readers")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    credential = models.CharField(max_length=32, blank=True)
    is_approved = models.BooleanField(default=False)
    # A substitute's leave lasts only while this table plays.
    table = models.ForeignKey(
        "games.Table", models.CASCADE, null=True, blank=True, related_name="+"
    )
    # Without leave: whether a request for it stands.
    is_asking = models.BooleanField(default=True)
    # With leave: it has yet to vouch for the other readers.
    must_check = models.BooleanField(default=False)
    # It has had leave while there was something to read.
    has_read = models.BooleanField(default=False)
    # Someone has said that this is not the person it is signed in as.
    is_disowned = models.BooleanField(default=False)
    device = models.CharField(max_length=40, blank=True)
    seen_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["book", "user", "credential"], name="one_leave_each")
        ]

    def __str__(self) -> str:
        return f"Reader of book {self.book_id}"


class BookWipe(models.Model):
    """What a book said before it was wiped, kept for those who could read it then."""

    book = models.ForeignKey(SignalBook, models.CASCADE, related_name="wipes")
    sealed = models.TextField()
    is_exposed = models.BooleanField(default=False)
    old_readers = models.ManyToManyField(BookReader, related_name="wipes")
    wiped_by = models.ForeignKey(BookReader, models.SET_NULL, null=True, related_name="+")
    wiped_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Wipe of book {self.book_id}"
