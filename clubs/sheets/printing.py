"""What goes on a score sheet, and on a sign-in card."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from clubs.league.draws import movements
from clubs.league.loser import ALL_LETTERS
from clubs.league.seating import LARGEST_TABLE
from clubs.members import links
from clubs.models import Link, Match, Night, Player, Round, Season
from clubs.models.sides import sides_of
from clubs.nights import line_ups
from clubs.nights.rooms import room_for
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
        blanks = _blanks(max(season.team_size, 2))
        named = sides_of(match, seats) if match else []
        sides = [(side.entry, side.players or blanks) for side in named] or [(None, blanks)] * 2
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


@dataclass(frozen=True)
class PlannedRound:
    round: Round
    # Each table's number and sides, and those who rest, as the plan numbers them.
    tables: list[tuple[int, list[str]]]
    resting: list[int]


def plan_of(night: Night) -> tuple[list[Player], list[PlannedRound]]:
    """Everyone in the order of their numbers, which are as `clubnight movement` gives them."""
    tonight = room_for(night, []).tonight
    first = movements.seat_order(tonight[0]) if tonight else []
    players = Player.objects.in_bulk(first)
    numbers = {players[player]: number for number, player in enumerate(first, start=1)}

    def number(player: Player) -> int:
        return numbers.setdefault(player, len(numbers) + 1)

    def numbered(match: Match) -> list[str]:
        sides = (sorted(map(number, side.players)) for side in sides_of(match))
        return [" & ".join(map(str, side)) for side in sides]

    rounds = [
        PlannedRound(
            round_,
            [(match.number, numbered(match)) for match in matches],
            [number(one) for one in Player.objects.filter(entries__rests=round_)],
        )
        for round_, matches in groupby(matches_on(night), lambda match: match.round)
        if round_
    ]
    return list(numbers), rounds
