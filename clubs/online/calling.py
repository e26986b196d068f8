"""Opening the live tables that are due, which calls their players."""

from contextlib import suppress

from django.utils import timezone

from clubs.models import Match, Player
from clubs.models.sides import players_of, sides_of
from clubs.nights import line_ups
from clubs.online.tonight import Tonight, breather
from clubs.refusal import Refused
from clubs.tables.opening import table_for
from clubs.tables.punctuality import due_at
from clubs.writes.services import service


def open_tables(tonight: Tonight) -> None:
    """Each in a change of its own, since on SQLite a long write holds up every table in play."""
    drawn = [one for one in tonight.unfinished if not one.table and one.starts_at <= tonight.now]
    fixtures = tonight.fixtures.unstarted().filter(table=None).with_people()
    for match in [*drawn, *(match for match in fixtures if _is_wanted(match, tonight))]:
        # A line-up that cannot play is for its team to mend, from the match's page.
        with suppress(Refused):
            _open(match, tonight.present, is_drawn=match in drawn)


def _is_wanted(match: Match, tonight: Tonight) -> bool:
    if not match.sides_are_known or match.is_annulled or match.starts_at > tonight.now:
        return False
    if set(tonight.present).isdisjoint(players_of(match)) or (due := due_at(match)) is None:
        return False
    follows_another = due > match.starts_at
    return tonight.now >= due + breather() * follows_another


@service
def _open(match: Match, present: list[Player], *, is_drawn: bool) -> None:
    season, unopened = match.season, Match.objects.filter(pk=match.pk, table=None).unstarted()
    if (fresh := unopened.with_people().first()) is None:
        return
    if is_drawn and season.format.seats_players:
        unopened.update(starts_at=timezone.now())
    # A team with reserves that has not named its players fields those who are here.
    for side in sides_of(fresh):
        if not side.seats and len(side.roster) > season.team_size:
            here_first = sorted(side.roster, key=lambda player: player not in present)
            line_ups.choose_side(fresh, side.number, here_first[: season.team_size])
    table_for(fresh, by=None)
