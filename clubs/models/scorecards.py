from django.db import models

from clubs.league.scores import Card
from clubs.models.matches import Match
from clubs.models.results import reckoner_for


class Scorecard(models.Model):
    """The hands so far of a match with real cards. It lasts until its result is recorded."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="scorecard")
    first_dealer = models.PositiveSmallIntegerField(default=0)
    outcomes = models.JSONField(default=list)
    # Goes up with every hand and every undoing.
    version = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Scorecard of {self.match}"

    @property
    def stamp(self) -> str:
        """Names the card as a phone showed it. A change must quote it, and so counts only once."""
        return f"{self.pk}.{self.version}"

    def reckon(self) -> Card:
        """Raises `BadOutcome`."""
        match = self.match
        seats = len(match.appearances.all())
        card = reckoner_for(match).card(self.outcomes, seats, self.first_dealer, match.house_rules)
        assert card is not None
        return card
