"""Ties that no tie-break settles and that something depends on, and an organiser's rulings."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from clubs.league.promotion import tie_across
from clubs.league.ranking import Place
from clubs.models import Division, Entry
from clubs.refusal import Refused
from clubs.standings.season_record import SeasonRecord
from games.engine.wording import listed

# By a tie's key: its entries from best to worst, or none of them if they are to stay level.
Rulings = Mapping[str, Sequence[Entry]]


@dataclass(frozen=True)
class Tie:
    entries: tuple[Entry, ...]
    at_stake: str
    # The rank that they share in the standings; None for a tie at a final table.
    rank: int | None

    @property
    def key(self) -> str:
        return "-".join([str(self.rank or "final"), *(str(entry.pk) for entry in self.entries)])

    def __str__(self) -> str:
        return f"{listed([str(entry) for entry in self.entries])} are level for {self.at_stake}."


def contenders(record: SeasonRecord, division: Division) -> list[Place]:
    """The standings, without those who withdrew."""
    places = [line.place for line in record.table(division)]
    return [place for place in places if not record.entries[place.competitor].withdrawn_at]


def vacancies(record: SeasonRecord) -> list[int]:
    """How many have withdrawn from each division."""
    gone = Counter(entry.division_id for entry in record.entries.values() if entry.withdrawn_at)
    return [gone[division.pk] for division in record.divisions]


def ties_across(
    record: SeasonRecord, places: Sequence[Place], lines: Mapping[int, str]
) -> list[Tie]:
    """`lines` says what is at stake under each number of rows."""
    found: dict[tuple[int, ...], Tie] = {}
    for line, at_stake in lines.items():
        if (level := tie_across(places, line)) and level not in found:
            entries = tuple(record.entries[entry] for entry in level)
            found[level] = Tie(entries, at_stake, places[line].rank)
    return list(found.values())


def apply_rulings(ties: Iterable[Tie], rulings: Rulings) -> None:
    for tie in ties:
        if tie.key not in rulings:
            raise Refused(f"{tie} Decide between them first.")
        if tie.rank is not None:
            for order, entry in enumerate(rulings[tie.key], start=tie.rank):
                Entry.objects.filter(pk=entry.pk).update(tie_order=order)
