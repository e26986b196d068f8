from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse

from clubs.alphabet import Alphabetical
from clubs.models.members import Club, Player
from clubs.models.users import LONGEST_NAME
from clubs.names import NameField
from games.models import SignalBook


class Team(models.Model):
    """A Loser team. `players` is today's roster: who played a match is in its appearances."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="teams")
    name = NameField(max_length=LONGEST_NAME)
    players = models.ManyToManyField(Player, related_name="teams", blank=True)
    book = models.OneToOneField(SignalBook, models.PROTECT, related_name="+")

    class Meta:
        ordering = [Alphabetical("name"), "pk"]
        constraints = [models.UniqueConstraint("club", Lower("name"), name="one_team_per_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:team", args=[self.club.slug, self.pk])
