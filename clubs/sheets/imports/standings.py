"""The standings that a results sheet gives on its own, with no club to import it into."""

from collections import Counter, defaultdict
from collections.abc import Hashable

from clubs.alphabet import sort_key
from clubs.files.season_sheet import SeasonSheet, Who
from clubs.files.standings import standings_table
from clubs.files.writing import Table
from clubs.formats.catalogue import find_format
from clubs.formats.rankings.base import Played, Terms
from clubs.formats.rankings.knockout import in_their_ties
from clubs.league.duplicate import against_seats


def sheet_standings(sheet: SeasonSheet, game_key: str) -> Table:
    kind = find_format(game_key, sheet.draw)
    ranking = kind.ranking_for(is_event=sheet.is_event) if kind else None
    assert ranking is not None
    ranked = dict.fromkeys(sheet.guests if sheet.is_event else (), "") | sheet.entrants
    everyone = {*ranked, *sheet.guests, *sheet.withdrawn}
    names = sorted(everyone, key=lambda who: (sort_key(who.name), who.id))
    ids = {who: number for number, who in enumerate(names, start=1)}
    played, terms = _results(sheet, ids)
    return standings_table(
        (
            (division, names[line.place.competitor - 1].name, line.row)
            for division in dict.fromkeys(ranked.values())
            for line in ranking.lines(
                [ids[who] for who in names if ranked.get(who) == division], played, terms
            )
        ),
        ranking.figures,
    )


def _results(sheet: SeasonSheet, ids: dict[Who, int]) -> tuple[list[Played], Terms]:
    league = [match for match in sheet.matches if not match.is_playoff]
    slots = {*sheet.empty_rounds, *(match.slot for match in league)}
    rounds = {slot: number for number, slot in enumerate(slots, start=1)}
    in_order = dict(enumerate(sorted(league, key=lambda match: match.row), start=1))
    sets: dict[Hashable, dict[int, tuple[int, ...]]] = defaultdict(dict)
    for number, match in in_order.items():
        if match.duplicate and match.scores:
            sets[match.slot, match.duplicate, len(match.scores), match.stake][number] = match.scores
    compared = against_seats(tables for tables in sets.values() if len(tables) > 1)
    played = [
        Played(
            match=number,
            day=match.slot.day,
            round=rounds[match.slot],
            sides=tuple(ids[who] for who in match.sides),
            scores=match.scores,
            forfeits=match.forfeits,
            rules={"stake": match.stake or 1},
            compared=compared.get(number),
        )
        for number, match in in_order.items()
        if match.scores
    ]
    deducted: Counter[int] = Counter()
    for deduction in sheet.deductions:
        deducted[ids[deduction.who]] += deduction.points
    terms = Terms(
        scoring={},
        rounds=len(slots),
        deductions=deducted,
        decided=[ids[who] for who in sorted(sheet.tie_order, key=sheet.tie_order.__getitem__)],
        nights=len({slot.day for slot in slots}),
        seeds=tuple(ids[who] for who in sorted(sheet.seeds, key=sheet.seeds.__getitem__)),
        rests=tuple((rounds.get(slot, 0), ids[who]) for slot, who in sheet.rests),
    )
    return in_their_ties(terms.seeds, played) if len(terms.seeds) > 1 else played, terms
