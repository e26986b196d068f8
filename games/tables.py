"""Opening tables, and seating people at the casual ones, which have no club behind them."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from django.contrib.auth import get_user_model
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse

from games.bots.bot import Level
from games.engine.game import Game
from games.engine.match import Json
from games.host import Billing, Ending, Sitter, TableHost, site_host
from games.models import JournalEntry, Lease, Seat, SignalBook, Table
from games.names import told_apart
from games.options import TableOptions


class SeatRefused(Exception):
    """The message says why."""


class TableGone(Exception):
    """The table has been deleted."""


@dataclass(frozen=True)
class Admission:
    line_up: Sequence[Sitter]
    is_steward: bool
    may_waive_quorum: bool
    kept_seats: frozenset[int]


class CasualHost:
    """Whoever has a casual table's address may watch it, or take a free seat."""

    def billing(self, table: Table) -> Billing:
        return Billing(str(table), reverse("games:lobby"), "Leave the table")

    def line_up(self, table: Table) -> Sequence[Sitter]:
        return told_apart([_sitter_in(seat) for seat in table.seats.select_related("user")])

    def may_watch(self, table: Table, user_id: int | None) -> bool:
        return table.kind == Table.Kind.CASUAL or self.may_steward(table, user_id)

    def is_sealed(self, table: Table) -> bool:
        return False

    def may_steward(self, table: Table, user_id: int | None) -> bool:
        return user_id is not None and user_id == table.opened_by_id

    def needs_quorum(self, table: Table) -> bool:
        return False

    def may_waive_quorum(self, table: Table, user_id: int | None) -> bool:
        return False

    def kept_seats(self, table: Table) -> frozenset[int]:
        return frozenset()

    def note_present(self, table: Table, user_ids: Collection[int]) -> None:
        """Nobody is due at a casual table."""

    def lock(self, table: Table) -> None:
        """A casual table has nothing to lock but its own row."""

    def lock_name(self, table: Table) -> str:
        return table.pk

    def match_started(self, table: Table) -> None:
        """The journal is all the history that a casual table has."""

    def match_ended(self, table: Table, ending: Ending) -> None:
        """A casual match counts towards nothing."""


def host_of(table: Table) -> TableHost:
    return site_host() if table.kind == Table.Kind.HOSTED else CasualHost()


def admission(table_id: str, user_id: int) -> Admission | None:
    table = Table.objects.filter(pk=table_id).first()
    if table is None or not (host := host_of(table)).may_watch(table, user_id):
        return None
    return Admission(
        host.line_up(table),
        host.may_steward(table, user_id),
        host.may_waive_quorum(table, user_id),
        frozenset() if table.started_at else host.kept_seats(table),
    )


def open_table(
    game: Game,
    size: int,
    rules: Json,
    options: Json,
    *,
    kind: str = Table.Kind.HOSTED,
    opened_by: int | None = None,
    deal_key: str = "",
) -> Table:
    """Raises `BadRules` if the game has no such table size or house rule."""
    # A lesson's deck is stacked for seat 0, on the dealer's left. Duplicate tables start alike.
    is_fixed = deal_key or TableOptions.read(options).guided
    dealer = size - 1 if is_fixed else secrets.randbelow(size)
    game.start(size, dealer, rules)
    return Table.objects.create(
        kind=kind,
        game_key=game.key,
        size=size,
        first_dealer=dealer,
        rules=rules,
        options=options,
        opened_by_id=opened_by,
        deal_key=deal_key,
    )


@transaction.atomic
def open_casual_table(
    game: Game, size: int, rules: Json, options: Json, user_id: int, kind: str = Table.Kind.CASUAL
) -> Table:
    """A table with its opener in seat 0."""
    table = open_table(game, size, rules, options, kind=kind, opened_by=user_id)
    books = {side: SignalBook.objects.create() for side in range(game.teams or 0)}
    Seat.objects.bulk_create(
        Seat(table=table, number=n, user_id=None if n else user_id, book=books.get(game.side_of(n)))
        for n in range(size)
    )
    return table


@transaction.atomic
def open_practice_table(
    game: Game, user_id: int, level: Level, *, size: int | None = None, guided: bool = False
) -> Table:
    """One person against bots, ready to start as soon as they arrive."""
    options = TableOptions(clock="off")
    if guided:
        options = TableOptions(clock="off", pace="relaxed", fidgets=False, guided=True)
    # A lesson's deck is stacked for the smallest table.
    if guided or size is None:
        size = min(game.seat_counts)
    table = open_casual_table(game, size, {}, options.written(), user_id, Table.Kind.PRACTICE)
    begin_journal(table, dict.fromkeys(range(1, size), level))
    return table


