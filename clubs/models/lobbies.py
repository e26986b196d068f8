"""An online night as it runs itself. These rows are cleared away a few days after it."""

from django.db import models
from django.utils import timezone

from clubs.models.members import Player
from clubs.models.seasons import Night

LONGEST_REMARK = 300


class Lobby(models.Model):
    """What a night's rounds and results do not say about where it has got to."""

    night = models.OneToOneField(Night, models.CASCADE, related_name="lobby")
    # When it was last moved on, and since when that has been done without a break. Nobody loses
    # a seat for time that passed while the server was down.
    looked_at = models.DateTimeField(default=timezone.now)
    steady_since = models.DateTimeField(default=timezone.now)
    # How long the journals of its live tables were, and since when.
    moves = models.PositiveIntegerField(default=0)
    moved_at = models.DateTimeField(default=timezone.now)
    # Set between rounds, and after the last: when the night goes on.
    resumes_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"The lobby of {self.night}"


class CheckIn(models.Model):
    class State(models.TextChoices):
        IN = "in"
        LEFT = "left"
        # They did not take their seat, or did not stay in it.
        MISSED = "missed"

    lobby = models.ForeignKey(Lobby, models.CASCADE, related_name="check_ins")
    player = models.ForeignKey(Player, models.CASCADE, related_name="check_ins")
    state = models.CharField(max_length=6, choices=State, default=State.IN)
    # When a page of theirs last asked for news, from the lobby or from a table.
    seen_at = models.DateTimeField(default=timezone.now)
    wants_bots = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["lobby", "player"], name="checks_in_once")]

    def __str__(self) -> str:
        return str(self.player)


class Remark(models.Model):
    """A line of a lobby's chat."""

    lobby = models.ForeignKey(Lobby, models.CASCADE, related_name="remarks")
    by = models.ForeignKey(Player, models.CASCADE, related_name="+")
    text = models.CharField(max_length=LONGEST_REMARK)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.text
