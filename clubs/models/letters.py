from django.db import models
from django.utils import timezone

from clubs.models.links import Link
from clubs.models.members import Player


class Letter(models.Model):
    """Mail that has not been delivered. It is deleted once the mail server has taken it."""

    # Their club's organisers can see what became of it. A login's own letters have no player.
    player = models.ForeignKey(
        Player, models.CASCADE, null=True, blank=True, related_name="letters"
    )
    # The link that it carries, so that revoking the one stops the other.
    link = models.ForeignKey(Link, models.CASCADE, null=True, blank=True, related_name="letters")
    # The name of its template, such as "invitation".
    kind = models.CharField(max_length=30)
    address = models.EmailField()
    subject = models.TextField()
    body = models.TextField()
    posted_at = models.DateTimeField(default=timezone.now)
    # Why the last try failed, in plain words.
    problem = models.TextField(blank=True)
    is_given_up = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.subject

    @property
    def outcome(self) -> str:
        return self.problem if self.is_given_up else f"{self.problem} Clubnight is still trying."
