"""A knockout: by how far each team got. Those that went out at one stage share a place."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from clubs.league.playoffs import Tie
from clubs.league.ranking import Place, fixed, rank


@dataclass(frozen=True)
class KnockoutRow:
    team: int
    place: Place
    played: int  # Byes are not counted.
    won: int
    reached: str  # "Winner", or the name of a stage.
    is_out: bool


def knockout_standings(seeds: Sequence[int], stages: Sequence[Sequence[Tie]]) -> list[KnockoutRow]:
    """`stages` is the `playoffs.bracket` of `seeds`, finished or not."""
    ties = defaultdict(list)
    for tie in (tie for stage in stages for tie in stage):
        ties[tie.home].append(tie)
        ties[tie.away].append(tie)
    champion = stages[-1][0].winner
    is_out = {team: team != champion and ties[team][-1].winner is not None for team in seeds}
    # Still being in a stage is further than going out in it.
    progress = {team: 2 * ties[team][-1].stage + (not is_out[team]) for team in seeds}

    def row(place: Place) -> KnockoutRow:
        team = place.competitor
        played = [tie for tie in ties[team] if tie.winner is not None and not tie.is_bye]
        return KnockoutRow(
            team=team,
            place=place,
            played=len(played),
            won=sum(tie.winner == team for tie in played),
            reached="Winner" if team == champion else ties[team][-1].name,
            is_out=is_out[team],
        )

    return [row(place) for place in rank(seeds, [fixed("progress", "how far they got", progress)])]
