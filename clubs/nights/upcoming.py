"""What lies ahead of a player, and where they stand."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from clubs.models import Cancellation, Entry, Match, Night, Player, Season, Team
from clubs.models.matches import is_side
from clubs.models.seasons import LONGEST_NIGHT
from clubs.models.sides import side_names, sides_of
from clubs.nights.attendance import Question, questions
from clubs.nights.calendar import cancellations
from clubs.standings.rows import Row, shown_standings
from games.models import BookReader, BookWipe


@dataclass(frozen=True)
class Engagement:
    """A match, or a night whose tables are still to be drawn."""

    starts_at: datetime
    season: Season
    title: str
    url: str
    question: Question | None = None
    night: Night | None = None
    lacks_time: bool = False

    @property
    def where(self) -> str:
        return (self.night.venue if self.night else "") or self.season.venue

    @property
    def is_past(self) -> bool:
        return self.starts_at < self.season.past_until

    @property
    def can_come(self) -> bool | None:
        return self.question.can_come if self.question else None


@dataclass(frozen=True)
class Standing:
    entry: Entry
    row: Row
    out_of: int


class Agenda:
    """Reads a player's entries and matches once, however much is then asked of it."""

    def __init__(self, player: Player) -> None:
        self.player = player

    @cached_property
    def entries(self) -> list[Entry]:
        own = Q(player=self.player) | Q(team__in=self.player.teams.all())
        running = Entry.objects.filter(own, season__closed_at=None, withdrawn_at=None)
        entries = list(running.select_related("season__league", "division", "team"))
        for entry in entries:
            entry.season.league.club = self.player.club
        return entries

    @cached_property
    def unplayed_matches(self) -> list[Match]:
        seated = Exists(self.player.appearances.filter(match=OuterRef("pk")))
        unplayed = Match.objects.unplayed_in(self.player.club_id)
        matches = unplayed.filter(seated | is_side(self.entries)).select_related("round__night")
        found = list(matches.with_progress().with_players())
        self._give_seasons([*found, *(match.round.night for match in found if match.round)])
        teams = {entry for match in found for entry in match.entry_ids}
        sides = Entry.objects.select_related("team").in_bulk(teams)
        for match in found:
            match.home, match.away = sides.get(match.home_id or 0), sides.get(match.away_id or 0)
        return [match for match in found if self._is_down_for(match) and not match.is_held]

    def waiting_tables(self) -> list[Match]:
        return [m for m in self.unplayed_matches if m.table and not m.table.ended_at]

    def engagements(self, since: datetime | None = None) -> list[Engagement]:
        """Every unplayed match, however late, and the nights to come or from `since`, in order."""
        found: list[tuple[Match | Night, str, Night | None]] = [
            (m, title_of(m), m.round.night if m.round and not m.is_arranged else None)
            for m in self.unplayed_matches
        ]
        found += [(night, "Club night", night) for night in self._unseated_nights(since)]
        asked = questions(self.player, [night for *_, night in found if night])
        return [
            Engagement(
                one.starts_at,
                one.season,
                title,
                one.get_absolute_url(),
                asked.get(night.pk) if night else None,
                night,
                isinstance(one, Match) and one.lacks_time and not one.is_live,
            )
            for one, title, night in sorted(found, key=lambda each: each[0].starts_at)
        ]

    def cancellations(self, since: datetime) -> list[Cancellation]:
        seasons = {entry.season_id: entry.season for entry in self.entries}
        coming = Cancellation.objects.filter(season__in=seasons, starts_at__gte=since)
        affected = dict.fromkeys(coming.values_list("season", flat=True))
        return [
            one for pk in affected for one in cancellations(seasons[pk]) if one.starts_at >= since
        ]

    def standings(self) -> list[Standing]:
        found = []
        for entry in self.entries:
            rows = shown_standings(entry.season, entry.division)[0].rows
            found += [Standing(entry, row, len(rows)) for row in rows if row.entry == entry]
        return found

    def _is_down_for(self, match: Match) -> bool:
        """A side's chosen line-up takes the place of its roster."""
        return any(
            self.player in side.players if side.seats else side.entry in self.entries
            for side in sides_of(match)
        )

    def _unseated_nights(self, since: datetime | None) -> list[Night]:
        ahead = Q(pk__in=[])
        for season in (one.season for one in self.entries):
            if season.format.is_drawn_each_round:
                ahead |= Q(season=season, starts_at__gte=since or season.past_until)
        nights = Night.objects.filter(ahead)
        # A latecomer must still find the way to a lobby whose first round is drawn.
        is_running = Q(
            lobby__isnull=False, lobby__ended_at=None, starts_at__gt=timezone.now() - LONGEST_NIGHT
        )
        is_drawn = Exists(Match.objects.filter(round__night=OuterRef("pk")))
        seated = [match.round.night_id for match in self.unplayed_matches if match.round]
        found = list(nights.filter(~Q(is_drawn) | is_running).exclude(pk__in=seated))
        self._give_seasons(found)
        return found

    def _give_seasons(self, things: Sequence[Match | Night]) -> None:
        """Those that have been read already. A substitute's is fetched when it is wanted."""
        seasons = {entry.season_id: entry.season for entry in self.entries}
        for thing in things:
            if thing.season_id in seasons:
                thing.season = seasons[thing.season_id]


def title_of(match: Match) -> str:
    if not match.season.format.has_partners:
        return str(match)
    return f"{match}: {' v '.join(side_names(match))}"


def exposed_teams(player: Player) -> QuerySet[Team]:
    return player.teams.filter(book__is_exposed=True)


def wiped_teams(player: Player, credential: str) -> QuerySet[Team]:
    """Those whose signal book this sign-in could read, until someone else wiped it."""
    readers = BookReader.objects.filter(user=player.user_id, credential=credential)
    wipes = BookWipe.objects.filter(old_readers__in=readers).exclude(wiped_by__in=readers)
    return player.teams.filter(book__in=wipes.values("book"))


def teams_with_requests(player: Player) -> QuerySet[Team]:
    """Those in which someone else is waiting to be let into the signal book."""
    waiting = BookReader.objects.filter(is_approved=False, is_asking=True, table__ended_at=None)
    others = waiting.filter(book=OuterRef("book")).exclude(user=player.user_id)
    return player.teams.filter(Exists(others))
