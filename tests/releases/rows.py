"""An installation's rows, as a program reads them. These run inside it: see `Installation.call`."""

from dataclasses import fields, is_dataclass
from pathlib import Path

from django.apps import apps
from django.db import connection, transaction
from django.db.models import Manager, Model, QuerySet

from clubs.backups import archive, tables

# A server renews or works out all of these afresh.
PASSING_MODELS = ("clubs.Ladder", "clubs.PlayerRating", "games.Lease")
PASSING_FIELDS = ("revision", "visited_at")
DERIVED = {
    "clubs.Entry": "entrant home_matches away_matches",
    "clubs.Match": "home away sides entrants sides_are_known is_annulled is_live house_rules day",
    "clubs.Objection": "score",
    "clubs.Result": "score totals summary counts caveat",
}


def attributes():
    """What there is to read, by model."""
    models = (
        model for app in ("clubs", "games") for model in apps.get_app_config(app).get_models()
    )
    return {
        model._meta.label: [
            *(one.attname for one in model._meta.fields if one.name not in PASSING_FIELDS),
            *(one.name for one in model._meta.many_to_many),
            *DERIVED.get(model._meta.label, "").split(),
        ]
        for model in models
        if model._meta.label not in PASSING_MODELS
    }


def read(wanted=None):
    return {
        label: {
            str(row.pk): {name: _plain(getattr(row, name)) for name in names}
            for row in apps.get_model(label).objects.all()
        }
        for label, names in (wanted or attributes()).items()
    }


def _plain(value):
    match value:
        case None | int() | float() | str() | dict():
            return value
        case Model():
            return f"{value._meta.label} {value.pk}"
        case Manager() | QuerySet():
            return sorted(map(_plain, value.all()))
        case list() | tuple():
            return list(map(_plain, value))
    if is_dataclass(value):
        return {one.name: _plain(getattr(value, one.name)) for one in fields(value)}
    return str(value)


def load_unmigrated(backup_file):
    """Leaves the database as the backup's own release had it, for `serve` to upgrade in place."""
    with archive.reading(Path(backup_file)) as backup:
        migrations = [(app, name) for app, name in backup.manifest.migrations]
        tables.migrate(connection, migrations)
        kept = tables.tables_at(migrations)
        with transaction.atomic():
            for label, table in kept.items():
                tables.write(connection, table, backup.rows(label))
            tables.resume_numbering(connection, kept.values())
