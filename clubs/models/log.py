from django.db import models
from django.utils import timezone

from clubs.models.matches import Match
from clubs.models.members import Club, Player
from clubs.models.seasons import Entry, Season
from games.engine.wording import counted
from games.models import Table


class LogLine(models.Model):
    """Who changed what, and when. It holds references and numbers, so erasing leaves no name."""

    class Action(models.TextChoices):
        ENDED = "ended", "gave the result of {match}"
        ENTERED = "entered", "entered the result of {match}"
        CONFIRMED = "confirmed", "confirmed the result of {match}"
        DISPUTED = "disputed", "disputed the result of {match}"
        CORRECTED = "corrected", "corrected the result of {match}"
        SETTLED = "settled", "settled the result of {match}"
        STRUCK_OUT = "struck_out", "struck out the result of {match}"
        LINE_UP = "line_up", "corrected who played in {match}"
        DEDUCTED = "deducted", "deducted {points} from {entry}"
        RESTORED = "restored", "gave {points} back to {entry}"
        WITHDREW = "withdrew", "withdrew {entry}"
        REINSTATED = "reinstated", "reinstated {entry}"
        LET_STAND = "let_stand", "let {match} stand as it was played"

    club = models.ForeignKey(Club, models.CASCADE, related_name="log")
    season = models.ForeignKey(Season, models.CASCADE, related_name="log")
    action = models.CharField(max_length=12, choices=Action)
    at = models.DateTimeField(default=timezone.now)
    by = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="log")
    entry = models.ForeignKey(Entry, models.SET_NULL, null=True, blank=True, related_name="+")
    # The live table of a result that was struck out, which its match has let go of.
    table = models.OneToOneField(Table, models.SET_NULL, null=True, blank=True, related_name="+")
    points = models.IntegerField(default=0)
    # Whose the scores were at the time: teams' entries, or else players in seat order.
    sides = models.JSONField(default=list)
    # Each a `Score`, without its hands.
    before = models.JSONField(null=True, blank=True)
    after = models.JSONField(null=True, blank=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        nobody = "The live table" if self.action == self.Action.ENDED else "Clubnight"
        deed = self.get_action_display().format(
            match=self.match or "a match since removed",
            entry=self.entry or "an entrant since removed",
            points=counted(self.points, "point"),
        )
        return f"{self.by or nobody} {deed}"