@transaction.atomic
def sit(table: Table, user_id: int, number: int | None) -> Sequence[Sitter]:
    """Moves the user to that seat, or with None out of any, and gives the new line-up."""
    if _locked(table).started_at:
        raise SeatRefused("The match has started.")
    table.seats.filter(user=user_id).update(user=None)
    if number is not None and not table.seats.filter(number=number, user=None).update(user=user_id):
        raise SeatRefused("Someone is sitting there.")
    _match_books_to_teams(table)
    return CasualHost().line_up(table)


@transaction.atomic
def hand_over(table: Table, number: int, holder_id: int, user_id: int) -> Sequence[Sitter]:
    """Gives a seat, and the running of the table if that was its holder's, to another login."""
    _locked(table)
    is_seated = table.seats.filter(user=user_id).exists()
    if is_seated or not table.seats.filter(number=number, user=holder_id).update(user=user_id):
        raise SeatRefused("The seats have changed meanwhile.")
    Table.objects.filter(pk=table.pk, opened_by=holder_id).update(opened_by=user_id)
    return CasualHost().line_up(table)


def name_of(user_id: int) -> str:
    return str(get_user_model().objects.filter(pk=user_id).first() or "")


def rename(table: Table, user_id: int, name: str) -> Sequence[Sitter]:
    site_host().rename(user_id, name)
    return CasualHost().line_up(table)


@transaction.atomic
def rematch(table: Table, bots: Mapping[int, Level]) -> Table:
    """The same people, bots and books at a new table. Everyone who asks gets the same one."""
    table = _locked(table)
    if table.rematch:
        return table.rematch
    options = {**table.options, "guided": False}
    table.rematch = again = open_table(
        table.game, table.size, table.rules, options, kind=table.kind, opened_by=table.opened_by_id
    )
    table.save(update_fields=["rematch"])
    seats = Seat.objects.bulk_create(
        Seat(table=again, number=seat.number, user_id=seat.user_id, book_id=seat.book_id)
        for seat in table.seats.all()
    )
    begin_journal(again, {n: level for n, level in bots.items() if seats[n].user_id is None})
    return again


@transaction.atomic
def delete_tables(tables: QuerySet[Table]) -> None:
    """Locks leases and then tables, each by id. For hosted tables, hold the host's lock first."""
    ids = list(tables.values_list("pk", flat=True))
    for rows in (Lease.objects.filter(pk__in=ids), Table.objects.filter(pk__in=ids)):
        list(rows.order_by("pk").select_for_update().values_list("pk"))
    # Asked again, since one may have started or ended before it was locked.
    Table.objects.filter(pk__in=ids).filter(pk__in=tables.values("pk")).delete()


def _locked(table: Table) -> Table:
    """As it now stands. It cannot start, end or be deleted meanwhile, though moves go on."""
    if found := Table.objects.select_for_update(no_key=True).filter(pk=table.pk).first():
        return found
    raise TableGone


def _sitter_in(seat: Seat) -> Sitter:
    if (user := seat.user) is None:
        return Sitter(book_id=seat.book_id)
    is_claimable = not user.has_usable_password()
    return Sitter(str(user), user.pk, seat.book_id, is_claimable=is_claimable, face=user.face)


def _match_books_to_teams(table: Table) -> None:
    """At a rematch a book stays only with the very people who had it: a rival may know it."""
    if not (table.game.teams and (earlier := Table.objects.filter(rematch=table).first())):
        return
    kept = {people: book for people, book in _teams_at(earlier).values() if people}
    used = {book for _, book in _teams_at(earlier).values()}
    for side, (people, book) in _teams_at(table).items():
        if wanted := kept.get(people) or (SignalBook.objects.create().pk if book in used else None):
            numbers = [n for n in range(table.size) if table.game.side_of(n) == side]
            table.seats.filter(number__in=numbers).update(book=wanted)
            SignalBook.objects.filter(pk=book or 0, seats=None).delete()


def _teams_at(table: Table) -> dict[int, tuple[frozenset[int], int | None]]:
    """By side: its users, and its book."""
    sides: dict[int, list[Seat]] = {}
    for seat in table.seats.all():
        sides.setdefault(table.game.side_of(seat.number), []).append(seat)
    return {
        side: (frozenset(seat.user_id for seat in seats if seat.user_id), seats[0].book_id)
        for side, seats in sides.items()
    }


def begin_journal(table: Table, bots: Mapping[int, Level]) -> None:
    entries = [{"event": "bot", "seat": seat, "level": level} for seat, level in bots.items()]
    if table.kind == Table.Kind.PRACTICE:
        entries += [{"event": "ready", "seat": s} for s in range(table.size) if s not in bots]
    JournalEntry.objects.bulk_create(
        JournalEntry(table=table, seq=seq, body=entry) for seq, entry in enumerate(entries, start=1)
    )
