"""What must follow a change. It is worked out from what was written, so no service can forget."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import reduce
from operator import or_
from typing import Any

from django.db.models import F, Min, Model
from django.dispatch import Signal

from clubs.models import (
    Absence,
    Alert,
    AlertChoice,
    Appearance,
    CheckIn,
    Club,
    DailyDeal,
    DealAttempt,
    DealLine,
    DealsTitle,
    Device,
    Feed,
    Job,
    JoinRequest,
    Ladder,
    League,
    Letter,
    Link,
    Lobby,
    Match,
    MoneyLine,
    Notice,
    OpenTable,
    Player,
    PlayerRating,
    Remark,
    Result,
    Season,
    Sighting,
    Submission,
    Team,
    User,
)
from clubs.ratings.staleness import mark_stale
from clubs.writes.namesakes import number_namesakes
from clubs.writes.scope import Scope
from clubs.writes.waiting_tables import WaitingTables

STATEMENT = re.compile(r'(INSERT|UPDATE|DELETE)[A-Z ]* "(clubs_\w+)"')


def _tables(*models: type[Model]) -> set[str]:
    return {model._meta.db_table for model in models}


# No page that follows a season shows these.
UNSHOWN = _tables(
    *(Absence, CheckIn, Lobby, Remark, Sighting),
    *(DailyDeal, DealAttempt, DealLine, DealsTitle),
    *(Feed, Job, JoinRequest, Ladder, Letter, Link, Link.seen_by.through),
    *(MoneyLine, Notice, PlayerRating, Submission, User),
    *(OpenTable, OpenTable.players.through),
    *(Alert, AlertChoice, Device),
)
# Every season's pages may show these.
CLUB_WIDE = _tables(Club, League, Player, Team)
PLAYERS = _tables(Player)
RESULTS = _tables(Result)
WHO_PLAYED = _tables(Appearance)
MATCHES = _tables(Match, Result)

# Sent with `club_id` as a change ends, for subjects above this one. They may still add to it.
matches_changed = Signal()


class Consequences:
    def __init__(self, club_id: int) -> None:
        self.club_id = club_id
        self._waiting = WaitingTables(club_id)
        self._scope = Scope(club_id)
        # The database table of each write, and what the change was about at the time.
        self._writes: list[tuple[str, Scope]] = []

    @contextmanager
    def within(self, scope: Scope) -> Iterator[None]:
        outer, self._scope, so_far = self._scope, scope, len(self._writes)
        try:
            yield
        except BaseException:
            del self._writes[so_far:]
            raise
        finally:
            self._scope = outer

    def watch(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        """A database wrapper. Signals would miss `update` and `bulk_create`."""
        answer = execute(sql, *rest)
        if (write := STATEMENT.match(sql)) and write[2] not in UNSHOWN:
            verb, table = write.groups()
            if verb == "INSERT":
                self._writes.append((table, self._scope))
            elif rest[-1]["cursor"].rowcount:
                scope = Scope(self.club_id) if table in CLUB_WIDE else self._scope
                self._writes.append((table, scope))
        return answer

    def tell_subjects(self) -> None:
        if any(table in MATCHES for table, _ in self._writes):
            matches_changed.send(Consequences, club_id=self.club_id)

    def follow(self) -> None:
        if not self._writes:
            return
        self._waiting.drop_outdated()
        if any(table in PLAYERS for table, _ in self._writes) and number_namesakes(self.club_id):
            self._writes += [(table, Scope(self.club_id)) for table in PLAYERS]
        seasons = reduce(or_, {scope.seasons for _, scope in self._writes})
        Season.objects.filter(seasons).update(revision=F("revision") + 1)
        for game_key, since in self._stale_ratings().items():
            mark_stale(self.club_id, game_key, since)

    def _stale_ratings(self) -> dict[str, datetime]:
        """For each game, the start of the earliest match that may be rated differently now."""
        stale: dict[str, datetime] = {}
        rated = RESULTS | WHO_PLAYED
        for table, about in {(t, scope.matches) for t, scope in self._writes if t in rated}:
            matches = Match.objects.filter(about)
            if table in WHO_PLAYED:
                matches = matches.exclude(result=None)
            by_game = matches.order_by().values_list("season__league__game_key")
            for game_key, since in by_game.annotate(Min("starts_at")):
                stale[game_key] = min(since, stale.get(game_key, since))
        return stale
