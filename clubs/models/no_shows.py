"""Who has come to a match's live table before play, and who is missed."""

from django.db import models

from clubs.models.matches import Match
from clubs.models.members import Player


class Sighting(models.Model):
    """A player's latest unbroken stay, as the table itself saw it."""

    # A table writes these without the club's lock, and must never fail a change that holds it.
    match = models.ForeignKey(Match, models.CASCADE, related_name="sightings", db_constraint=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_constraint=False)
    since = models.DateTimeField()
    until = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "player"], name="sighted_once")]

    def __str__(self) -> str:
        return f"{self.player} at {self.match}"


class Absence(models.Model):
    """What those waiting have done about a player who is not there."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="absences")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    nudged_at = models.DateTimeField(null=True, blank=True)
    substitute_called_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "player"], name="missed_once")]

    def __str__(self) -> str:
        return f"{self.player} from {self.match}"
