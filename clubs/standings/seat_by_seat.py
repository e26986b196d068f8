"""A duplicate round's comparison: who held each seat's cards, and what they made of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from clubs.league.duplicate import against_seats
from clubs.models import Match, Player
from clubs.models.duplicates import same_cards


@dataclass(frozen=True)
class Holder:
    player: Player | None
    table: int
    chips: int
    score: Fraction


def seat_by_seat(matches: Sequence[Match]) -> list[list[list[Holder]]]:
    """For each set of tables with the same cards, and each seat: its holders, the best first."""
    keyed = {match.pk: match for match in matches if match.deal_key}
    sets = same_cards(Match.objects.filter(pk__in=keyed)) if keyed else []
    scores = against_seats(sets)

    def holder(match: Match, seat: int, chips: int) -> Holder:
        player = next((one.player for one in match.appearances.all() if one.seat == seat), None)
        return Holder(player, match.number, chips, scores[match.pk][seat])

    return [
        [
            sorted(
                (holder(keyed[pk], seat, won) for pk, won in zip(tables, chips, strict=True)),
                key=lambda one: -one.chips,
            )
            for seat, chips in enumerate(zip(*tables.values(), strict=True))
        ]
        for tables in sets
    ]
