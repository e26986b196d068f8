"""A season of drives. A night counts as a match of Loo does: by its placing."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from clubs.league.loo import FORM_LENGTH, placing
from clubs.league.ranking import Place, decision, fixed, having_played, rank
from clubs.league.scoring import LOSER_TIE_BREAKS, LooScoring, LoserScoring
from clubs.league.standings.drive_night import DriveMatch, DriveRow, drive_night


@dataclass(frozen=True)
class DriveNight:
    matches: Sequence[DriveMatch]
    rests: Sequence[int] = ()  # A player for each rest.


@dataclass(frozen=True)
class SeasonRow:
    player: int
    place: Place
    played: int  # Nights.
    won: int  # Nights topped, alone or jointly.
    counted: int  # The nights that make up `placing`.
    placing: Fraction
    letter_difference: int
    deducted: int
    score: Fraction  # Placing, less deductions.
    form: tuple[Fraction, ...]  # Placings, the latest last.


def drive_season(
    players: Sequence[int],
    nights: Iterable[DriveNight],
    scoring: LoserScoring | None = None,
    *,
    season_nights: int = 0,
    best: int | None = None,
    deductions: Mapping[int, int] | None = None,
    decided: Sequence[int] = (),
) -> list[SeasonRow]:
    """The table for `players`, from `nights` in the order played. Guests can be beaten.

    The `best` nights count: by default two thirds of `season_nights`, or of those played if more.
    """
    deductions, held = deductions or {}, [night for night in nights if night.matches]
    best = LooScoring(best=best).counted(max(season_nights, len(held)))
    rows, placings = defaultdict(list), defaultdict(list)
    for night in held:
        for line, placed in night_placings(night, scoring):
            rows[line.player].append(line)
            placings[line.player].append(placed)
    totals = {p: sum(sorted(placings[p], reverse=True)[:best], Fraction()) for p in players}
    scores = {p: totals[p] - deductions.get(p, 0) for p in players}
    letters = {p: sum(line.letter_difference for line in rows[p]) for p in players}
    measures = [
        having_played({p: len(rows[p]) for p in players}),
        fixed("placing", "placing", scores),
        fixed("letter_difference", LOSER_TIE_BREAKS["letter_difference"], letters),
        decision(decided),
    ]

    def row(place: Place) -> SeasonRow:
        player = place.competitor
        return SeasonRow(
            player=player,
            place=place,
            played=len(rows[player]),
            won=sum(line.place.rank == 1 for line in rows[player]),
            counted=min(best, len(rows[player])),
            placing=totals[player],
            letter_difference=letters[player],
            deducted=deductions.get(player, 0),
            score=scores[player],
            form=tuple(placings[player][-FORM_LENGTH:]),
        )

    return [row(place) for place in rank(players, measures, first_tie_break=2)]


def night_placings(
    night: DriveNight, scoring: LoserScoring | None = None
) -> list[tuple[DriveRow, Fraction]]:
    """Everyone who played, with the percentage of the others that they finished above."""
    everyone = sorted({player for match in night.matches for player in match.home + match.away})
    rows = drive_night(everyone, night.matches, night.rests, scoring)
    merits = [-row.place.rank for row in rows]
    return [(row, placing(-row.place.rank, merits)) for row in rows]
