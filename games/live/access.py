"""Limits each person's sockets, and closes those whose session, member or table has gone.

It checks the facts rather than being told of changes, so that no way of losing access, in any
process, can be forgotten.
"""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.conf import settings
from django.contrib.auth import get_user, get_user_model
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import Error
from django.http import HttpRequest
from django.utils import timezone

from games.books import Viewer
from games.host import site_host
from games.live.clock import Clock
from games.live.connection import Connection, Goodbye
from games.live.tasks import query
from games.models import Table

MOST_SOCKETS_EACH = 20
SECONDS_BETWEEN_ROUNDS = 5
# A round is spread over short steps, since a long one would be felt at every table.
CHECKED_AT_ONCE = 50
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Ticket:
    """What a socket was let in on."""

    table_id: str
    viewer: Viewer
    session_key: str
    session_hash: str

    @property
    def user_id(self) -> int:
        return self.viewer.user_id


def ticket_for(table_id: str, cookies: Mapping[str, str], user_agent: str = "") -> Ticket | None:
    """None unless the cookies are of someone signed in.

    Channels' auth middleware would do this on a thread that all sockets share, and then look at
    the session again for every message sent.
    """
    request, key = HttpRequest(), cookies.get(settings.SESSION_COOKIE_NAME, "")
    request.session = SessionStore(key)
    user = get_user(request)
    if not user.is_authenticated:
        return None
    viewer = Viewer.of(user.pk, request.session, user_agent)
    return Ticket(table_id, viewer, key, user.get_session_auth_hash())


class SocketAccess:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tickets: dict[Connection, Ticket] = {}
        self._sockets_of = Counter[int]()

    def admit(self, connection: Connection, ticket: Ticket) -> bool:
        if self._sockets_of[ticket.user_id] >= MOST_SOCKETS_EACH:
            return False
        self._tickets[connection] = ticket
        self._sockets_of[ticket.user_id] += 1
        return True

    def forget(self, connection: Connection) -> None:
        if ticket := self._tickets.pop(connection, None):
            self._sockets_of[ticket.user_id] -= 1
            if not self._sockets_of[ticket.user_id]:
                del self._sockets_of[ticket.user_id]

    async def keep_checking(self) -> None:
        while True:
            inside = list(self._tickets.items())
            steps = range(0, len(inside) or 1, CHECKED_AT_ONCE)
            for start in steps:
                await self._clock.sleep(SECONDS_BETWEEN_ROUNDS / len(steps))
                await self._check(dict(inside[start : start + CHECKED_AT_ONCE]))

    async def _check(self, tickets: dict[Connection, Ticket]) -> None:
        try:
            lapsed = await query(_lapsed, list(tickets.values())) if tickets else set()
        except Error as error:
            logger.warning("Cannot check sockets' sessions: %s", error)
            return
        for connection, ticket in tickets.items():
            if ticket in lapsed:
                # A browser that has only changed its password gets straight back in.
                connection.close(Goodbye.TRY_AGAIN)


def _lapsed(tickets: Sequence[Ticket]) -> set[Ticket]:
    sessions = Session.objects.filter(
        pk__in=[ticket.session_key for ticket in tickets], expire_date__gt=timezone.now()
    )
    keys = set(sessions.values_list("pk", flat=True))
    users = get_user_model().objects.filter(pk__in=[ticket.user_id for ticket in tickets])
    hashes = {user.pk: user.get_session_auth_hash() for user in users}
    tables = Table.objects.filter(pk__in=[ticket.table_id for ticket in tickets])
    standing = set(tables.values_list("pk", flat=True))
    strangers = site_host().strangers({(ticket.table_id, ticket.user_id) for ticket in tickets})
    return {
        ticket
        for ticket in tickets
        if ticket.session_key not in keys
        or ticket.session_hash != hashes.get(ticket.user_id)
        or ticket.table_id not in standing
        or (ticket.table_id, ticket.user_id) in strangers
    }
