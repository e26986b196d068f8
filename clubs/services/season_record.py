"""Everything that a season's standings are worked out from, read in a few queries."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime

from django.utils import timezone

from clubs.formats import format_of
from clubs.formats.base import Line, Played, Terms
from clubs.models import Appearance, Deduction, Division, Entry, Player, Result, Round, Season
from clubs.models.results import TIME_TO_OBJECT


class SeasonRecord:
    def __init__(self, season: Season) -> None:
        self.season = season
        self.format = format_of(season)
        self.zone = season.league.club.zone
        self.divisions = list(season.divisions.all())
        entries = season.entries.select_related("team", "player", "division").order_by("pk")
        self.entries = {entry.pk: entry for entry in sorted(entries, key=lambda e: str(e).lower())}
        deductions = Deduction.objects.filter(entry__season=season)
        self.deductions = list(deductions.select_related("entry__team", "entry__player"))
        self.rounds = league_rounds(season)
        results = self._read_results()
        self.played = [one for one in results if one.counts]
        self.held_up = [one for one in results if not one.counts]

    def ranked(self, division: Division) -> list[int]:
        """The entries that have a row. A guest can be beaten, but is not ranked."""
        return [
            entry.pk
            for entry in self.entries.values()
            if entry.division_id == division.pk
            and not entry.is_annulled
            and not (entry.player and entry.player.role == Player.Role.GUEST)
        ]

    def table(self, division: Division) -> list[Line]:
        entries = self.ranked(division)
        return self.lines(entries, self.played_by(entries), date.max)

    def order(self, division: Division) -> list[int]:
        return [line.place.competitor for line in self.table(division)]

    def played_by(self, entries: Iterable[int]) -> list[Played]:
        wanted = set(entries)
        return [one for one in self.played if not wanted.isdisjoint(one.sides)]

    def lines(self, entries: Sequence[int], played: Sequence[Played], until: date) -> list[Line]:
        """The table as it stood at the end of the day `until`."""
        so_far = [one for one in played if one.day <= until]
        return self.format.lines(entries, so_far, self.terms(until))

    def terms(self, until: date = date.max) -> Terms:
        deducted: Counter[int] = Counter()
        for deduction in self.deductions:
            if deduction.made_at.astimezone(self.zone).date() <= until:
                deducted[deduction.entry_id] += deduction.points
        ruled = {e.pk: e.tie_order for e in self.entries.values() if e.tie_order is not None}
        decided = sorted(ruled, key=ruled.__getitem__) if until == date.max else []
        return Terms(self.season.scoring, self.rounds, deducted, decided)

    def _read_results(self) -> list[Played]:
        results = (
            Result.objects.filter(match__season=self.season, match__is_playoff=False)
            .exclude(match__home__is_annulled=True)
            .exclude(match__away__is_annulled=True)
            .order_by("match__starts_at", "match__round__number", "match")
            .values_list(
                *("match", "match__starts_at", "match__round", "match__rules"),
                *("match__home", "match__away", "home_forfeited", "away_forfeited"),
                *("scores", "status", "entered_at"),
                named=True,
            )
        )
        seated = self._read_seats()
        lately = timezone.now() - TIME_TO_OBJECT
        unfinished = set(self.season.matches.filter(result=None).values_list("round", flat=True))

        def day_of(round_: int | None, due: datetime, entered: datetime) -> date:
            """A match settled ahead of the rest of its round counts from the day that it was."""
            moment = min(due, entered) if round_ in unfinished else due
            return moment.astimezone(self.zone).date()

        played = [
            Played(
                match=row.match,
                day=day_of(row.match__round, row.match__starts_at, row.entered_at),
                round=row.match__round,
                sides=(row.match__home, row.match__away)
                if row.match__home
                else tuple(seated[row.match].get(s, -1 - s) for s in range(len(row.scores))),
                scores=tuple(row.scores),
                forfeits=(row.home_forfeited, row.away_forfeited),
                rules=self.season.rules if row.match__rules is None else row.match__rules,
                is_provisional=row.status == Result.Status.PROVISIONAL and row.entered_at > lately,
                counts=row.status in Result.COUNTING,
            )
            for row in results
        ]
        return sorted(played, key=lambda one: one.day)

    def _read_seats(self) -> dict[int, dict[int, int]]:
        """For each match of individuals, the entry in each seat."""
        entry_of = {e.player_id: e.pk for e in self.entries.values() if e.player_id}
        seats = Appearance.objects.filter(match__season=self.season, match__home=None).order_by()
        seated: dict[int, dict[int, int]] = defaultdict(dict)
        for match, seat, player in seats.values_list("match", "seat", "player"):
            if player in entry_of:
                seated[match][seat] = entry_of[player]
        return seated


def league_rounds(season: Season) -> int:
    """How many rounds the season has, played or not. Playoffs are not among them."""
    return Round.objects.filter(night__season=season).exclude(matches__is_playoff=True).count()


def entries_of(player: Player | None, season: Season) -> set[int]:
    """The rows that are a reader's own."""
    if player is None:
        return set()
    own = Entry.objects.filter(player=player) | Entry.objects.filter(team__players=player)
    return set(own.filter(season=season).values_list("pk", flat=True))
