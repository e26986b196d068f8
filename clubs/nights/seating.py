"""Seating the room for Loo, and changing the tables that have not started."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from clubs.league import seating
from clubs.league.seating import SMALLEST_TABLE, Offer
from clubs.models import Appearance, Division, Entry, Match, Night, Player, Round, Season
from clubs.nights import attendance
from clubs.nights.calendar import add_round
from clubs.nights.fixtures import next_table_number
from clubs.refusal import Refused
from clubs.writes.guards import check_open, refusing
from clubs.writes.services import service


def next_round_number(night: Night) -> int:
    """The first round after those that have been seated."""
    last = night.rounds.filter(matches__is_playoff=False).last()
    return last.number + 1 if last else 1


@service
def seat_round(night: Night, players: Sequence[Player], number: int | None = None) -> Round:
    """Seats `players` for the night's next round, which must be `number` if that is given."""
    season = night.season
    check_open(season)
    due = next_round_number(night)
    if number not in (None, due):
        raise Refused("The seating has just changed. Look at the tables, and try again if need be.")
    round_ = night.rounds.filter(number__gte=due, matches=None).first() or add_round(night)
    history = _history(season)
    with refusing():
        for division, group in _groups(season, players):
            for table in seating.seat(group, history, preferred=season.table_size, seed=round_.pk):
                lay_table(round_, division, table)
    attendance.tick_in(night, players)
    return round_


@service
def lay_table(
    round_: Round, division: Division, players: Sequence[int], *, is_playoff: bool = False
) -> Match:
    match = Match.objects.create(
        season=division.season,
        division=division,
        round=round_,
        number=next_table_number(round_),
        starts_at=round_.night.starts_at,
        is_playoff=is_playoff,
    )
    _reseat(match, players)
    return match


@service
def unseat_round(round_: Round) -> None:
    """Clears a round's tables, so that it can be seated again."""
    season = round_.night.season
    check_open(season)
    if round_.matches.started().exists():
        raise Refused("A table in this round has started. Swap people between the others instead.")
    if round_.matches.filter(is_playoff=True).exists():
        raise Refused("This is the final table. Cancel it from the season’s page instead.")
    round_.matches.all().delete()
    if round_.number > season.rounds_per_night:
        round_.delete()


@service
def swap(round_: Round, one: Player, other: Player) -> None:
    """Two players change seats. If only one has a seat, the other takes it."""
    check_open(round_.night.season)
    if one == other:
        raise Refused("Choose two different people to swap.")
    trade = {one.pk: other.pk, other.pk: one.pk}
    matches = round_.matches.filter(appearances__player__in=trade).distinct()
    if not matches:
        raise Refused(f"Neither {one} nor {other} has a seat in this round.")
    for match in matches:
        _reseat(match, [trade.get(player, player) for player in _sitters(match)])
    _enter(round_.night.season, [one, other])
    attendance.tick_in(round_.night, [one, other])


@service
def stand_down(round_: Round, player: Player) -> None:
    """Takes someone who has had to leave off their table."""
    check_open(round_.night.season)
    match = round_.matches.filter(appearances__player=player).first()
    if match is None:
        raise Refused(f"{player} has no seat in this round.")
    staying = [sitter for sitter in _sitters(match) if sitter != player.pk]
    if len(staying) < SMALLEST_TABLE:
        raise Refused(
            f"Loo needs five players, and table {match.number} would have four. Swap {player} "
            "with someone from a larger table first, or seat the round again."
        )
    _reseat(match, staying)
    round_.night.attendances.filter(player=player).update(is_present=False)


def latecomer_offers(
    round_: Round, latecomers: Sequence[Player], playing: Iterable[Match] = ()
) -> list[Offer]:
    """Ways to seat them, best first. An offer's `replaces` index `tables_of(round_)`.

    `playing` names the tables that have begun with real cards, which only the room can know.
    """
    season, matches = round_.night.season, tables_of(round_)
    started = {*playing, *round_.matches.started(), *round_.matches.filter(is_playoff=True)}
    with refusing():
        return seating.latecomer_offers(
            [_sitters(match) for match in matches],
            sorted(player.pk for player in latecomers),
            started=[index for index, match in enumerate(matches) if match in started],
            history=_history(season, but=round_),
            preferred=season.table_size,
            seed=round_.pk,
        )


@service
def seat_latecomers(
    round_: Round, latecomers: Sequence[Player], offer: Offer, playing: Iterable[Match] = ()
) -> None:
    season = round_.night.season
    check_open(season)
    if offer not in latecomer_offers(round_, latecomers, playing):
        raise Refused("The tables have changed since that was offered. Choose again.")
    entries = _enter(season, latecomers)
    matches = tables_of(round_)
    replaced = [matches[index] for index in offer.replaces]
    division = replaced[0].division if replaced else entries[0].division
    for match, table in zip(replaced, offer.tables, strict=False):
        _reseat(match, table)
    for table in offer.tables[len(replaced) :]:
        lay_table(round_, division, table)
    for match in replaced[len(offer.tables) :]:
        match.delete()
    attendance.tick_in(round_.night, latecomers)


def tables_of(round_: Round) -> list[Match]:
    return list(round_.matches.order_by("number"))


def _sitters(match: Match) -> list[int]:
    return list(match.appearances.values_list("player", flat=True))


def _reseat(match: Match, players: Sequence[int]) -> None:
    if match.has_started():
        raise Refused(f"Table {match.number} has started, so its players stay where they are.")
    match.appearances.all().delete()
    Appearance.objects.bulk_create(
        Appearance(match=match, player_id=player, seat=seat) for seat, player in enumerate(players)
    )


def _enter(season: Season, players: Iterable[Player]) -> list[Entry]:
    """Their entries. Anyone new to the season joins its lowest division."""
    lowest = season.divisions.latest("level")
    players = list(players)
    Entry.objects.bulk_create(
        (Entry(season=season, division=lowest, player=player) for player in players),
        ignore_conflicts=True,
    )
    entries = season.entries.filter(player__in=players).select_related("division")
    return list(entries.order_by("division__level"))


def _groups(season: Season, players: Sequence[Player]) -> list[tuple[Division, list[int]]]:
    """Each division sits apart, unless one of them is too few to make a table."""
    groups = [
        (division, [entry.player_id for entry in entries if entry.player_id])
        for division, entries in groupby(_enter(season, players), lambda entry: entry.division)
    ]
    if groups and all(len(group) >= SMALLEST_TABLE for _, group in groups):
        return groups
    return [(season.divisions.earliest("level"), [player.pk for player in players])]


def _history(season: Season, but: Round | None = None) -> list[list[int]]:
    seats = Appearance.objects.filter(match__season=season).order_by("match")
    if but:
        seats = seats.exclude(match__round=but)
    return [
        [player for _, player in table]
        for _, table in groupby(seats.values_list("match", "player"), lambda seat: seat[0])
    ]
