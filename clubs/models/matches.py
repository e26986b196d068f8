from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import date

from django.db import models

from clubs.addresses import address_of
from clubs.models.members import Player, face_of, told_apart
from clubs.models.seasons import Division, Entry, Round, Season
from clubs.models.teams import Team
from games.models import Table

STARTED = (
    models.Q(result__isnull=False)
    | models.Q(table__started_at__isnull=False)
    | models.Q(scorecard__isnull=False)
)


def is_side(entries: Iterable[Entry | int]) -> models.Q:
    return models.Q(home__in=entries) | models.Q(away__in=entries)


class MatchQuerySet(models.QuerySet["Match"]):
    def for_listing(self) -> "MatchQuerySet":
        """With all that clubs/results/match_row.html shows, in a constant number of queries."""
        entries = Entry.objects.select_related("team")
        return (
            self.with_progress()
            .with_players()
            .prefetch_related(
                models.Prefetch("season", Season.objects.select_related("league__club")),
                models.Prefetch("home", entries),
                models.Prefetch("away", entries),
            )
        )

    def with_progress(self) -> "MatchQuerySet":
        return self.select_related("result", "table", "scorecard").defer("result__outcomes")

    def with_players(self) -> "MatchQuerySet":
        seats = Appearance.objects.select_related("player")
        return self.prefetch_related(models.Prefetch("appearances", seats))

    def with_people(self) -> "MatchQuerySet":
        """With all that a match's own pages show."""
        return (
            self.select_related(
                "season__league__club",
                "round__night",
                "home__team",
                "away__team",
                "table",
                "result__entered_by",
                "scorecard",
                "time_offer__by",
            )
            .prefetch_related("appearances__player")
            .with_rosters()
        )

    def started(self) -> "MatchQuerySet":
        return self.filter(STARTED)

    def unstarted(self) -> "MatchQuerySet":
        return self.exclude(STARTED)

    def live(self) -> "MatchQuerySet":
        return self.filter(table__started_at__isnull=False, table__ended_at=None)

    def held(self) -> "MatchQuerySet":
        return self.filter(result=None, table__ended_at__isnull=False).exclude(deal_key="")

    def involving(self, entry: Entry) -> "MatchQuerySet":
        return self.involving_any([entry])

    def involving_any(self, entries: Iterable[Entry | int]) -> "MatchQuerySet":
        """Those in which one of these teams' entries is a side."""
        return self.filter(is_side(entries))

    def current_in(self, club_id: int) -> "MatchQuerySet":
        """Found by way of its open seasons, so that the database passes over its history."""
        running = Season.objects.filter(league__club=club_id, closed_at=None)
        return self.filter(season__in=running.values("pk"))

    def unplayed_in(self, club_id: int) -> "MatchQuerySet":
        return self.current_in(club_id).filter(result=None)

    def of_teams(self, teams: Iterable[Team | int]) -> "MatchQuerySet":
        return self.involving_any(Entry.objects.filter(team__in=teams).values_list("pk", flat=True))

    def between_teams(self) -> "MatchQuerySet":
        return self.exclude(home=None, away=None)

    def not_annulled(self) -> "MatchQuerySet":
        return self.exclude(home__is_annulled=True).exclude(away__is_annulled=True)

    def with_rosters(self) -> "MatchQuerySet":
        return self.prefetch_related("home__team__players", "away__team__players")

    def in_playing_order(self) -> "list[Match]":
        """Fetched `for_listing`, and with their rounds."""
        matches = self.for_listing().select_related("round__night")
        return sorted(matches, key=lambda match: (match.day, match.round_number, match.number))


