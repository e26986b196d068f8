"""Writing a sheet of Loo results, a row for each player at each table."""

from collections.abc import Iterator

from clubs.games.season_rows import SHARED, Cells, SeasonRows
from clubs.models import Player, Team
from clubs.models.duplicates import same_cards


class LooRows(SeasonRows):
    columns = (
        ("date", "time", "round", "table", "player", "chips"),
        ("stake", "duplicate", "player id", "role", *SHARED),
    )

    def match_rows(self) -> Iterator[Cells]:
        sets = same_cards(self.season.matches.all()) if self.with_results else []
        duplicates = {match: label for label, one in enumerate(sets, start=1) for match in one}
        for match in self.matches:
            result, stake = self.result(match), match.house_rules.get("stake", 1)
            starts_at = match.round.night.starts_at if match.round else match.starts_at
            for seat in match.appearances.all():
                entry = self.entry_of.get(seat.player_id)
                yield {
                    **self.when(starts_at, match.round_number),
                    **self.standing_of(match),
                    **(self.named(entry) if entry else self.name_cells(seat.player)),
                    "table": match.number,
                    "chips": result.scores[seat.seat] if result else None,
                    "stake": stake if isinstance(stake, int) and stake != 1 else None,
                    "duplicate": duplicates.get(match.pk),
                }

    def name_cells(self, entrant: Team | Player) -> Cells:
        return {"player": entrant.name, "player id": self.ids.get(entrant.pk)}
