"""The search behind drives and friendlies: swap people between seats until a round is cheap."""

from collections.abc import Collection, Iterable
from random import Random

from clubs.league.draws.draw import Round, seated
from clubs.league.draws.prices import Prices

# The effort is counted in swaps priced, not seconds, so that a seed gives the same round anywhere.
SWAPS_PER_PLAYER = 600
MOST_SWAPS = 60_000


def cheapest(start: Round, prices: Prices, rng: Random, visitors: Collection[int] = ()) -> Round:
    """The cheapest round found with the tables of `start`. Visitors swap only with each other."""
    seats = _Seats(start, prices, visitors)
    everywhere = range(len(seats.players))
    effort = min(MOST_SWAPS, SWAPS_PER_PLAYER * len(everywhere))
    seats.settle(everywhere)
    while seats.total and seats.swaps_priced < effort:
        players, total = seats.players.copy(), seats.total
        seats.settle(seats.shake(rng))
        if seats.total > total:
            seats.players, seats.total = players, total
    return seats.as_round()


class _Seats:
    """The seats of a round, known by index, and who is in each. Resting is a seat too."""

    def __init__(self, start: Round, prices: Prices, visitors: Collection[int]) -> None:
        self.players = [*(p for table in start.tables for p in seated(table)), *start.resting]
        self.prices, self.total, self.swaps_priced = prices, prices.of(start), 0
        seat_of = {player: seat for seat, player in enumerate(self.players)}
        self.tables = [[[seat_of[p] for p in side] for side in table] for table in start.tables]
        self.first_resting = len(self.players) - len(start.resting)
        self.partners: list[list[int]] = [[] for _ in self.players]
        self.rivals: list[list[int]] = [[] for _ in self.players]
        for table in self.tables:
            for side in table:
                for seat in side:
                    self.partners[seat] = [other for other in side if other != seat]
                    self.rivals[seat] = [o for across in table if across != side for o in across]
        visiting = {seat_of[player] for player in visitors if player in seat_of}
        home, away = sorted(set(seat_of.values()) - visiting), sorted(visiting)
        self.same_club = [away if seat in visiting else home for seat in seat_of.values()]

    def price(self, seat: int) -> int:
        players, prices = self.players, self.prices
        player = players[seat]
        if seat >= self.first_resting:
            return prices.rest[player]
        with_, against = prices.partner[player], prices.rival[player]
        price = prices.six[player] if len(self.partners[seat]) == 2 else 0
        for other in self.partners[seat]:
            price += with_[players[other]]
        for other in self.rivals[seat]:
            price += against[players[other]]
        return price

    def change(self, one: int, other: int) -> int:
        """What swapping two seats would add to the total."""
        players = self.players
        before = self.price(one) + self.price(other)
        players[one], players[other] = players[other], players[one]
        after = self.price(one) + self.price(other)
        players[one], players[other] = players[other], players[one]
        self.swaps_priced += 1
        return after - before

    def swap(self, one: int, other: int) -> None:
        self.total += self.change(one, other)
        self.players[one], self.players[other] = self.players[other], self.players[one]

    def settle(self, seats: Iterable[int]) -> None:
        """Make the best swap for each of `seats`, and for whoever that moves, while it helps."""
        unsettled = list(seats)
        while unsettled:
            seat = unsettled.pop()
            if self.price(seat):
                change, other = min((self.change(seat, o), o) for o in self.same_club[seat])
                if change < 0:
                    self.swap(seat, other)
                    unsettled += [seat, other]

    def shake(self, rng: Random) -> list[int]:
        """Swap a few people or sides at random, to leave a dead end. Answers the seats changed."""
        changed = []
        for _ in range(rng.randint(1, 3)):
            one = max(rng.choices(range(len(self.players)), k=2), key=self.price)
            other = rng.choice(self.same_club[one])
            these, those = [one, *self.partners[one]], [other, *self.partners[other]]
            if len(these) != len(those) or rng.random() < 0.5:
                these, those = [one], [other]
            for pair in zip(these, those, strict=True):
                self.swap(*pair)
            changed += these + those
        rng.shuffle(changed)
        return changed

    def as_round(self) -> Round:
        tables = tuple(
            tuple(tuple(self.players[seat] for seat in side) for side in table)
            for table in self.tables
        )
        return Round(tables, tuple(self.players[self.first_resting :]))
