import secrets
from collections.abc import Iterable

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.engine.catalogue import GAMES
from games.engine.game import Game
from games.engine.match import Json, Match
from games.engine.record import Record

# The latest format that this release reads. An entry gives its own as `v`, unless that is 1.
JOURNAL_VERSION = 2


class UnreadableJournal(Exception):
    """An entry is missing or damaged, or is in a later format. The message says which."""


def abandonment(*, agreed: bool) -> Json:
    return {"v": 2, "event": "abandon", "agreed": agreed}


def breaks_off(entry: Json) -> bool:
    """In format 1, an abandoned match was left as it lay, with its pot unshared."""
    return entry.get("event") == "abandon" and entry.get("v", 1) > 1


def new_table_id() -> str:
    return secrets.token_urlsafe(12)


class Table(models.Model):
    """One live match. Its state is not stored here, but folded from its journal."""

    class Kind(models.TextChoices):
        HOSTED = "hosted"
        CASUAL = "casual"
        PRACTICE = "practice"

    # Unguessable, since a casual table's address is its invitation.
    id = models.SlugField(primary_key=True, max_length=16, default=new_table_id)
    kind = models.CharField(max_length=10, choices=Kind)
    game_key = models.CharField(max_length=20)
    size = models.PositiveSmallIntegerField()
    first_dealer = models.PositiveSmallIntegerField()
    rules = models.JSONField(default=dict)
    options = models.JSONField(default=dict)
    # A secret. Tables of one size that share it are dealt the same cards.
    deal_key = models.CharField(max_length=32, blank=True)
    opened_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    opened_at = models.DateTimeField(default=timezone.now)
    # When someone last woke it.
    visited_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return f"{self.game.name} for {self.size}"

    def get_absolute_url(self) -> str:
        return reverse("games:table", args=[self.pk])

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]

    def new_match(self) -> Match:
        return self.game.start(self.size, self.first_dealer, self.rules)

    def entries(self, after: int = 0) -> list[Json]:
        """Those that follow entry number `after`. Raises `UnreadableJournal`."""
        rows = self.journal.filter(seq__gt=after).order_by("seq").values_list("seq", "body")
        for due, (seq, body) in enumerate(rows, start=after + 1):
            if seq != due or not isinstance(body, dict):
                raise UnreadableJournal(f"entry {due} is missing or damaged")
            if body.get("v", 1) not in range(1, JOURNAL_VERSION + 1):
                raise UnreadableJournal(f"entry {due} is in format {body['v']!r}")
        return [body for _, body in rows]

    def record(self) -> Record:
        """The moves that stand. It shows every hand, so it is secret until the match has ended."""
        entries = self.entries()
        record = self._record_of(self.game.clean(entry) for entry in entries if "do" in entry)
        return record.broken_off() if entries and breaks_off(entries[-1]) else record

    def record_as_played(self) -> Record:
        """With any hand that was undone, and with `by` on the moves of bots and the clock."""
        return self._record_of(
            {**self.game.clean(entry), **({"by": entry["by"]} if "by" in entry else {})}
            for entry in self.entries()
            if "do" in entry
        )

    def _record_of(self, moves: Iterable[Json]) -> Record:
        return Record(self.game, self.size, self.first_dealer, self.rules, list(moves))


class Seat(models.Model):
    """A seat at a casual or practice table. A hosted table asks its host who sits where."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="seats"
    )
    book = models.ForeignKey(
        "games.SignalBook", models.SET_NULL, null=True, blank=True, related_name="seats"
    )

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_seat_per_number"),
            models.UniqueConstraint(fields=["table", "user"], name="one_seat_per_person"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number}"


class JournalEntry(models.Model):
    """A move or a table's event. It names seats, never people."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="journal", db_index=False)
    seq = models.PositiveIntegerField()
    body = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "seq"], name="one_history")]

    def __str__(self) -> str:
        return f"Entry {self.seq}"
