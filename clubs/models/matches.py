from django.db import models
from django.urls import reverse

from clubs.models.members import Player
from clubs.models.seasons import Division, Entry, Round, Season
from games.models import Table


class Match(models.Model):
    """A Loser fixture or a table of Loo, played live or with real cards."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="matches")
    division = models.ForeignKey(Division, models.CASCADE, related_name="matches")
    round = models.ForeignKey(Round, models.RESTRICT, null=True, blank=True, related_name="matches")
    # The table's number in the room.
    number = models.PositiveSmallIntegerField(default=1)
    is_playoff = models.BooleanField(default=False)
    # Its night's time, unless it was postponed.
    starts_at = models.DateTimeField(db_index=True)
    # Sides 0 and 1 in Loser.
    home = models.ForeignKey(
        Entry, models.RESTRICT, null=True, blank=True, related_name="home_matches"
    )
    away = models.ForeignKey(
        Entry, models.RESTRICT, null=True, blank=True, related_name="away_matches"
    )
    # Copied from the season when play starts, so that a later change cannot rewrite history.
    rules = models.JSONField(null=True, blank=True)
    table = models.OneToOneField(Table, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["starts_at", "pk"]
        constraints = [
            models.CheckConstraint(condition=~models.Q(home=models.F("away")), name="two_sides")
        ]

    def __str__(self) -> str:
        if self.home_id or self.away_id:
            return f"{self.home or 'To be decided'} v {self.away or 'To be decided'}"
        return f"Table {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("clubs:match", args=[self.season.league.club.slug, self.pk])

    @property
    def house_rules(self) -> dict[str, object]:
        rules: dict[str, object] = self.season.rules if self.rules is None else self.rules
        return rules


class Appearance(models.Model):
    """A player in a match. In Loser, even seats are the home side; in Loo each seat is a side."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="appearances")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="appearances")
    seat = models.PositiveSmallIntegerField()
    is_substitute = models.BooleanField(default=False)

    class Meta:
        ordering = ["seat"]
        constraints = [
            models.UniqueConstraint(fields=["match", "player"], name="plays_once_per_match"),
            models.UniqueConstraint(fields=["match", "seat"], name="one_player_per_seat"),
        ]

    def __str__(self) -> str:
        return str(self.player)
