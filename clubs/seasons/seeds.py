"""The order of a knockout's seeds."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from clubs.models import Entry, Season, Team
from clubs.nights import fixtures
from clubs.ratings.reading import ratings_of
from clubs.refusal import Refused
from clubs.writes.guards import check_open
from clubs.writes.services import service

SEEDINGS = {"rating": "By rating", "lot": "By lot", "hand": "By hand, on the next page"}


def seeded(teams: Sequence[Team], seeding: str, game_key: str) -> list[Team]:
    """Best first. Teams whose ratings are the same are placed by lot."""
    drawn = Random().sample(teams, len(teams))
    if seeding == "lot":
        return drawn
    ratings = ratings_of((player for team in teams for player in team.players.all()), game_key)

    def rating(team: Team) -> float:
        return fmean([ratings[player.pk] for player in team.players.all()] or [0])

    return sorted(drawn, key=rating, reverse=True)


@service
def reseed(season: Season, entries: Sequence[Entry]) -> None:
    """Draws the bracket again, for `entries` given best first."""
    check_open(season)
    if not season.format.is_bracket:
        raise Refused("Only a knockout has seeds to choose.")
    for seed, entry in enumerate(entries, start=1):
        season.entries.filter(pk=entry.pk).update(seed=seed)
    fixtures.draw(season, list(season.divisions.all()))
