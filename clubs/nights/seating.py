"""Seating whoever has come, and changing the tables that have not started."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from clubs.league.draws.redraws import Seating, redraws
from clubs.league.seating import SMALLEST_TABLE, Offer
from clubs.models import Division, Match, Night, Player, Round, Season
from clubs.nights import attendance
from clubs.nights.rooms import room_for
from clubs.nights.rounds import (
    check_unstarted,
    draw_for,
    draw_of,
    enter,
    lay_round,
    open_round,
    reseat,
    sitters,
)
from clubs.nights.rounds import lay_table as lay_table
from clubs.nights.rounds import next_round_number as next_round_number
from clubs.nights.rounds import tables_of as tables_of
from clubs.refusal import Refused
from clubs.writes.guards import check_open, refusing
from clubs.writes.services import service


@service
def seat_round(night: Night, players: Sequence[Player], number: int | None = None) -> Round:
    """Seats `players` for the night's next round, which must be `number` if that is given."""
    season = night.season
    if not season.format.seats_players:
        raise Refused("This season’s players are not seated round by round.")
    round_ = open_round(night, number)
    room = room_for(night, [])
    for division, group in _groups(season, players):
        lay_round(round_, division, draw_for(round_, replace(room, present=group)))
    attendance.tick_in(night, players)
    return round_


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
    round_.resting.clear()
    round_.ends_at = None
    round_.save(update_fields=["ends_at"])
    if round_.number > season.rounds_per_night:
        round_.delete()


def _groups(season: Season, players: Sequence[Player]) -> list[tuple[Division, list[int]]]:
    """Each division sits apart, unless one of them is too few to make a table."""
    groups = [
        (division, [entry.player_id for entry in entries if entry.player_id])
        for division, entries in groupby(enter(season, players), lambda entry: entry.division)
    ]
    if len(groups) > 1 and all(len(group) >= SMALLEST_TABLE for _, group in groups):
        return groups
    division = groups[0][0] if len(groups) == 1 else season.divisions.earliest("level")
    return [(division, [player.pk for player in dict.fromkeys(players)])]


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
        reseat(match, [trade.get(player, player) for player in sitters(match)])
    enter(round_.night.season, [one, other])
    if round_.resting.filter(player__in=trade).exists():
        _rest_the_unseated(round_, [*_resting(round_), *trade])
    attendance.tick_in(round_.night, [one, other])


@service
def stand_down(round_: Round, player: Player) -> None:
    """Takes someone who has had to leave off their table, or out of their rest."""
    check_open(round_.night.season)
    match = round_.matches.filter(appearances__player=player).first()
    resting = _resting(round_)
    if match:
        _play_without(round_, match, player, resting)
    elif player.pk in resting:
        _rest_the_unseated(round_, set(resting) - {player.pk})
    else:
        raise Refused(f"{player} has no seat in this round.")
    round_.night.attendances.filter(player=player).update(is_present=False)


def _play_without(round_: Round, match: Match, leaver: Player, resting: list[int]) -> None:
    season, seated = round_.night.season, sitters(match)
    staying = [sitter for sitter in seated if sitter != leaver.pk]
    check_unstarted(match)
    if len(staying) in season.league.game.seat_counts:
        reseat(match, staying)
    elif not season.format.has_partners:
        raise Refused(
            f"Loo needs five players, and table {match.number} would have four. Swap {leaver} "
            "with someone from a larger table first, or seat the round again."
        )
    elif resting and not season.visitors:
        reseat(match, [resting[0] if sitter == leaver.pk else sitter for sitter in seated])
        _rest_the_unseated(round_, resting)
    else:
        match.appearances.filter(player=leaver).delete()
        _redraw(round_, match, resting)


def _redraw(round_: Round, short: Match, resting: list[int]) -> None:
    now, index = _seating(round_, resting), tables_of(round_).index(short)
    offers = redraws(now, always=[index])
    if not offers and len(now.tables) == 1:
        raise Refused("Too few would be left to play. Swap in a guest, or clear the tables.")
    # With no other table to join, those who are left must rest.
    _take(round_, offers[0] if offers else Offer((index,), ()), short.division, resting)


def latecomer_offers(
    round_: Round, latecomers: Sequence[Player], playing: Iterable[Match] = ()
) -> list[Offer]:
    """Ways to seat them, best first. An offer's `replaces` index `tables_of(round_)`.

    `playing` names the tables that have begun with real cards, which only the room can know.
    """
    waiting = sorted({*(player.pk for player in latecomers), *_resting(round_)})
    if round_.matches.filter(appearances__player__in=waiting).exists():
        raise Refused("That player already has a seat.")
    with refusing():
        return round_.night.season.format.offers(_seating(round_, waiting, playing))


@service
def seat_latecomers(
    round_: Round, latecomers: Sequence[Player], offer: Offer, playing: Iterable[Match] = ()
) -> None:
    season = round_.night.season
    check_open(season)
    if offer not in latecomer_offers(round_, latecomers, playing):
        raise Refused("The tables have changed since that was offered. Choose again.")
    division = enter(season, latecomers)[0].division
    _take(round_, offer, division, [*_resting(round_), *(player.pk for player in latecomers)])
    attendance.tick_in(round_.night, latecomers)


def _seating(round_: Round, waiting: Sequence[int], playing: Iterable[Match] = ()) -> Seating:
    matches = tables_of(round_)
    started = {*playing, *round_.matches.started(), *round_.matches.filter(is_playoff=True)}
    return Seating(
        draw_of(round_.night.season),
        room_for(round_.night, waiting, but=round_),
        [sitters(match) for match in matches],
        [index for index, match in enumerate(matches) if match in started],
        seed=round_.pk,
    )


def _take(round_: Round, offer: Offer, division: Division, waiting: Sequence[int]) -> None:
    """Any of those `waiting`, or at its tables, whom the offer gives no seat are left to rest."""
    matches = tables_of(round_)
    replaced = [matches[index] for index in offer.replaces]
    moved = [sitter for match in replaced for sitter in sitters(match)]
    for match, table in zip(replaced, offer.tables, strict=False):
        reseat(match, table)
    for table in offer.tables[len(replaced) :]:
        lay_table(round_, replaced[0].division if replaced else division, table)
    for match in replaced[len(offer.tables) :]:
        match.delete()
    _rest_the_unseated(round_, [*waiting, *moved])


def _resting(round_: Round) -> list[int]:
    return [entry.player_id for entry in round_.resting.order_by("pk") if entry.player_id]


def _rest_the_unseated(round_: Round, players: Collection[int]) -> None:
    entries = round_.night.season.entries.filter(player__in=players)
    round_.resting.set(entries.exclude(player__appearances__match__round=round_))
