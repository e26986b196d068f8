from django.db import models
from django.utils import timezone

from clubs.models.matches import Match
from clubs.models.members import Player


class Result(models.Model):
    """How a match ended. Standings and ratings are derived from these, never patched."""

    class Source(models.TextChoices):
        LIVE = "live", "played live"
        FORM = "form", "entered by hand"
        SCOREKEEPER = "scorekeeper", "kept at the table"
        FILE = "file", "imported"

    class Status(models.TextChoices):
        CONFIRMED = "confirmed"
        PROVISIONAL = "provisional"
        DISPUTED = "disputed"

    match = models.OneToOneField(Match, models.CASCADE, related_name="result")
    # By side: letters in Loser, net chips in Loo.
    scores = models.JSONField()
    # The engine's outcome of each hand, where they were kept.
    outcomes = models.JSONField(default=list)
    home_forfeited = models.BooleanField(default=False)
    away_forfeited = models.BooleanField(default=False)
    source = models.CharField(max_length=12, choices=Source)
    status = models.CharField(max_length=12, choices=Status, default=Status.CONFIRMED)
    entered_by = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    entered_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Result of {self.match}"
