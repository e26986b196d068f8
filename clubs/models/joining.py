from django.db import models
from django.utils import timezone

from clubs.models.members import Club
from clubs.models.users import LONGEST_NAME, User
from clubs.names import NameField


class JoinRequest(models.Model):
    """Someone who is waiting to be let in. Until then they are nothing to the club."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="join_requests")
    user = models.ForeignKey(User, models.CASCADE, related_name="join_requests")
    name = NameField(max_length=LONGEST_NAME)
    asked_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="asks_once")]

    def __str__(self) -> str:
        return self.name
