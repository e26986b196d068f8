"""Writing a sheet of Loser results, a row for each match."""

from collections.abc import Iterator, Sequence

from clubs.files.season_sheet import Who
from clubs.files.writing import Cell, in_one_cell
from clubs.games.season_rows import SHARED, Cells, SeasonRows
from clubs.models import Match, Player, Round, Team
from clubs.models.sides import sides_of


class LoserRows(SeasonRows):
    columns = (
        ("date", "time", "round", "home", "away", "home letters", "away letters"),
        ("forfeit", "home players", "away players", "annulled", *SHARED, "role"),
    )

    def match_rows(self) -> Iterator[Cells]:
        yield from map(self._match_row, self.matches)
        rests = Round.resting.through.objects.filter(round__night__season=self.season)
        for rest in rests.select_related("round__night", "entry__team", "entry__player").order_by(
            "pk"
        ):
            when = self.when(rest.round.night.starts_at, rest.round.number)
            yield {**when, **self.name_cells(rest.entry.entrant), "away": "bye"}

    def name_cells(self, entrant: Team | Player) -> Cells:
        return {"home": self._line_up([entrant]) if isinstance(entrant, Player) else entrant.name}

    def _match_row(self, match: Match) -> Cells:
        kind, sides = self.season.format, sides_of(match)
        line_ups = [self._line_up([seat.player for seat in side.seats]) for side in sides]
        # A postponed match is written on its own date only if it has left its round.
        in_round = match.round if kind.is_drawn_each_round and match.stage is None else None
        row: dict[str, Cell] = {
            **self.when((in_round.night if in_round else match).starts_at, match.round_number),
            **self.standing_of(match),
            "annulled": "yes" if match.is_annulled else None,
        }
        row["home"], row["away"] = [side.name for side in sides] if kind.has_teams else line_ups
        if result := self.result(match):
            row["home letters"], row["away letters"] = result.scores
            row["forfeit"] = ("", "home", "away", "both")[
                result.home_forfeited + 2 * result.away_forfeited
            ]
            if kind.has_teams and all(line_ups):
                row["home players"], row["away players"] = line_ups
        return row

    def _line_up(self, players: Sequence[Player]) -> str:
        return in_one_cell(str(Who(one.name, self.ids.get(one.pk, ""))) for one in players)
