"""What a member's phone says on the night: where they sit, with whom, and how they stand."""

from dataclasses import dataclass

from clubs.models import Match, Player
from clubs.models.sides import side_playing, sides_of
from clubs.nights.programme import Sitting
from clubs.standings.rows import Row, Standings


@dataclass(frozen=True)
class OwnTable:
    # None while they rest.
    match: Match | None
    partners: list[Player]
    rivals: list[str]
    row: Row | None


def own_table(
    player: Player, mine: set[int], sitting: Sitting | None, table: Standings | None
) -> OwnTable | None:
    if sitting is None:
        return None
    rows = table.rows if table and table.has_results else ()
    row = next((row for row in rows if row.entry.pk in mine), None)
    own = [match.pk for match, is_mine in sitting.matches if is_mine]
    for match in Match.objects.filter(pk__in=own).with_people():
        if side := side_playing(match, player):
            rivals = [other.name for other in sides_of(match) if other.number != side.number]
            return OwnTable(match, [one for one in side.players if one != player], rivals, row)
    is_resting = any(entry.pk in mine for entry in sitting.resting)
    return OwnTable(None, [], [], row) if is_resting else None