class Match(models.Model):
    """Played live or with real cards. `clubs.models.sides` says who is on each side."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="matches")
    division = models.ForeignKey(Division, models.CASCADE, related_name="matches")
    round = models.ForeignKey(Round, models.RESTRICT, null=True, blank=True, related_name="matches")
    # The table's number in the room.
    number = models.PositiveSmallIntegerField(default=1)
    is_playoff = models.BooleanField(default=False)
    # Its place in a bracket: the stage from 0, the first played, and the slot down the page.
    stage = models.PositiveSmallIntegerField(null=True, blank=True)
    slot = models.PositiveSmallIntegerField(null=True, blank=True)
    # An organiser let it stand as played, though an earlier playoff result has since changed.
    stands_as_played = models.BooleanField(default=False)
    # Postponing a match moves it to a night on the new date, which is made if need be.
    starts_at = models.DateTimeField(db_index=True)
    postponed_from = models.DateTimeField(null=True, blank=True)
    # Its teams agreed its time, or an organiser set it, in a season that has leeway.
    is_arranged = models.BooleanField(default=False)
    # Sides 0 and 1, where teams are entered.
    home = models.ForeignKey(
        Entry, models.RESTRICT, null=True, blank=True, related_name="home_matches"
    )
    away = models.ForeignKey(
        Entry, models.RESTRICT, null=True, blank=True, related_name="away_matches"
    )
    # Copied from the season when play starts, so that a later change cannot rewrite history.
    rules = models.JSONField(null=True, blank=True)
    table = models.OneToOneField(Table, models.SET_NULL, null=True, blank=True, related_name="+")
    # Shared by the tables of a duplicate round: their secret, or an imported sheet's label.
    deal_key = models.CharField(max_length=32, blank=True, db_index=True)

    objects = MatchQuerySet.as_manager()

    # In seat order, once `fetch_seated_names` has been given this match.
    seated_names: Sequence[str] | None = None
    seated_faces: Sequence[str] | None = None

    class Meta:
        ordering = ["starts_at", "pk"]
        indexes = [models.Index(fields=["season", "starts_at"], name="season_by_date")]
        constraints = [
            models.CheckConstraint(condition=~models.Q(home=models.F("away")), name="two_sides"),
            models.UniqueConstraint(fields=["division", "stage", "slot"], name="one_tie_per_slot"),
        ]

    def __str__(self) -> str:
        if self.home_id or self.away_id or self.stage is not None:
            return f"{self.home or 'To be decided'} v {self.away or 'To be decided'}"
        if self.round_id is None:
            return f"Match {self.number}"
        return "Final table" if self.is_playoff else f"Table {self.number}"

    def get_absolute_url(self) -> str:
        return address_of("match", self.season.league.club.slug, self.pk)

    @property
    def house_rules(self) -> dict[str, object]:
        rules: dict[str, object] = self.season.rules if self.rules is None else self.rules
        return rules

    @property
    def sides(self) -> tuple[Entry | None, Entry | None]:
        return self.home, self.away

    @property
    def entry_ids(self) -> tuple[int, ...]:
        """Of the teams that are known."""
        return tuple(entry for entry in (self.home_id, self.away_id) if entry)

    @property
    def entrants(self) -> list[Team | Player]:
        """The teams that are known, or else the players in seat order."""
        teams = [entry.entrant for entry in self.sides if entry]
        return teams or [appearance.player for appearance in self.appearances.all()]

    @property
    def day(self) -> date:
        """A postponed table still belongs to its round's night."""
        starts_at = self.round.night.starts_at if self.round else self.starts_at
        return starts_at.astimezone(self.season.league.club.zone).date()

    @property
    def round_number(self) -> int:
        return self.round.number if self.round else 1

    @property
    def is_annulled(self) -> bool:
        return any(entry and entry.is_annulled for entry in self.sides)

    @property
    def sides_are_known(self) -> bool:
        """False for a playoff tie that waits on an earlier one."""
        return not self.season.format.has_teams or bool(self.home_id and self.away_id)

    @property
    def lacks_time(self) -> bool:
        """Whether its teams may agree one and have not. Until they do, its night's stands."""
        return bool(self.season.leeway_days and self.home_id and self.away_id) and not (
            self.is_arranged or self.season.closed_at or self.is_annulled
        )

    @property
    def is_live(self) -> bool:
        return bool(self.table and self.table.started_at and not self.table.ended_at)

    @property
    def is_held(self) -> bool:
        """Played in a duplicate round, whose results wait for its last table."""
        has_ended = self.deal_key and self.table and self.table.ended_at
        return bool(has_ended) and not hasattr(self, "result")

    def has_started(self) -> bool:
        """Asks the database, since play may have begun since this match was loaded."""
        return Match.objects.filter(pk=self.pk).started().exists()


class Appearance(models.Model):
    """A player in a match. The game says which side each seat is on."""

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


def fetch_seated_names(matches: Collection[Match]) -> None:
    """For a long list that shows only names, where `with_players` would be most of the work."""
    names, faces = defaultdict(list), defaultdict(list)
    seats = Appearance.objects.filter(match__in=matches)
    rows = seats.values_list(
        "match", "player__name", "player__namesake", "player", "player__user", "player__chosen_face"
    )
    for match_id, name, namesake, player_id, user_id, chosen in rows:
        faces[match_id].append(face_of(player_id, user_id, chosen))
        names[match_id].append(told_apart(name, namesake))
    for match in matches:
        match.seated_names, match.seated_faces = names[match.pk], faces[match.pk]
