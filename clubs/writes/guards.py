"""What every change to a season's arrangements does first."""

from collections.abc import Iterator
from contextlib import contextmanager

from clubs.league.errors import LeagueError
from clubs.models import Season
from clubs.refusal import Refused


def begin_change(season: Season) -> None:
    """Tells the pages that follow the season, and queues other changes behind this transaction."""
    season.note_change()
    if Season.objects.filter(pk=season.pk, closed_at__isnull=False).exists():
        raise Refused("This season is closed. Reopen it if you need to change it.")


@contextmanager
def refusing() -> Iterator[None]:
    """Passes the league arithmetic's objections on to the user."""
    try:
        yield
    except LeagueError as error:
        raise Refused(str(error)) from error
