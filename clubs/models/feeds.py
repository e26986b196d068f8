from django.db import models
from django.urls import reverse

from clubs.models.links import new_token
from clubs.models.members import Player
from clubs.models.teams import Team


class Feed(models.Model):
    """One member's link to a calendar: their own, a team's or the whole club's.

    Calendar apps cannot sign in, so the token is all that guards it.
    """

    class Scope(models.TextChoices):
        PLAYER = "player"
        TEAM = "team"
        CLUB = "club"

    holder = models.ForeignKey(Player, models.CASCADE, related_name="feeds")
    scope = models.CharField(max_length=6, choices=Scope)
    team = models.ForeignKey(Team, models.CASCADE, null=True, blank=True, related_name="+")
    token = models.CharField(max_length=24, unique=True, default=new_token)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(scope="team", team__isnull=False)
                | (~models.Q(scope="team") & models.Q(team__isnull=True)),
                name="team_feed_has_a_team",
            )
        ]

    def __str__(self) -> str:
        club = self.holder.club
        if self.scope == self.Scope.CLUB:
            return club.name
        return f"{self.team or self.holder} at {club}"

    def get_absolute_url(self) -> str:
        return reverse("clubs:feed", args=[self.token])
