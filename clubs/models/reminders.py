from django.db import models
from django.utils import timezone

from clubs.models.members import Player


class Reminder(models.Model):
    """A reminder that has been sent, and so will not be sent again."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="reminders")
    # What it was of, in a form that changes if the thing does: a postponed match is news again.
    occasion = models.CharField(max_length=80)
    sent_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "occasion"], name="reminded_once")]

    def __str__(self) -> str:
        return f"Reminder of {self.occasion}"
