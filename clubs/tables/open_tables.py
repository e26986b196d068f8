"""Tables that any clubmate may join. One that counts for a ladder becomes its match when full."""

from datetime import timedelta
from random import SystemRandom

from django.utils import timezone

from clubs.alerts.raising import alert, withdraw
from clubs.models import OpenTable, Player, Season
from clubs.models.alerts import Kind
from clubs.refusal import Refused
from clubs.seasons.any_time import start_match
from clubs.tables.opening import table_for
from clubs.writes.guards import check_open
from clubs.writes.services import service
from games.engine.game import Game
from games.engine.wording import listed
from games.limits import Limit
from games.models import Table
from games.tables import open_casual_table

CALLS = Limit("calls for a game", per_hour=6)
WORTH_TELLING_FOR = timedelta(minutes=15)
KEPT_FOR = timedelta(days=1)


@service
def call_for_players(game: Game, size: int, ladder: Season | None, *, by: Player) -> OpenTable:
    """“Anyone for Loo?” opens a table, and tells those who asked to hear."""
    assert by.user_id
    CALLS.spend(by.user_id)
    if ladder:
        check_open(ladder)
        opened = _open(by, game, size, ladder=ladder)
        sit_down(opened, by=by)
    else:
        opened = show_table(open_casual_table(game, size, {}, {}, by.user_id), by=by)
    alert(
        by.club.players.exclude(pk=by.pk).exclude(user=None),
        Kind.GAME_WANTED,
        key=_occasion(opened),
        text=f"Anyone for {game.key.title()}? {by} has opened a {'ladder ' * bool(ladder)}table.",
        url=opened.get_absolute_url(),
        stale_at=timezone.now() + WORTH_TELLING_FOR,
    )
    return opened


@service
def show_table(table: Table, *, by: Player) -> OpenTable:
    """Gives the club the address of a casual table, which is its invitation."""
    return _open(by, table.game, table.size, table=table)


@service
def sit_down(opened: OpenTable, *, by: Player) -> None:
    opened = _gathering(opened)
    for other in by.club.open_tables.still_open().filter(players=by).exclude(pk=opened.pk):
        stand_up(other, by=by)
    opened.players.add(by)
    if len(gathered(opened)) >= opened.size:
        begin(opened, by=by)


@service
def stand_up(opened: OpenTable, *, by: Player) -> None:
    opened = _gathering(opened)
    opened.players.remove(by)
    if not gathered(opened):
        _close(opened)


@service
def begin(opened: OpenTable, *, by: Player) -> None:
    """With those who have sat down. Seats, and so partners, go by lot."""
    opened = _gathering(opened)
    players, counts = gathered(opened), opened.game.seat_counts
    assert opened.ladder
    if by not in players:
        raise Refused("Only those at this table can start it.")
    if len(players) not in counts:
        sizes = listed(counts, "or")
        raise Refused(f"{opened.game.name} is for {sizes} players, and you are {len(players)}.")
    opened.match = start_match(opened.ladder, SystemRandom().sample(players, len(players)), by=by)
    table_for(opened.match, by=by)
    _close(opened)


@service
def take_down(opened: OpenTable, *, by: Player) -> None:
    if by.pk != opened.opened_by_id:
        raise Refused("Only whoever opened this table can take it down.")
    _close(OpenTable.objects.get(pk=opened.pk))


def gathered(opened: OpenTable) -> list[Player]:
    """Read with `all()`, so that it can be prefetched."""
    return [player for player in opened.players.all() if player.user_id and not player.left_at]


def _open(
    by: Player, game: Game, size: int, table: Table | None = None, ladder: Season | None = None
) -> OpenTable:
    """It takes the place of any casual table that they had on show."""
    tables = by.club.open_tables
    tables.filter(closes_at__lt=timezone.now() - KEPT_FOR).delete()
    for earlier in tables.still_open().filter(opened_by=by, ladder=None):
        _close(earlier)
    return tables.create(opened_by=by, game_key=game.key, size=size, table=table, ladder=ladder)


def _gathering(opened: OpenTable) -> OpenTable:
    """As it now stands."""
    found = OpenTable.objects.still_open().filter(pk=opened.pk, ladder__isnull=False).first()
    if found is None:
        raise Refused("That table is no longer open.")
    return found


def _close(opened: OpenTable) -> None:
    opened.closes_at = timezone.now()
    opened.save(update_fields=["closes_at", "match"])
    withdraw(_occasion(opened))


def _occasion(opened: OpenTable) -> str:
    return f"open table {opened.pk}"
