"""What a round with changing partners should avoid, as prices that the search adds up."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product

from clubs.league.draws.draw import Room, Round, seated

# For each time that it has happened already. Each of these outweighs any number of those below.
REST_TONIGHT = 10**18
PARTNER_TONIGHT = 10**15
SIX_TONIGHT = 10**12
THIRD_MEETING = 10**9  # As rivals, tonight.
# These are traded against each other.
ROUND_MISSED = 1000  # So that a latecomer is not told to rest.
RIVAL_TONIGHT = 100
REST_EARLIER = 100
PARTNER_EARLIER = 40
SIX_EARLIER = 10
RIVAL_EARLIER = 1

Pair = tuple[int, int]


class Prices:
    """By player: the price of resting, of a table of six, and of each partner and rival."""

    def __init__(self, room: Room) -> None:
        self.rest = dict.fromkeys(room.present, ROUND_MISSED * len(room.tonight))
        self.six = dict.fromkeys(room.present, 0)
        self.partner = {player: dict.fromkeys(room.present, 0) for player in room.present}
        self.rival = {player: dict.fromkeys(room.present, 0) for player in room.present}
        self._remember(room.earlier, REST_EARLIER, PARTNER_EARLIER, SIX_EARLIER, RIVAL_EARLIER)
        self._remember(room.tonight, REST_TONIGHT, PARTNER_TONIGHT, SIX_TONIGHT, RIVAL_TONIGHT)
        for pair, meetings in Counter(rivals(room.tonight)).items():
            _raise_pair(self.rival, pair, THIRD_MEETING * (meetings - 1))
        for past in room.tonight:
            for table in past.tables:
                _raise_each(self.rest, seated(table), -ROUND_MISSED)

    def of(self, drawn: Round) -> int:
        return (
            sum(self.rest[player] for player in drawn.resting)
            + sum(self.six[player] for player in at_sixes([drawn]))
            + sum(self.partner[one][other] for one, other in partners([drawn]))
            + sum(self.rival[one][other] for one, other in rivals([drawn]))
        )

    def _remember(
        self, rounds: Sequence[Round], rest: int, partner: int, six: int, rival: int
    ) -> None:
        _raise_each(self.rest, (player for past in rounds for player in past.resting), rest)
        _raise_each(self.six, at_sixes(rounds), six)
        for pair in partners(rounds):
            _raise_pair(self.partner, pair, partner)
        for pair in rivals(rounds):
            _raise_pair(self.rival, pair, rival)


def partners(rounds: Iterable[Round]) -> Iterator[Pair]:
    """Each two on one side, lower id first."""
    for past in rounds:
        for table in past.tables:
            for side in table:
                yield from combinations(sorted(side), 2)


def rivals(rounds: Iterable[Round]) -> Iterator[Pair]:
    """Each two on different sides of one table, lower id first."""
    for past in rounds:
        for table in past.tables:
            for sides in combinations(table, 2):
                yield from ((min(pair), max(pair)) for pair in product(*sides))


def at_sixes(rounds: Iterable[Round]) -> Iterator[int]:
    for past in rounds:
        for table in past.tables:
            yield from (player for side in table if len(side) == 3 for player in side)


def _raise_each(prices: dict[int, int], players: Iterable[int], amount: int) -> None:
    for player in players:
        if player in prices:
            prices[player] += amount


def _raise_pair(prices: dict[int, dict[int, int]], pair: Pair, amount: int) -> None:
    one, other = pair
    if one in prices and other in prices:
        prices[one][other] += amount
        prices[other][one] += amount
