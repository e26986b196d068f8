from django.db import models


class Tally(models.Model):
    """How often someone has lately done a thing that is limited. See `games.limits`."""

    # A keyed digest, so that nobody's network address is stored.
    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.count} until {self.expires_at}"
