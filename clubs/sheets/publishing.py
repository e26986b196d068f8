"""A season as JSON, for a club's own site. It holds nothing that its public pages do not."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from clubs.models import Match, Season
from clubs.models.sides import Side, sides_of
from clubs.standings.rows import Row, season_standings

Json = dict[str, Any]


def standings(season: Season) -> Json:
    tables = season_standings(season)
    divisions = [
        {"name": table.division.name, "rows": [_row(row, season) for row in table.rows]}
        for table in tables
    ]
    document = _about(season) | {"divisions": divisions}
    if score := tables[0].club_score:
        document["club_score"] = {"home": float(score.home), "visitors": float(score.visitors)}
    return document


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
        "draw": season.format.draw,
        "event": season.is_event,
        "visitors": season.visitors or None,
        "closed": season.closed_at is not None,
    }


def _row(row: Row, season: Season) -> Json:
    numbers = {name: getattr(row.line.row, name) for name in season.ranking.figures}
    return {
        "rank": row.place.rank,
        "shared": row.place.shared,
        "id": row.entry.entrant.pk,
        "name": row.entry.entrant.name,
        **{name: float(n) if isinstance(n, Fraction) else n for name, n in numbers.items()},
    }


def _match(match: Match) -> Json:
    league = match.season.league
    return {
        "id": match.pk,
        "starts_at": match.starts_at.astimezone(league.club.zone).isoformat(),
        "round": match.round_number,
        "table": match.number,
        "playoff": match.is_playoff,
        "sides": [_side(side, match.season) for side in sides_of(match)],
    }


def _side(side: Side, season: Season) -> Json | None:
    if season.format.has_teams:
        return {"id": side.entry.team_id, "name": side.name} if side.entry else None
    players = [{"id": player.pk, "name": player.name} for player in side.players]
    return {"id": None, "name": side.name, "players": players} if len(players) > 1 else players[0]


def _result(match: Match) -> Json:
    result = match.result
    return {
        "scores": result.scores,
        "forfeited": result.totals.forfeited,
        "summary": result.summary,
        "status": result.status if result.caveat else "confirmed",
        "counts": result.stands,
        "annulled": match.is_annulled,
        "told": result.told,
    }
