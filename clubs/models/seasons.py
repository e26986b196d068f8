from datetime import date, datetime, time, timedelta, tzinfo

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.dateformat import format as format_date

from clubs.alphabet import Alphabetical
from clubs.formats.catalogue import find_format
from clubs.formats.format import Format
from clubs.formats.rankings.base import Ranking
from clubs.league.nights import night_on
from clubs.league.seating import PREFERRED_SIZE
from clubs.models.members import LONGEST_VENUE, Club, Player
from clubs.models.teams import Team
from clubs.names import NameField
from games.engine.catalogue import GAMES
from games.engine.game import Game
from games.engine.wording import counted

# Before an online night's start.
LOBBY_OPENS = timedelta(minutes=30)
LONGEST_NIGHT = timedelta(hours=6)


def spoken_date(moment: datetime, zone: tzinfo | None = None) -> str:
    """In `zone` or else the current one, and with the year unless it is this one."""
    local = timezone.localtime(moment, zone)
    return format_date(local, "l j F" if local.year == timezone.localdate().year else "l j F Y")


class League(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="leagues")
    name = NameField(max_length=80)
    game_key = models.CharField(max_length=20, choices={k: g.name for k, g in GAMES.items()})

    class Meta:
        ordering = [Alphabetical("name"), "pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]


class SeasonQuerySet(models.QuerySet["Season"]):
    def latest_first(self) -> "SeasonQuerySet":
        """By their nights, since an old year may be imported after a new one has started."""
        nights = Night.objects.filter(season=models.OuterRef("pk")).values("starts_at")
        dated = self.annotate(
            first_night=models.Subquery(nights[:1]),
            last_night=models.Subquery(nights.reverse()[:1]),
        )
        return dated.order_by(models.F("first_night").desc(nulls_first=True), "-pk")


class Season(models.Model):
    class Played(models.TextChoices):
        ROOM = "room", "In the room"
        ONLINE = "online", "Online"
        EITHER = "either", "In the room or online"

    league = models.ForeignKey(League, models.CASCADE, related_name="seasons")
    name = NameField(max_length=80)
    # Who meets whom: see `clubs.formats.catalogue`. Empty for the game's usual draw.
    draw = models.CharField(max_length=20, blank=True)
    # A season of one night, which ranks guests too.
    is_event = models.BooleanField(default=False)
    played = models.CharField(max_length=6, choices=Played, default=Played.EITHER)
    # The other club, in a friendly.
    visitors = models.CharField(max_length=80, blank=True)
    rules = models.JSONField(default=dict)
    table_options = models.JSONField(default=dict)
    scoring = models.JSONField(default=dict)
    # Two or three where teams are entered; otherwise one.
    team_size = models.PositiveSmallIntegerField(default=1)
    # How often each pair of teams meets.
    meetings = models.PositiveSmallIntegerField(default=1)
    rounds_per_night = models.PositiveSmallIntegerField(default=1)
    weeks_apart = models.PositiveSmallIntegerField(default=1)
    # How far from its night two teams may agree to play their match; 0 if they may not.
    leeway_days = models.PositiveSmallIntegerField(default=0)
    # ISO dates on which the club does not meet, kept for when the season grows.
    skipped_dates = models.JSONField(default=list)
    # The size of Loo table that seating aims for.
    table_size = models.PositiveSmallIntegerField(default=PREFERRED_SIZE)
    # Whether a round's live tables of one size get the same cards.
    is_duplicate = models.BooleanField(default=False)
    # Those that a drive is seated at: a key of `clubs.league.draws.drive.TABLES`.
    tables = models.CharField(max_length=5, default="mixed")
    # How many of each division go on to playoffs or a final table; 0 for none.
    playoff_places = models.PositiveSmallIntegerField(default=0)
    # How many go up and down between neighbouring divisions.
    promotion_places = models.PositiveSmallIntegerField(default=2)
    # In hundredths of the club's currency; 0 where chips are only for the score.
    chip_value = models.PositiveIntegerField(default=0)
    # How long a live table waits for someone who is late.
    grace_minutes = models.PositiveSmallIntegerField(default=15)
    closed_at = models.DateTimeField(null=True, blank=True)
    # Goes up with every change that a page polls for.
    revision = models.PositiveIntegerField(default=0)

    objects = SeasonQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.league.name}, {self.name}"

    def get_absolute_url(self) -> str:
        return reverse("clubs:season", args=[self.league.club.slug, self.pk])

    @property
    def format(self) -> Format:
        found = find_format(self.league.game_key, self.draw)
        assert found is not None
        return found

    @property
    def ranking(self) -> Ranking:
        found = self.format.ranking_for(is_event=self.is_event)
        assert found is not None
        return found

    @property
    def is_online(self) -> bool:
        """Only online: there is no room."""
        return self.played == self.Played.ONLINE

    @property
    def is_in_the_room(self) -> bool:
        """Only there, so that everyone keeps the club's time."""
        return self.played == self.Played.ROOM

    @property
    def grace(self) -> timedelta:
        return timedelta(minutes=self.grace_minutes)

    @property
    def past_until(self) -> datetime:
        """Nights that began before this are over. An online one runs on past midnight."""
        club = self.league.club
        midnight = night_on(club.today, time.min, club.zone)
        return min(midnight, timezone.now() - LONGEST_NIGHT) if self.is_online else midnight

    @property
    def venue(self) -> str:
        return "" if self.is_online else self.league.club.venue

    def front_page(self) -> str:
        """An event is run, and followed, from its night's page."""
        night = self.nights.first() if self.is_event else None
        return (night or self).get_absolute_url()

    def entry_ids_of(self, player: Player | None) -> set[int]:
        """The rows of the standings that are a reader's own."""
        if player is None:
            return set()
        own = models.Q(team__players=player) if self.format.has_teams else models.Q(player=player)
        return set(self.entries.filter(own).values_list("pk", flat=True))

    def has_playoff_draw(self) -> bool:
        return self.matches.filter(is_playoff=True).exists()

    def note_change(self) -> None:
        Season.objects.filter(pk=self.pk).update(revision=models.F("revision") + 1)


