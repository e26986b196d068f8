"""A seeded knockout bracket, worked out afresh from the seeds and the winners so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from clubs.league.errors import LeagueError


@dataclass(frozen=True)
class Tie:
    """One match of the bracket. Its winner goes on to slot `slot // 2` of the next stage.

    `home` is the better seed once both are known. A side is None until it is known, and the
    away side of a bye always is.
    """

    stage: int  # From 0, the first played.
    slot: int  # From 0, down the page.
    name: str
    home: int | None
    away: int | None
    is_bye: bool
    winner: int | None


def bracket(
    seeds: Sequence[int],
    winners: Mapping[tuple[int, int], int] | None = None,
    standing: Mapping[tuple[int, int], tuple[int, int]] | None = None,
) -> list[list[Tie]]:
    """The ties of each stage, for `seeds` given best first. The best seeds get the byes.

    `winners` is keyed by (stage, slot). A winner who is no longer in that tie, because an earlier
    result was reversed, is ignored. `standing` names the teams of any tie that is to stand as it
    was played in spite of that.
    """
    if len(seeds) < 2 or len(set(seeds)) != len(seeds):
        raise LeagueError("Playoffs need at least two different teams.")
    winners, standing = winners or {}, standing or {}
    length = (len(seeds) - 1).bit_length()
    field = [seeds[seed] if seed < len(seeds) else None for seed in _draw(length)]
    stages = []
    for stage in range(length):
        ties = []
        for slot, due in enumerate(zip(field[::2], field[1::2], strict=True)):
            home, away = standing.get((stage, slot), due)
            is_bye = stage == 0 and away is None
            winner = home if is_bye else None
            if home is not None and away is not None:
                home, away = sorted((home, away), key=seeds.index)
                named = winners.get((stage, slot))
                winner = named if named in (home, away) else None
            ties.append(Tie(stage, slot, stage_name(len(field)), home, away, is_bye, winner))
        stages.append(ties)
        field = [tie.winner for tie in ties]
    return stages


def stage_name(teams_left: int) -> str:
    names = {2: "Final", 4: "Semi-final", 8: "Quarter-final"}
    return names.get(teams_left, f"Round of {teams_left}")


def _draw(stages: int) -> list[int]:
    """Seeds in bracket order, so that the better two are, the later they can meet."""
    order = [0]
    for _ in range(stages):
        order = [seed for high in order for seed in (high, 2 * len(order) - 1 - high)]
    return order
