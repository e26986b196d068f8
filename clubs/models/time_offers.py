from datetime import datetime

from django.db import models
from django.utils import timezone

from clubs.models.matches import Match
from clubs.models.members import Player
from clubs.models.seasons import Entry


class TimeOffer(models.Model):
    """The times at which one team could play a match. An offer in reply takes its place."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="time_offer")
    team = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    by = models.ForeignKey(Player, models.CASCADE, related_name="+")
    # In ISO form, and in order.
    times = models.JSONField()
    offered_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Times for {self.match}"

    @property
    def moments(self) -> list[datetime]:
        return [datetime.fromisoformat(one) for one in self.times]
