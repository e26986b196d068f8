"""A match's sides, numbered as its scores are. Read them here, however they are stored.

A team's entry is in the match's `home` or `away`. A player's is credited through their seat.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from clubs.models.matches import Appearance, Match
from clubs.models.members import Player
from clubs.models.seasons import Entry

UNDECIDED = "To be decided"


@dataclass(frozen=True)
class Side:
    number: int
    # A team's, once it is known.
    entry: Entry | None
    # Empty for a team that has not named its players.
    seats: Sequence[Appearance]
    name: str

    @property
    def roster(self) -> list[Player]:
        """Read with `all()`, so that it can be prefetched."""
        players = self.entry.team.players.all() if self.entry and self.entry.team else ()
        return [player for player in players if player.left_at is None]

    @property
    def players(self) -> list[Player]:
        """Whoever is named for it, or else its team's roster, which may be short or too long."""
        return [seat.player for seat in self.seats] or self.roster


def sides_of(match: Match, seats: Iterable[Appearance] | None = None) -> list[Side]:
    """With its own appearances, unless `seats` are given."""
    seats = list(match.appearances.all() if seats is None else seats)
    game = match.season.league.game
    names = _names(match, [str(seat.player) for seat in seats])
    entries = match.sides if match.season.format.has_teams else [None] * len(names)
    return [
        Side(number, entry, [seat for seat in seats if game.side_of(seat.seat) == number], name)
        for number, (entry, name) in enumerate(zip(entries, names, strict=True))
    ]


def players_of(match: Match) -> list[Player]:
    return [player for side in sides_of(match) for player in side.players]


def side_names(match: Match) -> list[str]:
    """Quicker than `sides_of`, for lists."""
    if match.season.format.has_teams:
        return _names(match, ())
    seated = match.seated_names
    if seated is None:
        seated = [str(seat.player) for seat in match.appearances.all()]
    return _names(match, seated)


def side_faces(match: Match) -> list[Sequence[str]]:
    """To go with `side_names`. A team goes by its name alone."""
    if match.season.format.has_teams:
        return [() for _ in match.sides]
    seated = match.seated_faces
    if seated is None:
        seated = [seat.player.face for seat in match.appearances.all()]
    sides = len(side_names(match))
    return [seated[side::sides] for side in range(sides)]


def side_playing(match: Match, player: Player) -> Side | None:
    """The side that they are down for. Once a team's players are named, its roster is nothing."""
    named_first = sorted(sides_of(match), key=lambda side: not side.seats)
    return next((side for side in named_first if player in side.players), None)


def _names(match: Match, seated: Sequence[str]) -> list[str]:
    if match.season.format.has_teams:
        return [str(entry or UNDECIDED) for entry in match.sides]
    return match.season.format.name_sides(seated)
