"""A season as JSON, for a club's own site. It holds nothing that its public pages do not."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from clubs.files.standings import figures
from clubs.models import Match, Season
from clubs.standings.rows import Row, season_standings

Json = dict[str, Any]


def standings(season: Season) -> Json:
    divisions = [
        {"name": table.division.name, "rows": [_row(row) for row in table.rows]}
        for table in season_standings(season)
    ]
    return _about(season) | {"divisions": divisions}


def fixtures(season: Season) -> Json:
    """The matches still to be played."""
    to_play = [match for match in season.matches.in_playing_order() if not hasattr(match, "result")]
    return _about(season) | {"fixtures": [_match(match) for match in to_play]}


def results(season: Season) -> Json:
    played = [match for match in season.matches.in_playing_order() if hasattr(match, "result")]
    return _about(season) | {"results": [_match(match) | _result(match) for match in played]}


DOCUMENTS: dict[str, Callable[[Season], Json]] = {
    "standings": standings,
    "fixtures": fixtures,
    "results": results,
}


def _about(season: Season) -> Json:
    league = season.league
    return {
        "club": league.club.name,
        "league": league.name,
        "season": season.name,
        "game": league.game_key,
        "closed": season.closed_at is not None,
    }


def _row(row: Row) -> Json:
    numbers = {name: getattr(row.line.row, name) for name in figures(row.line.row)}
    return {
        "rank": row.place.rank,
        "shared": row.place.shared,
        "id": row.entry.entrant.pk,
        "name": row.entry.entrant.name,
        **{name: float(n) if isinstance(n, Fraction) else n for name, n in numbers.items()},
    }


def _match(match: Match) -> Json:
    league = match.season.league
    sides = [e and e.entrant for e in match.sides] if league.game.teams else [*match.entrants]
    return {
        "id": match.pk,
        "starts_at": match.starts_at.astimezone(league.club.zone).isoformat(),
        "round": match.round_number,
        "table": match.number,
        "playoff": match.is_playoff,
        "sides": [side and {"id": side.pk, "name": side.name} for side in sides],
    }


def _result(match: Match) -> Json:
    result = match.result
    return {
        "scores": result.scores,
        "forfeited": result.totals.forfeited,
        "summary": result.summary,
        "status": result.status if result.caveat else "confirmed",
        "counts": result.counts and not match.is_annulled,
    }
