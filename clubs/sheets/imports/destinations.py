"""The season that a results sheet goes into, when none is chosen."""

from collections.abc import Iterator
from itertools import count

from clubs.files.dates import MONTHS
from clubs.files.season_sheet import SeasonSheet
from clubs.files.sheet import SheetError
from clubs.files.values import folded
from clubs.models import Club, League, Season
from clubs.names import clean_name
from clubs.refusal import Refused
from clubs.sheets.imports.planning import ResultsPlan
from games.engine.catalogue import GAMES

LONGEST_TITLE = 80


def season_named(
    club: Club, game_key: str, league_name: str, name: str, sheet: SeasonSheet
) -> Season:
    """The season with those names, or else an unsaved one.

    With no name, it is the season that has this sheet already, or else a new one.
    """
    league_name, name = clean_name(league_name), clean_name(name)
    if max(len(league_name), len(name)) > LONGEST_TITLE:
        raise Refused(f"A league’s or season’s name has at most {LONGEST_TITLE} characters.")
    game = GAMES[game_key]
    leagues = club.leagues.filter(game_key=game_key).order_by("pk")
    league = next((one for one in leagues if folded(league_name) in ("", folded(one.name))), None)
    if league is None:
        league = League(club=club, game_key=game_key, name=league_name or f"{game.name} League")
    seasons = list(league.seasons.all()) if league.pk else []
    for season in seasons:
        if folded(season.name) == folded(name) if name else _has_already(season, sheet):
            return season
    taken = {folded(season.name) for season in seasons}
    name = name or next(one for one in _names_for(sheet) if folded(one) not in taken)
    sizes = {2, *(len(side) for match in sheet.matches for side in match.line_ups)}
    season = Season(league=league, name=name, draw=sheet.draw)
    season.is_event, season.visitors = sheet.is_event, sheet.other_club
    season.team_size = max(sizes) if season.format.has_teams else 1
    return season


def _has_already(season: Season, sheet: SeasonSheet) -> bool:
    """Whether it has any of the sheet's matches on their own days, as the sheet has them."""
    if not sheet.matches:
        return season.name == next(_names_for(sheet))
    days = season.matches.datetimes("starts_at", "day", tzinfo=season.league.club.zone)
    if {day.date() for day in days}.isdisjoint(match.slot.day for match in sheet.matches):
        return False
    try:
        incoming = ResultsPlan(season, sheet, {}).incoming
    except SheetError:
        return False
    return any(
        one.match.day == one.day and (one.written.scores is None or one.agrees_with(one.match))
        for one in incoming
        if one.match
    )


def _names_for(sheet: SeasonSheet) -> Iterator[str]:
    years = "Imported season"
    if sheet.matches:
        first, last = sheet.matches[0].slot.day, sheet.matches[-1].slot.day
        years = str(first.year) if first.year == last.year else f"{first.year}–{last:%y}"
        yield from (years, f"{years}, from {MONTHS[first.month - 1].title()}")
    yield years
    yield from (f"{years} ({number})" for number in count(2))
