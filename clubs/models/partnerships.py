from collections.abc import Collection

from django.db import models

from clubs.models.members import Club, Player
from games.models import SignalBook


class PartnershipQuerySet(models.QuerySet["Partnership"]):
    def of_exactly(self, players: Collection[Player]) -> "PartnershipQuerySet":
        found = self
        for player in players:
            found = found.filter(pk__in=player.partnerships.values("pk"))
        return found.alias(size=models.Count("players")).filter(size=len(players))


class Partnership(models.Model):
    """Players who have been one side at a live table without being a team, and their book.

    It never changes its players, save by a merge. The club's lock keeps it to one for each set.
    """

    club = models.ForeignKey(Club, models.CASCADE, related_name="partnerships")
    players = models.ManyToManyField(Player, related_name="partnerships")
    book = models.OneToOneField(SignalBook, models.PROTECT, related_name="+")

    objects = PartnershipQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Partnership {self.pk}"
