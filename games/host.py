"""All that a table needs from whoever set it up. `settings.TABLE_HOST` names the implementation."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Protocol

from django.conf import settings
from django.http import HttpRequest
from django.utils.module_loading import import_string
from msgspec import Struct

from games.engine.match import Json
from games.models import Table


@dataclass(frozen=True)
class Sitter:
    """Who a seat is for. With no `user_id`, nobody can sign in to take it."""

    name: str = ""
    user_id: int | None = None
    book_id: int | None = None
    # A substitute may be shown the signal book for this match only.
    is_substitute: bool = False
    # Its holder has no password with which to come back, so the others may give it to them.
    is_claimable: bool = False
    # A code from `games.faces`.
    face: str = ""


@dataclass(frozen=True)
class Billing:
    """What a table's page says that it is, and where it leads back to."""

    title: str
    back_url: str
    back_label: str
    team_names: tuple[str, ...] = ()
    # Where its players' pages ask what to do about the absent, and where to go next.
    usher_url: str | None = None


class Ending(Struct, frozen=True):
    scores: tuple[int, ...]
    outcomes: Sequence[Json]
    conceded_by: int | None = None
    stopped_early: bool = False
    abandoned: bool = False
    # Seats whose player never came.
    no_shows: tuple[int, ...] = ()
    # Seats that a bot played, that were left to the clock, or that had no say in stopping.
    bot_seats: tuple[int, ...] = ()
    # Too few of its sides were played mostly by their own people.
    lacked_quorum: bool = False


class TableHost(Protocol):
    def billing(self, table: Table) -> Billing: ...

    def line_up(self, table: Table) -> Sequence[Sitter]:
        """One sitter for each seat, in order."""

    def may_watch(self, table: Table, user_id: int | None) -> bool: ...

    def is_sealed(self, table: Table) -> bool:
        """Whether others have yet to play its cards, so that even its own players see no replay."""

    def may_steward(self, table: Table, user_id: int | None) -> bool:
        """Whether this user may start, or call off, a match that they are not playing in."""

    def needs_quorum(self, table: Table) -> bool:
        """Whether play starts and resumes only with a person there from most of the sides."""

    def may_waive_quorum(self, table: Table, user_id: int | None) -> bool: ...

    def kept_seats(self, table: Table) -> frozenset[int]:
        """Before the start: those that only their own player, or a steward, may change."""

    def note_present(self, table: Table, user_ids: Collection[int]) -> None:
        """Called every few seconds before the start, with those who are in their seats."""

    def lock(self, table: Table) -> None:
        """Takes the host's lock, first of all, in a transaction that starts or ends the match."""

    def lock_name(self, table: Table) -> str:
        """The same for all the tables that share a lock."""

    def match_started(self, table: Table) -> None:
        """Called once, inside the transaction that ends the gathering."""

    def match_ended(self, table: Table, ending: Ending) -> None:
        """Called once, inside the transaction that commits the match's last move."""


class Host(TableHost, Protocol):
    def strangers(self, visits: set[tuple[str, int]]) -> set[tuple[str, int]]:
        """Of these (table id, user id) pairs, those who are at a hosted table but may not watch."""

    def welcome_guest(self, request: HttpRequest, name: str) -> None:
        """Signs a visitor in, without a sign-up, so that they can take a seat."""

    def rename(self, user_id: int, name: str) -> None: ...

    def has_clubmates(self, user_id: int | None) -> bool: ...

    def show_to_clubmates(self, table: Table) -> None:
        """Lists a casual table wherever its opener is a member."""


@cache
def site_host() -> Host:
    host: Host = import_string(settings.TABLE_HOST)()
    return host
