"""Everything that a season's standings are worked out from, read in a few queries."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from functools import lru_cache

from django.db.models import Q

from clubs.alphabet import sort_key
from clubs.formats.rankings.base import Line, Played, Ranking, Terms
from clubs.league.duplicate import against_seats
from clubs.models import Appearance, Deduction, Division, Entry, Player, Result, Round, Season
from clubs.models.duplicates import same_cards
from clubs.models.matches import MatchQuerySet
from clubs.models.results import TIME_TO_OBJECT
from clubs.standings.quick_json import QuickJson

GUEST = Player.Role.GUEST
DUPLICATE = (
    " Live tables are duplicate: where two or more had the same cards, placings and stakes go by"
    " your chips less the average of your seat."
)


class SeasonRecord:
    def __init__(self, season: Season, only: Division | None = None) -> None:
        """With `only`, it reads no more than that division's table needs."""
        self.season = season
        self.format, self.ranking = season.format, season.ranking
        self.zone = season.league.club.zone
        self.divisions = [only] if only else list(season.divisions.all())
        self.entries = self._read_entries(only)
        deductions = Deduction.objects.filter(entry__season=season)
        self.deductions = [one for one in deductions if one.entry_id in self.entries]
        for deduction in self.deductions:
            deduction.entry = self.entries[deduction.entry_id]
        self.rounds = league_rounds(season)
        self._nights, self._rests = self._read_rests()
        results = self._read_results(only)
        self.played = [one for one in results if one.counts]
        self.held_up = [one for one in results if not one.counts]

    def ranked(self, division: Division) -> list[int]:
        """The entries that have a row. A guest can be beaten, but only an event ranks them."""
        return [
            entry.pk
            for entry in self.entries.values()
            if entry.division_id == division.pk
            and not entry.is_annulled
            and (self.season.is_event or not (entry.player and entry.player.role == GUEST))
        ]

    def table(self, division: Division) -> list[Line]:
        entries = self.ranked(division)
        return self.lines(entries, self.played_by(entries), date.max)

    def order(self, division: Division) -> list[int]:
        return [line.place.competitor for line in self.table(division)]

    def played_by(self, entries: Iterable[int]) -> list[Played]:
        """With any other results that their figures may depend on."""
        if not self.format.has_divisions:
            return self.played
        wanted = set(entries)
        return [one for one in self.played if not wanted.isdisjoint(one.sides)]

    def lines(self, entries: Sequence[int], played: Sequence[Played], until: date) -> list[Line]:
        """The table as it stood at the end of the day `until`."""
        so_far = tuple(one for one in played if one.day <= until)
        return list(_lines(self.ranking, tuple(entries), so_far, self.terms(until)))

    def terms(self, until: date = date.max) -> Terms:
        deducted: Counter[int] = Counter()
        for deduction in self.deductions:
            if deduction.made_at.astimezone(self.zone).date() <= until:
                deducted[deduction.entry_id] += deduction.points
        ruled = {e.pk: e.tie_order for e in self.entries.values() if e.tie_order is not None}
        decided = sorted(ruled, key=ruled.__getitem__) if until == date.max else []
        seeded = {e.seed: e.pk for e in self.entries.values() if e.seed and self.format.is_bracket}
        seeds = tuple(seeded[seed] for seed in sorted(seeded))
        scoring = dict(self.season.scoring)
        return Terms(scoring, self.rounds, deducted, decided, self._nights, seeds, self._rests)

    def describe_scoring(self) -> str:
        return self.ranking.describe(self.terms()) + (DUPLICATE if self.season.is_duplicate else "")

    def _matches(self) -> MatchQuerySet:
        return self.season.matches.all()

    def _read_rests(self) -> tuple[int, tuple[tuple[int, int], ...]]:
        """How many nights there are, and who rested in which round."""
        if self.format.has_divisions:
            return 0, ()
        rests = Round.resting.through.objects.filter(round__night__season=self.season)
        return self.season.nights.count(), tuple(rests.order_by("pk").values_list("round", "entry"))

    def _read_entries(self, only: Division | None) -> dict[int, Entry]:
        entries = self.season.entries.select_related("team" if self.format.has_teams else "player")
        if only:
            # An annulled team takes its matches out of every division's table.
            entries = entries.filter(Q(division=only) | Q(is_annulled=True))
        divisions = {division.pk: division for division in self.divisions}
        found = sorted(entries, key=lambda entry: (sort_key(str(entry)), entry.pk))
        for entry in found:
            if entry.division_id in divisions:
                entry.division = divisions[entry.division_id]
        return {entry.pk: entry for entry in found}

    def _read_results(self, only: Division | None) -> list[Played]:
        matches = self._matches().filter(is_playoff=False, result__isnull=False)
        seated = {} if self.format.has_teams else self._read_seats()
        if only and self.format.has_teams:
            matches = matches.involving_any(self.entries)
        elif only:
            matches = matches.filter(pk__in=seated)
        rows = matches.order_by("starts_at", "round__number", "pk").values_list(
            *("pk", "starts_at", "round", QuickJson("rules"), "home", "away"),
            QuickJson("result__scores"),
            *("result__home_forfeited", "result__away_forfeited", "round__night", "stage", "slot"),
            *("result__status", "result__entered_at", "deal_key"),
        )
        annulled = {entry.pk for entry in self.entries.values() if entry.is_annulled}
        has_duplicates = "is_duplicate" in self.format.options and any(key for *_, key in rows)
        compared = against_seats(same_cards(self._matches()) if has_duplicates else ())
        provisional = Result.Status.PROVISIONAL
        unfinished = set(self.season.matches.filter(result=None).values_list("round", flat=True))

        def day_of(round_: int | None, due: datetime, entered: datetime) -> date:
            """A match settled ahead of the rest of its round counts from the day that it was."""
            moment = min(due, entered) if round_ in unfinished else due
            return moment.astimezone(self.zone).date()

        def sitters(match: int, seats: int) -> tuple[int, ...]:
            known = seated.get(match, {})
            return tuple([known.get(seat, -1 - seat) for seat in range(max(seats, len(known)))])

        played = [
            Played(
                match=match,
                day=day_of(round_, due, entered),
                round=round_,
                sides=(home, away) if home else sitters(match, len(scores)),
                scores=tuple(scores),
                forfeits=(more[0], more[1]),
                night=more[2],
                tie=None if more[3] is None else (more[3], more[4]),
                rules=dict(self.season.rules) if rules is None else rules,
                status=status,
                compared=compared.get(match),
                counts=status in Result.COUNTING,
                provisional_until=entered + TIME_TO_OBJECT if status == provisional else None,
            )
            for match, due, round_, rules, home, away, scores, *more, status, entered, _ in rows
            if home not in annulled and away not in annulled
        ]
        return sorted(played, key=lambda one: one.day)

    def _read_seats(self) -> dict[int, dict[int, int]]:
        """For each match of individuals, the entry in each seat."""
        entry_of = {entry.player_id: entry.pk for entry in self.entries.values()}
        seats = Appearance.objects.filter(match__in=self._matches().values("pk")).order_by()
        seated: dict[int, dict[int, int]] = defaultdict(dict)
        for match, seat, player in seats.values_list("match", "seat", "player"):
            if player in entry_of:
                seated[match][seat] = entry_of[player]
        if self.format.is_any_time:
            # A ladder is a rating, which a bot's play must not move.
            marked = Result.objects.filter(match__season=self.season, source=Result.Source.LIVE)
            for match, *absent in marked.values_list("match", "bot_seats", "no_shows"):
                seated[match].update({seat: -1 - seat for seat in absent[0] + absent[1]})
        return seated


# The key is everything that a table is worked out from, so none can be stale. A result changes
# one division's, and then every phone in the room asks for them all.
@lru_cache(maxsize=128)
def _lines(
    ranking: Ranking, entries: tuple[int, ...], played: tuple[Played, ...], terms: Terms
) -> list[Line]:
    return ranking.lines(entries, played, terms)


def league_rounds(season: Season) -> int:
    """How many rounds the season has, played or not. Playoffs are not among them."""
    return Round.objects.filter(night__season=season).exclude(matches__is_playoff=True).count()


def entries_of(player: Player | None, season: Season) -> set[int]:
    return season.entry_ids_of(player)
