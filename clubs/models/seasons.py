from django.db import models
from django.urls import reverse

from clubs.models.members import Club, Player
from clubs.models.teams import Team
from games.engine.catalogue import GAMES
from games.engine.game import Game


class League(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="leagues")
    name = models.CharField(max_length=80)
    game_key = models.CharField(max_length=20, choices={k: g.name for k, g in GAMES.items()})

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]


class Season(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=80)
    rules = models.JSONField(default=dict)
    table_options = models.JSONField(default=dict)
    scoring = models.JSONField(default=dict)
    # Two or three in Loser; one in Loo.
    team_size = models.PositiveSmallIntegerField(default=1)
    closed_at = models.DateTimeField(null=True, blank=True)
    # Goes up with every change that a page polls for.
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.league.name}, {self.name}"

    def get_absolute_url(self) -> str:
        return reverse("clubs:season", args=[self.league.club.slug, self.pk])

    def note_change(self) -> None:
        Season.objects.filter(pk=self.pk).update(revision=models.F("revision") + 1)


class Division(models.Model):
    """Every season has at least one. Level 0 is the top."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="divisions")
    name = models.CharField(max_length=40)
    level = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["level"]

    def __str__(self) -> str:
        return self.name


class Entry(models.Model):
    """A row of the standings: a team in Loser, a player in Loo."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="entries")
    division = models.ForeignKey(Division, models.CASCADE, related_name="entries")
    team = models.ForeignKey(Team, models.RESTRICT, null=True, blank=True, related_name="entries")
    player = models.ForeignKey(
        Player, models.RESTRICT, null=True, blank=True, related_name="entries"
    )

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(team__isnull=True, player__isnull=False)
                | models.Q(team__isnull=False, player__isnull=True),
                name="team_or_player",
            ),
            models.UniqueConstraint(fields=["season", "team"], name="team_enters_once"),
            models.UniqueConstraint(fields=["season", "player"], name="player_enters_once"),
        ]

    def __str__(self) -> str:
        return str(self.team or self.player)


class Night(models.Model):
    season = models.ForeignKey(Season, models.CASCADE, related_name="nights")
    starts_at = models.DateTimeField()

    class Meta:
        ordering = ["starts_at"]

    def __str__(self) -> str:
        return f"Night of {self.starts_at:%Y-%m-%d}"


class Round(models.Model):
    """One seating of the room, or one set of fixtures. A night may have several."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField(default=1)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["night", "number"], name="one_round_per_number")
        ]

    def __str__(self) -> str:
        return f"Round {self.number}"
