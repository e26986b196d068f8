"""What goes on a score sheet, and on a sign-in card."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from clubs.league.loser import ALL_LETTERS
from clubs.league.seating import LARGEST_TABLE
from clubs.members import links
from clubs.models import Link, Match, Night, Player, Season
from clubs.nights import line_ups
from clubs.writes.services import service

# Each round costs one team at least a letter.
LONGEST_LOSER_MATCH = 2 * ALL_LETTERS - 1
# What fits on a page. A longer match, or one with no set length, takes a second sheet.
MOST_DEALS = 16


@dataclass(frozen=True)
class ScoreSheet:
    match: Match | None
    # By side, a team with its players or else one player. None is left blank, to be written in.
    sides: Sequence[object]
    # A row for each round of Loser or deal of Loo, from 1.
    hands: range
    house_rules: Sequence[str]


def matches_on(night: Night) -> list[Match]:
    matches = Match.objects.filter(round__night=night).for_listing().select_related("round")
    return list(matches.order_by("round__number", "number"))


def score_sheet(season: Season, match: Match | None = None) -> ScoreSheet:
    """With no match, a blank one under the season's rules."""
    game = season.league.game
    rules = match.house_rules if match else season.rules
    seats = line_ups.line_up(match) if match else []
    if game.teams:
        sides = [
            (entry, line_ups.players_on(side, seats) or _blanks(season.team_size))
            for side, entry in enumerate(match.sides if match else (None, None))
        ]
        hands = range(1, LONGEST_LOSER_MATCH + 1)
        return ScoreSheet(match, sides, hands, game.describe_rules(rules))
    players = [seat.player for seat in seats] or _blanks(LARGEST_TABLE)
    deals = rules.get("deals", len(players))
    hands = range(1, min(deals if isinstance(deals, int) else MOST_DEALS, MOST_DEALS) + 1)
    return ScoreSheet(match, players, hands, game.describe_rules(rules))


def _blanks(count: int) -> Sequence[Player | None]:
    return [None] * count


@service
def sign_in_links(players: Iterable[Player]) -> list[Link]:
    """A link that a player has already is printed again, so an earlier card goes on working."""
    return [links.personal_link(player) for player in players]
