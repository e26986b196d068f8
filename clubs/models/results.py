from dataclasses import replace
from datetime import timedelta

from django.db import models
from django.utils import timezone

from clubs.league.scores import RECKONERS, Reckoner, Score
from clubs.models.matches import Match
from clubs.models.members import Player
from clubs.models.sides import side_names as side_names

TIME_TO_OBJECT = timedelta(days=3)


def reckoner_for(match: Match) -> Reckoner:
    return RECKONERS[match.season.league.game_key]


class ResultQuerySet(models.QuerySet["Result"]):
    def counting(self) -> "ResultQuerySet":
        """Those from which standings are derived."""
        return self.filter(status__in=Result.COUNTING)

    def played(self) -> "ResultQuerySet":
        """Those that count and were not forfeits: the stuff of statistics and ratings."""
        return self.counting().filter(home_forfeited=False, away_forfeited=False)

    def awaiting_opponent(self) -> "ResultQuerySet":
        # Time confirms a result by passing, so nothing has to run when the three days are up.
        since = timezone.now() - TIME_TO_OBJECT
        return self.filter(status=Result.Status.PROVISIONAL, entered_at__gt=since)

    def awaiting_organiser(self) -> "ResultQuerySet":
        return self.filter(status__in=Result.FOR_ORGANISER)

    def not_annulled(self) -> "ResultQuerySet":
        return self.exclude(match__home__is_annulled=True).exclude(match__away__is_annulled=True)

    def with_names(self) -> "ResultQuerySet":
        """Fetches all that `summary` and the match's name and address need."""
        return self.select_related(
            "match__season__league__club", "match__home__team", "match__away__team"
        ).prefetch_related("match__appearances__player")


class Result(models.Model):
    """How a match ended. Standings and ratings are derived from these, never patched."""

    class Source(models.TextChoices):
        LIVE = "live", "played live"
        FORM = "form", "entered"
        SCOREKEEPER = "scorekeeper", "kept at the table"
        FILE = "file", "imported"
        WITHDRAWAL = "withdrawal", "awarded on a withdrawal"
        NO_SHOW = "no_show", "claimed at the live table"

    class Status(models.TextChoices):
        CONFIRMED = "confirmed"
        # A player's word, which an opponent or three days will confirm.
        PROVISIONAL = "provisional"
        # A live match with a bot or a no-show in it. Only an organiser confirms it.
        REFERRED = "referred", "With the organiser"
        # A live match that was played mostly by bots or the clock.
        UNACCEPTED = "unaccepted", "Not yet accepted"
        DISPUTED = "disputed"
        # Its scores are those so far, and need not be a possible ending.
        ABANDONED = "abandoned"

    COUNTING = (Status.CONFIRMED, Status.PROVISIONAL, Status.REFERRED)
    FOR_ORGANISER = (Status.REFERRED, Status.UNACCEPTED, Status.DISPUTED, Status.ABANDONED)

    match = models.OneToOneField(Match, models.CASCADE, related_name="result")
    # From here to `bot_seats`, the parts of a `Score`.
    scores = models.JSONField()
    outcomes = models.JSONField(default=list)
    first_dealer = models.PositiveSmallIntegerField(null=True, blank=True)
    home_forfeited = models.BooleanField(default=False)
    away_forfeited = models.BooleanField(default=False)
    conceded_by = models.PositiveSmallIntegerField(null=True, blank=True)
    stopped_early = models.BooleanField(default=False)
    abandoned = models.BooleanField(default=False)
    no_shows = models.JSONField(default=list)
    bot_seats = models.JSONField(default=list)
    source = models.CharField(max_length=12, choices=Source)
    status = models.CharField(max_length=12, choices=Status, default=Status.CONFIRMED)
    # An organiser has corrected or settled it, so players can no longer dispute it.
    is_ruling = models.BooleanField(default=False)
    entered_by = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    entered_at = models.DateTimeField(default=timezone.now)

    objects = ResultQuerySet.as_manager()

    class Meta:
        # With the time, since results that time has confirmed stay provisional here for good.
        indexes = [models.Index(fields=["status", "entered_at"], name="awaiting_someone")]

    def __str__(self) -> str:
        return f"Result of {self.match}"

    @property
    def score(self) -> Score:
        return replace(self.totals, outcomes=self.outcomes, first_dealer=self.first_dealer)

    @property
    def totals(self) -> Score:
        """The score without its hands, which lists do not fetch."""
        forfeits = (self.home_forfeited, self.away_forfeited)
        return Score(
            scores=self.scores,
            forfeited=[side for side, forfeited in enumerate(forfeits) if forfeited],
            conceded_by=self.conceded_by,
            stopped_early=self.stopped_early,
            abandoned=self.abandoned,
            no_shows=self.no_shows,
            bot_seats=self.bot_seats,
        )

    def take(self, score: Score) -> None:
        self.scores, self.outcomes = list(score.scores), list(score.outcomes)
        self.first_dealer = score.first_dealer
        self.home_forfeited, self.away_forfeited = (side in score.forfeited for side in (0, 1))
        self.conceded_by, self.stopped_early = score.conceded_by, score.stopped_early
        self.abandoned = score.abandoned
        self.no_shows, self.bot_seats = list(score.no_shows), list(score.bot_seats)

    @property
    def summary(self) -> str:
        """Such as “Owls beat Foxes, LO to LOSER”."""
        return reckoner_for(self.match).describe(self.totals, side_names(self.match))

    @property
    def counts(self) -> bool:
        return self.status in self.COUNTING

    @property
    def is_recent(self) -> bool:
        return timezone.now() < self.entered_at + TIME_TO_OBJECT

    @property
    def awaits_opponent(self) -> bool:
        return self.status == self.Status.PROVISIONAL and self.is_recent

    @property
    def awaits_organiser(self) -> bool:
        return self.status in self.FOR_ORGANISER

    @property
    def caveat(self) -> str:
        """The word for a badge, or nothing once the result is confirmed."""
        return self.get_status_display() if self.awaits_opponent or self.awaits_organiser else ""

    @property
    def stands(self) -> bool:
        """Whether the standings have it."""
        return self.counts and not self.match.is_annulled

    @property
    def mark(self) -> str:
        """`caveat`, unless a withdrawal has annulled the match and so left nothing to decide."""
        return "Annulled" if self.match.is_annulled else self.caveat

    @property
    def told(self) -> str:
        """`summary` with its status, for wherever there can be no badge beside it."""
        if not self.mark:
            return self.summary
        return f"{self.summary} ({self.mark.lower()}{'' if self.stands else ', and not counted'})"


class Objection(models.Model):
    """Why a result is disputed. These last until an organiser settles it."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="objections")
    by = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    source = models.CharField(max_length=12, choices=Result.Source)
    # The `Score` that the objector gives instead. Null says that the match was never played.
    rival = models.JSONField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Objection to {self.result}"

    @property
    def score(self) -> Score | None:
        return Score.from_json(self.rival) if self.rival else None
