"""What the story has left out of an installation. It runs inside one."""

from django.apps import apps

from clubs.backups.tables import KEPT_APPS

# Tables and fields that the story need not fill.
EXCUSED = {
    # Only several processes on PostgreSQL have any.
    "games.Lease",
    # The demo club is played by bots, at length.
    "clubs.Club.is_demo",
    # A running job's notes to itself.
    *("clubs.Ladder.stale_from", "clubs.Ladder.queued_at", "clubs.CheckIn.wants_bots"),
    *("clubs.Lobby.moves", "clubs.Lobby.resumes_at", "clubs.Lobby.ended_at"),
    # Each would need another live match.
    *("clubs.LogLine.table", "games.BookReader.table", "games.Table.rematch"),
}


def unfilled():
    """Each table that is empty, and each field that has only its default, but for the excused."""
    found = []
    for model in apps.get_models(include_auto_created=True):
        about = model._meta
        if about.app_label not in KEPT_APPS or about.proxy:
            continue
        rows = list(model._base_manager.values())
        if not rows:
            found.append(about.label)
        for field in about.fields if rows else ():
            if all(row[field.attname] == field.get_default() for row in rows):
                found.append(f"{about.label}.{field.name}")
    return [one for one in found if one not in EXCUSED]
