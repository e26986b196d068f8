from django.conf import settings
from django.db import models


class SignalBook(models.Model):
    """A team's signals and notes. `games.books` alone reads and writes it."""

    # Encrypted, and empty until the team first writes something.
    sealed = models.TextField(blank=True)
    # Someone who knew these signals has left the team.
    is_exposed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Signal book {self.pk}"


class BookReader(models.Model):
    """One person's leave to read a book, or their request for it.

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

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["book", "user", "credential"], name="one_leave_each")
        ]

    def __str__(self) -> str:
        return f"Reader of book {self.book_id}"
