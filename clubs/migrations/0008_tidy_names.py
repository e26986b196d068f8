"""Cleans stored names, numbers namesakes, and takes organisers to have seen every link."""

from collections import defaultdict

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from clubs.names import UNNAMED, clean_name


def clean_names(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    for model in ("Club", "Division", "League", "Player", "Season", "Team", "User"):
        rows = apps.get_model("clubs", model).objects.using(schema_editor.connection.alias)
        for row in list(rows):
            name = clean_name(row.name) or UNNAMED
            if name == row.name:
                continue
            if model == "Team" and rows.filter(club=row.club_id, name__iexact=name).exists():
                name = f"{name[:50]} {row.pk}"
            rows.filter(pk=row.pk).update(name=name)


def number_namesakes(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    players = apps.get_model("clubs", "Player").objects.using(schema_editor.connection.alias)
    alike = defaultdict(list)
    for pk, club, name in players.order_by("pk").values_list("pk", "club", "name"):
        alike[club, name.casefold()].append(pk)
    for namesakes in alike.values():
        for number, pk in enumerate(namesakes if len(namesakes) > 1 else (), start=1):
            players.filter(pk=pk).update(namesake=number)


def note_who_has_seen_links(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database, link = schema_editor.connection.alias, apps.get_model("clubs", "Link")
    players = apps.get_model("clubs", "Player").objects.using(database)
    for organiser in players.filter(role__in=("owner", "organiser")):
        theirs = link.objects.using(database).filter(
            purpose="personal", player__club=organiser.club_id
        )
        if organiser.role != "owner":
            theirs = theirs.exclude(player__role="organiser")
        link.seen_by.through.objects.using(database).bulk_create(
            link.seen_by.through(link_id=pk, player_id=organiser.pk)
            for pk in theirs.values_list("pk", flat=True)
        )


class Migration(migrations.Migration):
    dependencies = [("clubs", "0007_names_and_links")]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (clean_names, number_namesakes, note_who_has_seen_links)
    ]
