from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone

from clubs.addresses import address_of
from clubs.models.matches import Match
from clubs.models.members import Club, Player
from clubs.models.seasons import Season
from games.engine.catalogue import GAMES
from games.engine.game import Game
from games.models import Table

OPEN_FOR = timedelta(hours=1)


def closing_time() -> datetime:
    return timezone.now() + OPEN_FOR


class OpenTableQuerySet(models.QuerySet["OpenTable"]):
    def still_open(self) -> "OpenTableQuerySet":
        return self.filter(closes_at__gt=timezone.now(), table__started_at=None)


class OpenTable(models.Model):
    """A game that any clubmate may join: a casual table, or the makings of a ladder's match."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="open_tables")
    opened_by = models.ForeignKey(Player, models.CASCADE, related_name="+")
    closes_at = models.DateTimeField(default=closing_time)
    game_key = models.CharField(max_length=20)
    size = models.PositiveSmallIntegerField()
    table = models.ForeignKey(Table, models.CASCADE, null=True, blank=True, related_name="+")
    # A match's table is laid for named players, so these gather first, and then have a `match`.
    ladder = models.ForeignKey(Season, models.CASCADE, null=True, blank=True, related_name="+")
    players = models.ManyToManyField(Player, related_name="+", blank=True)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="+")

    objects = OpenTableQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(table__isnull=True, ladder__isnull=False)
                | models.Q(table__isnull=False, ladder__isnull=True),
                name="casual_or_for_a_ladder",
            )
        ]

    def __str__(self) -> str:
        return f"{self.game.name} for {self.size}"

    def get_absolute_url(self) -> str:
        return address_of("open_table", self.club.slug, self.pk)

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]

    @property
    def is_open(self) -> bool:
        return self.closes_at > timezone.now() and not (self.table and self.table.started_at)
