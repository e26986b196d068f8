"""Opening the live tables that are due, which calls their players."""

from contextlib import suppress

from clubs.models import Match, Player
from clubs.models.sides import sides_of
from clubs.nights import line_ups
from clubs.online.tonight import Tonight, breather
from clubs.refusal import Refused
from clubs.tables.opening import table_for
from clubs.tables.punctuality import due_at, players_of
from clubs.writes.services import service


def open_tables(tonight: Tonight) -> None:
    for match in tonight.unfinished:
        if match.table is None and not match.has_started():
            if tonight.season.format.seats_players:
                Match.objects.filter(pk=match.pk).update(starts_at=tonight.now)
            _open(match, tonight.present)
    for match in tonight.fixtures.unstarted().filter(table=None).with_people():
        if _is_due(match, tonight) and not set(tonight.present).isdisjoint(players_of(match)):
            _open(match, tonight.present)


def _is_due(match: Match, tonight: Tonight) -> bool:
    if not match.sides_are_known or match.is_annulled or (due := due_at(match)) is None:
        return False
    follows_another = due > match.starts_at
    return tonight.now >= due + breather() * follows_another


def _open(match: Match, present: list[Player]) -> None:
    # A line-up that cannot play is for its team to mend, from the match's page.
    with suppress(Refused):
        _name_sides_and_open(match, present)


@service
def _name_sides_and_open(match: Match, present: list[Player]) -> None:
    """A team with reserves that has not named its players fields those who are here."""
    size = match.season.team_size
    for side in sides_of(match):
        if not side.seats and len(side.roster) > size:
            here_first = sorted(side.roster, key=lambda player: player not in present)
            line_ups.choose_side(match, side.number, here_first[:size])
    table_for(match, by=None)
