"""Who plays in a match: the rosters, until a line-up is chosen or play begins."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from clubs.models import Appearance, Club, Entry, Match, Night, Player, Season, Team
from clubs.models.sides import sides_of
from clubs.refusal import Refused
from clubs.writes.guards import check_open
from clubs.writes.services import service
from games.engine.wording import counted
from games.models import Table
from games.tables import delete_tables

SIDES = (0, 1)


def line_up(match: Match) -> list[Appearance]:
    """Who will play, in seat order. A side with no appearances gets unsaved ones from its roster.

    It may be short or too large: `fix_line_up` is what checks it.
    """
    seats = list(Appearance.objects.filter(match=match).select_related("player"))
    chosen = {appearance.seat % 2 for appearance in seats}
    for side, entry in enumerate(match.sides):
        if entry and side not in chosen:
            seats += _seated(match, side, roster(entry))
    return sorted(seats, key=lambda appearance: appearance.seat)


@service
def fix_line_up(match: Match) -> list[Appearance]:
    """Stores the line-up, so that later changes to a roster leave this match alone."""
    seats = line_up(match)
    if match.season.format.has_teams:
        for side in SIDES:
            _check_side(match, side, players_on(side, seats))
        _check_nobody_plays_twice(seats)
    Appearance.objects.bulk_create(appearance for appearance in seats if appearance.pk is None)
    return seats


@service
def choose_side(match: Match, side: int, players: Sequence[Player]) -> None:
    """Names one side's players. Anyone who is not on its roster is a substitute."""
    check_open(match.season)
    if match.has_started():
        raise Refused("This match has started, so its line-up can no longer be chosen.")
    _check_side(match, side, players)
    chosen = _seated(match, side, players)
    # Someone on both rosters may play for whichever team names them first.
    regulars = [seat.player for seat in chosen if not seat.is_substitute]
    opponents = [seat for seat in line_up(match) if seat.seat % 2 != side]
    _check_nobody_plays_twice(
        [*chosen, *(seat for seat in opponents if seat.pk or seat.player not in regulars)]
    )
    match.appearances.filter(seat__in=range(side, 2 * match.season.team_size, 2)).delete()
    Appearance.objects.bulk_create(chosen)


@service
def state_line_up(match: Match, sides: Sequence[Sequence[Player]]) -> bool:
    """Says, with a result, who really played. Returns whether that changed anything."""
    stored = list(Appearance.objects.filter(match=match).select_related("player"))
    if stored and all(set(players_on(side, stored)) == set(sides[side]) for side in SIDES):
        return False
    if Match.objects.filter(pk=match.pk, table__started_at__isnull=False).exists():
        raise Refused("This match was begun at a live table, so who played in it cannot change.")
    chosen = checked_seats(match, sides, [roster(entry) for entry in match.sides if entry])
    Appearance.objects.filter(match=match).delete()
    Appearance.objects.bulk_create(chosen)
    return True


def checked_seats(
    match: Match, sides: Sequence[Sequence[Player]], rosters: Sequence[Sequence[Player]]
) -> list[Appearance]:
    """Both sides' appearances, unsaved."""
    for side in SIDES:
        _check_side(match, side, sides[side])
    seats = [seat for side in SIDES for seat in _seats(match, side, sides[side], rosters[side])]
    _check_nobody_plays_twice(seats)
    return seats


@service
def cover(night: Night, entry: Entry, players: Sequence[Player]) -> list[Match]:
    """Names a team's players for all of a night's matches that have not started.

    Returns those that it had to leave, because one of them has another match in that round.
    """
    tonight = list(night.season.matches.filter(round__night=night).with_people())
    own = night.season.matches.filter(round__night=night).involving(entry).unstarted().with_people()
    if not own:
        raise Refused(f"{entry} have no match left to start that night.")
    left = []
    for match in own:
        rivals = [one for one in tonight if one.round_id == match.round_id]
        busy = {
            player: one
            for one in rivals
            for side in sides_of(one)
            for player in side.players
            if side.entry != entry and (side.seats or player not in roster(entry))
        }
        if clash := next((player for player in players if player in busy), None):
            left.append(match)
            if len(left) == len(own):
                raise Refused(f"{clash} is down for {busy[clash]} then. Choose someone else.")
        else:
            choose_side(match, match.sides.index(entry), players)
    return left


def check_one_team_each(teams: Iterable[Team]) -> None:
    """Nobody can be in two teams that may have to meet."""
    seen: dict[Player, Team] = {}
    places = Team.players.through.objects.filter(team__in=teams).select_related("player", "team")
    for place in places.order_by("team"):
        if (other := seen.setdefault(place.player, place.team)) != place.team:
            raise Refused(
                f"{place.player} is in both {other} and {place.team}. "
                "Leave one of those teams out, or change its players first."
            )


def may_choose(entry: Entry | None, player: Player | None) -> bool:
    """A side's line-up is for its own players and the organisers to choose."""
    return bool(entry and player and (player.organises or player in roster(entry)))


def roster(entry: Entry) -> list[Player]:
    return list(Player.objects.current().filter(teams=entry.team_id))


def rosters(season: Season) -> Mapping[int | None, list[Player]]:
    """Of all its teams, by team."""
    found: dict[int | None, list[Player]] = defaultdict(list)
    places = Team.players.through.objects.filter(team__entries__season=season, player__left_at=None)
    for place in places.select_related("player").order_by("player"):
        found[place.team_id].append(place.player)
    return found


def players_on(side: int, seats: Iterable[Appearance]) -> list[Player]:
    return [appearance.player for appearance in seats if appearance.seat % 2 == side]


def lock(match: Match) -> None:
    """For a caller's own transaction: a `service` holds the lock already."""
    Club.objects.lock(match.season.league.club_id)


def drop_tables(matches: Iterable[Match]) -> None:
    """Deletes live tables that have not started. A `service` does so itself when it must."""
    laid = Match.objects.filter(pk__in=[match.pk for match in matches])
    delete_tables(Table.objects.filter(pk__in=laid.values("table"), started_at=None))
    laid.unstarted().update(rules=None)


def _seated(match: Match, side: int, players: Sequence[Player]) -> list[Appearance]:
    entry = match.sides[side]
    return _seats(match, side, players, roster(entry) if entry else [])


def _seats(
    match: Match, side: int, players: Sequence[Player], regulars: Sequence[Player]
) -> list[Appearance]:
    return [
        Appearance(
            match=match, player=player, seat=2 * place + side, is_substitute=player not in regulars
        )
        for place, player in enumerate(players)
    ]


def _check_side(match: Match, side: int, players: Sequence[Player]) -> None:
    entry, size = match.sides[side], match.season.team_size
    if entry is None:
        raise Refused("The teams for this match are not known yet. Finish the earlier ties first.")
    if len(players) != size:
        advice = "Add a substitute" if len(players) < size else "Choose who plays"
        raise Refused(
            f"{entry} have {counted(len(players), 'player')}, and this match is for {size} a side. "
            f"{advice} in the match’s line-up."
        )


def _check_nobody_plays_twice(seats: Sequence[Appearance]) -> None:
    players = [appearance.player for appearance in seats]
    for player in players:
        if players.count(player) > 1:
            raise Refused(
                f"{player} cannot play on both sides. Choose a substitute in the match’s line-up."
            )
