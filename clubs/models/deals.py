from datetime import datetime, timedelta

from django.db import models

from clubs.addresses import address_of
from clubs.models.members import Club, Player
from games.bots.loo import solo
from games.engine.match import Json
from games.engine.record import Record

DEALS_A_DAY = 5
# How long after midnight a deal that was in play can be finished.
GRACE = timedelta(hours=1)


class DailyDeal(models.Model):
    """One of a day's deals. It is shuffled when the first member comes to it."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="daily_deals", db_index=False)
    day = models.DateField()
    number = models.PositiveSmallIntegerField()
    # Stored, so that changing the club's time zone can neither reveal a deal nor reopen it.
    ends_at = models.DateTimeField()
    # From the top, with spaces between.
    deck = models.CharField(max_length=155)

    class Meta:
        ordering = ["day", "number"]
        constraints = [models.UniqueConstraint(fields=["club", "day", "number"], name="dealt_once")]

    def __str__(self) -> str:
        return f"Deal {self.number}"

    def get_absolute_url(self) -> str:
        return address_of("deal", self.club.slug, self.pk)

    @property
    def closes_at(self) -> datetime:
        return self.ends_at + GRACE

    @property
    def dealer(self) -> int:
        """The player speaks first in the first deal, second in the second, and deals the last."""
        return (solo.SEAT - self.number) % solo.SEATS

    @property
    def shuffle(self) -> Json:
        return {"do": "shuffle", "cards": self.deck.split()}


class DealLine(models.Model):
    """A way of playing a deal, as far as it has gone. All who choose alike share one."""

    deal = models.ForeignKey(DailyDeal, models.CASCADE, related_name="lines", db_index=False)
    # The player's moves, as `clubs.deals.lines.written` gives them.
    choices = models.CharField(max_length=60, blank=True)
    # Everyone's, after the shuffle. They are kept, since a later release's bots may differ.
    moves = models.JSONField()
    drawn = models.CharField(max_length=14, blank=True)
    # As the engine gives it. Null until the deal is over.
    outcome = models.JSONField(null=True, blank=True)
    # What the player won, or else what leaving the deal here counts as.
    chips = models.SmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deal", "choices"], name="played_one_way")]

    def __str__(self) -> str:
        return self.choices

    @property
    def record(self) -> Record:
        return solo.record_of(self.deal.dealer, [self.deal.shuffle, *self.moves])


class DealAttempt(models.Model):
    """A player's one go at a deal."""

    deal = models.ForeignKey(DailyDeal, models.CASCADE, related_name="attempts", db_index=False)
    # Null for the expert bot.
    player = models.ForeignKey(
        Player, models.RESTRICT, null=True, blank=True, related_name="deal_attempts"
    )
    line = models.ForeignKey(DealLine, models.CASCADE, related_name="attempts")
    # Copies of the line's, so that a month's table reads these rows alone.
    chips = models.SmallIntegerField()
    is_finished = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deal", "player"], name="one_attempt")]

    def __str__(self) -> str:
        return f"{self.deal}, played by {self.player or 'the expert'}"

    def follow(self, line: DealLine) -> None:
        self.line, self.chips, self.is_finished = line, line.chips, line.outcome is not None


class DealsTitle(models.Model):
    """A winner of a month's deals. A month in which nobody qualified has one row with no player."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="deals_titles")
    # Its first day.
    month = models.DateField()
    player = models.ForeignKey(Player, models.RESTRICT, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["-month", "pk"]

    def __str__(self) -> str:
        return f"{self.month:%B %Y}"
