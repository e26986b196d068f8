"""Players of Loser with changing partners: over one night, and over a season of them."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

from clubs.formats.rankings.base import (
    Column,
    Grid,
    Line,
    Mark,
    Played,
    Ranking,
    Terms,
    placing_mark,
    round_headings,
)
from clubs.formats.rankings.teams import FORM, TeamsSeason, letters_mark
from clubs.league.numerals import figure, places_for
from clubs.league.scoring import LooScoring, LoserScoring
from clubs.league.standings.drive_night import DriveMatch, drive_night
from clubs.league.standings.drive_season import DriveNight, drive_season, night_placings
from games.engine.match import Json
from games.engine.wording import counted


class DriveNightRanking(Ranking):
    settings = ("win", "loss", "forfeit")
    figures = {**TeamsSeason.figures, "rested": "rested"}

    def columns(self, scoring: Json) -> tuple[Column, ...]:
        return (
            Column("P", "Played"),
            Column("W", "Won"),
            Column("R", "Rested", is_vital=False),
            Column("LD", "Letter difference"),
            Column("Pts", "Points"),
        )

    def lines(self, entries: Sequence[int], played: Sequence[Played], terms: Terms) -> list[Line]:
        rows = drive_night(
            entries,
            map(as_drive_match, played),
            terms.rests_beside(played),
            LoserScoring.from_json(terms.scoring),
            deductions=terms.deductions,
            decided=terms.decided,
        )
        places = places_for(row.points for row in rows)
        return [
            Line(
                place=row.place,
                played=row.played,
                score=row.points,
                cells=(
                    *map(str, (row.played, row.won, row.rested)),
                    figure(row.letter_difference, signed=True),
                    figure(row.points, places),
                ),
                form=tuple(FORM[outcome] for outcome in row.form),
                row=row,
            )
            for row in rows
        ]

    def grid(self, names: Mapping[int, str], played: Sequence[Played], terms: Terms) -> Grid:
        headings = round_headings(played)
        marks: dict[tuple[int, Hashable], list[Mark]] = defaultdict(list)
        for one in played:
            for seat, entry in enumerate(one.sides):
                marks[entry, one.round or one.day].append(letters_mark(one, seat % 2))
        for round_, entry in terms.rests:
            marks[entry, round_].append(Mark("Rest", "rested"))
        return Grid(
            "Whether each player won or lost, and the letters that the winners took.",
            list(headings.values()),
            {entry: [marks[entry, round_] for round_ in headings] for entry in names},
        )

    def describe(self, terms: Terms) -> str:
        return (
            f"{LoserScoring.from_json(terms.scoring).describe_points()} Each player takes their "
            "side’s points and letters, and a rest scores midway between a win and a loss. Players "
            "who are level are separated by letter difference."
        )


class DriveSeasonRanking(Ranking):
    settings = (*DriveNightRanking.settings, "best")
    figures = {
        "played": "played",
        "won": "won",
        "placing": "placing",
        "letter_difference": "letter difference",
        "deducted": "deducted",
        "score": "score",
    }

    def columns(self, scoring: Json) -> tuple[Column, ...]:
        return (
            Column("P", "Nights played"),
            Column("W", "Nights won", is_vital=False),
            Column("LD", "Letter difference"),
            Column("Score", "Best placings added up"),
        )

    def lines(self, entries: Sequence[int], played: Sequence[Played], terms: Terms) -> list[Line]:
        scoring = LoserScoring.from_json(terms.scoring)
        rows = drive_season(
            entries,
            [_as_night(matches, terms) for matches in _by_night(played)],
            scoring,
            season_nights=terms.nights,
            best=scoring.best,
            deductions=terms.deductions,
            decided=terms.decided,
        )
        places = places_for(row.score for row in rows)
        return [
            Line(
                place=row.place,
                played=row.played,
                score=row.score,
                cells=(
                    *map(str, (row.played, row.won)),
                    figure(row.letter_difference, signed=True),
                    figure(row.score, places),
                ),
                form=tuple(placing_mark(placing, "room") for placing in row.form),
                row=row,
            )
            for row in rows
        ]

    def grid(self, names: Mapping[int, str], played: Sequence[Played], terms: Terms) -> Grid:
        nights, scoring = _by_night(played), LoserScoring.from_json(terms.scoring)
        best = _counted(terms, len(nights))
        placed = defaultdict(list)
        for column, matches in enumerate(nights):
            for row, placing in night_placings(_as_night(matches, terms), scoring):
                placed[row.player].append((placing, column, row))
        cells: dict[int, list[list[Mark] | None]] = {name: [[] for _ in nights] for name in names}
        for entry in names:
            best_first = sorted(placed[entry], key=lambda night: night[0], reverse=True)
            for index, (placing, column, row) in enumerate(best_first):
                points = f"{figure(row.points, places_for([row.points]))} pts"
                mark = replace(placing_mark(placing, "room"), detail=points, counts=index < best)
                cells[entry][column] = [mark]
        return Grid(
            "Each player’s placing and points, night by night. Placings that are struck out are "
            f"not among a player’s best {best}.",
            list(round_headings([matches[0] for matches in nights]).values()),
            cells,
        )

    def describe(self, terms: Terms) -> str:
        return (
            f"{DriveNightRanking().describe(terms)} A night then scores the percentage of the room "
            f"that you finished above, and the season counts your best "
            f"{counted(_counted(terms), 'night')}."
        )


def as_drive_match(one: Played) -> DriveMatch:
    return DriveMatch(one.on_side(0), one.on_side(1), one.scores[0], one.scores[1], *one.forfeits)


def _by_night(played: Sequence[Played]) -> list[list[Played]]:
    nights = defaultdict(list)
    for one in played:
        nights[one.night or one.day].append(one)
    return list(nights.values())


def _as_night(matches: Sequence[Played], terms: Terms) -> DriveNight:
    return DriveNight([as_drive_match(one) for one in matches], terms.rests_beside(matches))


def _counted(terms: Terms, held: int = 0) -> int:
    best = LoserScoring.from_json(terms.scoring).best
    return LooScoring(best=best).counted(max(terms.nights, held))
