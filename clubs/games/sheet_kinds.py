"""The kind of season that a results sheet is of."""

from clubs.files.records import Records
from clubs.files.season_sheet import EVENT, SeasonSheet
from clubs.formats.catalogue import FORMATS, find_format
from clubs.formats.format import Format
from clubs.models import Season

LONGEST_CLUB = 80


def begin_sheet(records: Records, game_key: str, draw: str) -> tuple[SeasonSheet, Format]:
    """As its rows say. If none does, it has the `draw` of the season that it is meant for."""
    sheet = SeasonSheet(draw=draw)
    if said := next((record for record in records.all if record["kind of season"]), None):
        written = said["kind of season"].lower()
        sheet.draw, sheet.is_event = written.removesuffix(EVENT), written.endswith(EVENT)
        sheet.other_club = said.name("other club", LONGEST_CLUB) if said["other club"] else ""
        kind = find_format(game_key, sheet.draw)
        if not (kind and kind.ranking_for(is_event=sheet.is_event)):
            known = ", ".join(
                one.draw for one in FORMATS if one.game_key == game_key and one.ranking
            )
            raise said.error("kind of season", f"this game’s kinds are {known}.")
    kind = find_format(game_key, sheet.draw)
    assert kind is not None
    return sheet, kind


def kind_cells(season: Season) -> dict[str, str | None]:
    """Nothing for a season of its game's usual kind, whose sheet is as it always was."""
    if season.format is find_format(season.league.game_key) and not season.is_event:
        return {}
    kind = season.format.draw + EVENT * season.is_event
    return {"kind of season": kind, "other club": season.visitors or None}
