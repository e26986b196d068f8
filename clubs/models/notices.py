from django.db import models
from django.utils import timezone
from django.utils.text import Truncator

from clubs.models.members import Club, Player


class Notice(models.Model):
    """Plain text on the club's noticeboard, for its members."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="notices")
    text = models.TextField(max_length=2000)
    # Null for one that a change of date posted by itself.
    by = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    # Those that a change of date tells of, in ISO form, for each reader to see by their own clock.
    moments = models.JSONField(default=list, blank=True)
    posted_at = models.DateTimeField(default=timezone.now)
    is_pinned = models.BooleanField(default=False)

    class Meta:
        ordering = ["-is_pinned", "-pk"]

    def __str__(self) -> str:
        return Truncator(self.text).chars(60)
