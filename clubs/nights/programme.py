"""A season's nights as its pages show them: rounds, matches, who rests and who cannot come."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from django.db.models import Count

from clubs.formats.format import Timing
from clubs.models import Appearance, Entry, Match, Night, Player, Round, Season
from clubs.models.matches import fetch_seated_names
from clubs.nights.attendance import Question, questions

# A longer season lists in full only the nights around the next one.
MOST_LISTED = 50


@dataclass
class Sitting:
    round: Round
    # Each match, and whether the reader is in it.
    matches: list[tuple[Match, bool]] = field(default_factory=list)
    resting: list[Entry] = field(default_factory=list)

    @property
    def is_playoff(self) -> bool:
        return all(match.is_playoff for match, _ in self.matches)

    @property
    def is_finished(self) -> bool:
        return not self.still_playing

    @property
    def still_playing(self) -> list[Match]:
        return [match for match, _ in self.matches if not hasattr(match, "result")]


@dataclass
class Evening:
    night: Night
    is_past: bool
    is_next: bool = False
    match_count: int = 0
    sittings: list[Sitting] = field(default_factory=list)
    question: Question | None = None

    @property
    def has_results(self) -> bool:
        return any(hasattr(match, "result") for one in self.sittings for match, _ in one.matches)

    @property
    def is_finished(self) -> bool:
        return bool(self.sittings) and all(sitting.is_finished for sitting in self.sittings)

    @cached_property
    def is_decided(self) -> bool:
        """Whether it has its winner. An event can have another round until it is closed."""
        season = self.night.season
        if season.closed_at or season.is_event or not self.is_finished:
            return bool(season.closed_at)
        matches = (match for sitting in self.sittings for match, _ in sitting.matches)
        if not all(match.result.counts or match.is_annulled for match in matches):
            return False
        is_drawing = season.format.is_drawn_each_round and not self.is_past
        return not (is_drawing and self.night.rounds.filter(matches=None).exists())

    @property
    def current(self) -> Sitting | None:
        """The round that the room is playing, or else the last that it played."""
        to_play = [sitting for sitting in self.sittings if not sitting.is_finished]
        drawn_ahead = self.night.is_planned or self.night.season.format.has_fixtures
        league = [sitting for sitting in self.sittings if not sitting.is_playoff]
        # A round that is drawn on the night is the room's as soon as it is drawn.
        if league and not drawn_ahead:
            to_play = [one for one in to_play if one is league[-1] or one.is_playoff]
        if not league and to_play and not self.night.is_extra and to_play[0].round.number > 1:
            # The final waits for a round that is still to be seated.
            return None
        return next(iter(to_play or self.sittings[-1:]), None)

    @property
    def has_own_times(self) -> bool:
        """Whether the reader's matches all have times of their own, so that the night's is idle."""
        own = [match for sitting in self.sittings for match, is_mine in sitting.matches if is_mine]
        return bool(own) and all(match.is_arranged for match in own)

    @property
    def is_to_come(self) -> bool:
        return not (self.is_past or self.is_finished)


def programme(season: Season, reader: Player | None, mine: Collection[int]) -> list[Evening]:
    today = season.past_until
    nights = season.nights.annotate(match_count=Count("rounds__matches")).order_by("starts_at")
    evenings = [Evening(one, one.starts_at < today, match_count=one.match_count) for one in nights]
    coming = next((n for n, evening in enumerate(evenings) if not evening.is_past), len(evenings))
    listed: list[Evening] = []
    room = MOST_LISTED
    for _, evening in sorted(enumerate(evenings), key=lambda pair: abs(pair[0] - coming)):
        if evening.match_count <= room or room == MOST_LISTED:
            listed.append(evening)
        room -= evening.match_count
    _fill_in(season, listed, reader, mine)
    for evening in evenings[coming:]:
        # Where tables are seated on the night, there can always be another round.
        if not evening.is_finished or not (season.format.has_fixtures or evening.night.is_extra):
            evening.is_next = True
            break
    _ask(season, evenings, reader)
    return evenings


def evening_of(night: Night, reader: Player | None, mine: Collection[int]) -> Evening:
    evening = Evening(night, night.starts_at < night.season.past_until)
    _fill_in(night.season, [evening], reader, mine)
    _ask(night.season, [evening], reader)
    return evening


def _fill_in(
    season: Season, evenings: Sequence[Evening], reader: Player | None, mine: Collection[int]
) -> None:
    by_night = {evening.night.pk: evening for evening in evenings}
    sittings = {one.pk: Sitting(one) for one in Round.objects.filter(night__in=by_night)}
    entries = season.entries.filter(team__isnull=False).select_related("team").in_bulk()
    # Asked this way round, the database does not go through the reader's whole career.
    seats = Appearance.objects.filter(player=reader, match__in=season.matches.values("pk"))
    seated_at = set(seats.values_list("match", flat=True))
    for match in _matches(season, sittings, entries):
        is_mine = match.pk in seated_at or any(entry in mine for entry in match.entry_ids)
        sittings[match.round_id or 0].matches.append((match, is_mine))
    if season.format.is_drawn_each_round and not season.format.has_divisions:
        rests = Round.resting.through.objects.filter(round__in=sittings).order_by("entry")
        for rest in rests.select_related("entry__team", "entry__player"):
            sittings[rest.round_id].resting.append(rest.entry)
    teams = defaultdict(list)
    for entry in (entry for entry in entries.values() if not entry.withdrawn_at):
        teams[entry.division_id].append(entry)
    for sitting in sittings.values():
        evening = by_night[sitting.round.night_id]
        if sitting.matches:
            evening.sittings.append(sitting)
        if season.format.timing is Timing.FIXTURES and not evening.night.is_extra:
            league = [match for match, _ in sitting.matches if not match.is_playoff]
            playing = {side for match in league for side in match.sides}
            divisions = sorted({match.division_id for match in league})
            sitting.resting = [one for key in divisions for one in teams[key] if one not in playing]


def _matches(season: Season, rounds: Collection[int], entries: Mapping[int, Entry]) -> list[Match]:
    """As `for_listing` has them, but without reading the season and its teams again."""
    found = list(season.matches.filter(round__in=rounds).order_by("number").with_progress())
    if not season.format.has_teams:
        fetch_seated_names(found)
    for match in found:
        match.home, match.away = entries.get(match.home_id or 0), entries.get(match.away_id or 0)
    return found


def _ask(season: Season, evenings: Sequence[Evening], reader: Player | None) -> None:
    if reader and not (season.closed_at or season.is_event):
        to_come = [one for one in evenings if one.is_to_come and not one.has_own_times]
        asked = questions(reader, [evening.night for evening in to_come])
        for evening in evenings:
            evening.question = asked.get(evening.night.pk)