class Division(models.Model):
    """Every season has at least one. Level 0 is the top."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="divisions")
    name = NameField(max_length=40)
    level = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["level"]

    def __str__(self) -> str:
        return self.name


class Entry(models.Model):
    """A row of the standings: a team or a player, as the season's format says."""

    class Honour(models.TextChoices):
        CHAMPION = "champion"
        RUNNER_UP = "runner_up", "Runner-up"

    season = models.ForeignKey(Season, models.CASCADE, related_name="entries")
    division = models.ForeignKey(Division, models.CASCADE, related_name="entries")
    team = models.ForeignKey(Team, models.RESTRICT, null=True, blank=True, related_name="entries")
    player = models.ForeignKey(
        Player, models.RESTRICT, null=True, blank=True, related_name="entries"
    )
    # In a friendly, they play for the other club.
    is_visitor = models.BooleanField(default=False)
    withdrawn_at = models.DateTimeField(null=True, blank=True)
    # Whether its withdrawal struck its matches out of everyone's standings.
    is_annulled = models.BooleanField(default=False)
    # An organiser's ruling on a tie that nothing else breaks: lower is better.
    tie_order = models.PositiveSmallIntegerField(null=True, blank=True)
    # Its place in the draw of a knockout or the playoffs, from 1.
    seed = models.PositiveSmallIntegerField(null=True, blank=True)
    # Fixed when the season closes.
    final_rank = models.PositiveSmallIntegerField(null=True, blank=True)
    honour = models.CharField(max_length=10, choices=Honour, blank=True)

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
        return str(self.entrant)

    @property
    def entrant(self) -> Team | Player:
        entrant = self.team or self.player
        assert entrant is not None
        return entrant


class Deduction(models.Model):
    """Points taken from an entry. Cancelling one deletes it, and the log remembers both."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="deductions")
    points = models.PositiveSmallIntegerField()
    reason = models.CharField(max_length=200)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["made_at", "pk"]
        constraints = [
            models.CheckConstraint(condition=models.Q(points__gt=0), name="deducts_something")
        ]

    def __str__(self) -> str:
        return f"{counted(self.points, 'point')} from {self.entry}"


class Night(models.Model):
    season = models.ForeignKey(Season, models.CASCADE, related_name="nights")
    starts_at = models.DateTimeField()
    # Outside the weekly run: made for a postponed match, or for the playoffs.
    is_extra = models.BooleanField(default=False)
    # All its rounds were drawn at once, to be printed.
    is_planned = models.BooleanField(default=False)
    # Empty for the club's own.
    venue = models.CharField(max_length=LONGEST_VENUE, blank=True)
    note = models.CharField(max_length=200, blank=True)

    class Meta:
        ordering = ["starts_at"]

    def __str__(self) -> str:
        return spoken_date(self.starts_at)

    def get_absolute_url(self) -> str:
        return reverse("clubs:night", args=[self.season.league.club.slug, self.pk])

    @property
    def where(self) -> str:
        return self.venue or self.season.venue

    @property
    def day(self) -> date:
        return self.starts_at.astimezone(self.season.league.club.zone).date()

    @property
    def has_lobby(self) -> bool:
        """An event has none: it begins with an organiser's list of who is there."""
        return self.season.is_online and not self.season.is_event

    @property
    def draws_itself(self) -> bool:
        """Whether its lobby draws its rounds, and does not just take people to their fixtures."""
        is_drawn = self.season.format.is_drawn_each_round and not (self.is_planned or self.is_extra)
        return self.has_lobby and is_drawn

    @property
    def lobby_opens_at(self) -> datetime:
        return self.starts_at - LOBBY_OPENS

    @property
    def lobby_is_open(self) -> bool:
        is_time = self.lobby_opens_at <= timezone.now() < self.starts_at + LONGEST_NIGHT
        return is_time and self.has_lobby and not self.season.closed_at


class Cancellation(models.Model):
    """A date on which a season was to have met, kept so that nobody turns up."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="cancellations")
    starts_at = models.DateTimeField()
    reason = models.CharField(max_length=200, blank=True)
    # The id that the night had, by which calendars know it. Null if it only moved to a later week.
    night_id = models.PositiveBigIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["starts_at"]

    def __str__(self) -> str:
        return spoken_date(self.starts_at)


class Attendance(models.Model):
    """What a player said about a night beforehand, and whether they were ticked in."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="attendances")
    player = models.ForeignKey(Player, models.CASCADE, related_name="attendances")
    can_come = models.BooleanField(null=True, blank=True)
    is_present = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["night", "player"], name="one_answer_per_night")
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.night}"


class Round(models.Model):
    """One seating of the room, or one set of fixtures. A night may have several."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField(default=1)
    # Those who were there, but were drawn a rest or a bye.
    resting = models.ManyToManyField(Entry, related_name="rests", blank=True)
    # When the clock on the room's screen runs out.
    ends_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["night", "number"], name="one_round_per_number")
        ]

    def __str__(self) -> str:
        return f"Round {self.number}"
