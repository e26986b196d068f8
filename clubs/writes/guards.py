"""Refusals that many services share."""

from collections.abc import Iterator
from contextlib import contextmanager

from clubs.league.errors import LeagueError
from clubs.models import Club, Season
from clubs.refusal import Refused


def check_open(season: Season) -> None:
    if Season.objects.filter(pk=season.pk, closed_at__isnull=False).exists():
        raise Refused("This season is closed. Reopen it if you need to change it.")


def begin_change(season: Season) -> None:
    """For a caller's own transaction. A `service` needs only `check_open`."""
    Club.objects.lock(season.league.club_id)
    season.note_change()
    check_open(season)


@contextmanager
def refusing() -> Iterator[None]:
    """Passes the league arithmetic's objections on to the user."""
    try:
        yield
    except LeagueError as error:
        raise Refused(str(error)) from error
