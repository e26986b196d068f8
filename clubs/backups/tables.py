"""Whole tables in and out of a database, as they are at any point in the migrations."""

import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.core.management.color import no_style
from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model
from django.db.utils import ConnectionHandler

from clubs.refusal import Refused

# Sessions too, since many members have no password with which to sign in again.
KEPT_APPS = ("clubs", "games", "sessions")
BATCH = 2000

Database = BaseDatabaseWrapper
Migration = tuple[str, str]
Table = type[Model]


def applied_migrations(database: Database) -> list[Migration]:
    return sorted(
        key for key in MigrationLoader(database).applied_migrations if key[0] in KEPT_APPS
    )


def are_latest(migrations: Sequence[Migration]) -> bool:
    return set(migrations) == {k for k in MigrationLoader(None).graph.nodes if k[0] in KEPT_APPS}


def needs_migrating(database: Database) -> bool:
    executor = MigrationExecutor(database)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def migrate(database: Database, to: Sequence[Migration] | None = None) -> None:
    """Forwards, to the given migrations or else to the latest."""
    executor = MigrationExecutor(database)
    latest = [node for node in executor.loader.graph.leaf_nodes() if node[0] in KEPT_APPS]
    executor.migrate(latest if to is None else _last_of(executor.loader, to))


def tables_at(migrations: Sequence[Migration]) -> dict[str, Table]:
    """The models as those migrations left them, by label."""
    loader = MigrationLoader(None)
    apps = loader.project_state(_last_of(loader, migrations)).apps
    return {
        model._meta.label_lower: model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.app_label in KEPT_APPS and not model._meta.proxy
    }


def columns(table: Table) -> list[str]:
    return [field.attname for field in _fields(table)]


def read(database: Database, table: Table) -> Iterator[tuple[Any, ...]]:
    rows = table._base_manager.using(database.alias).order_by("pk")
    return rows.values_list(*columns(table)).iterator(BATCH)


def write(database: Database, table: Table, rows: Iterable[Mapping[str, Any]]) -> None:
    """With plain SQL, since even `bulk_create` would restamp a field that notes the time."""
    fields, quote = _fields(table), database.ops.quote_name
    names = ", ".join(quote(str(field.column)) for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(table._meta.db_table)} ({names}) VALUES ({marks})"
    prepared = (
        [field.get_db_prep_save(field.to_python(row[field.attname]), database) for field in fields]
        for row in rows
    )
    with database.cursor() as cursor:
        while batch := list(islice(prepared, BATCH)):
            cursor.executemany(insert, batch)


def empty(database: Database, tables: Iterable[Table]) -> None:
    with database.cursor() as cursor:
        for table in tables:
            cursor.execute(f"DELETE FROM {database.ops.quote_name(table._meta.db_table)}")


def resume_numbering(database: Database, tables: Iterable[Table]) -> None:
    with database.cursor() as cursor:
        for statement in database.ops.sequence_reset_sql(no_style(), list(tables)):
            cursor.execute(statement)


@contextmanager
def snapshot(database: Database) -> Iterator[None]:
    """One moment's view, which holds up no writer. `atomic` would take SQLite's write lock."""
    strict = "" if database.vendor == "sqlite" else " ISOLATION LEVEL REPEATABLE READ READ ONLY"
    with database.cursor() as cursor:
        cursor.execute(f"BEGIN{strict}")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


@contextmanager
def scratch_database(inside: Path) -> Iterator[Database]:
    with tempfile.TemporaryDirectory(dir=inside, prefix="restoring-") as folder:
        config = {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": Path(folder) / "scratch.sqlite3",
            "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"},
        }
        database = ConnectionHandler({"default": config}).create_connection("default")
        database.alias = "scratch"
        connections[database.alias] = database
        try:
            yield database
        finally:
            database.close()
            del connections[database.alias]


def _fields(table: Table) -> list[Field[Any, Any]]:
    return [f for f in table._meta.fields if f.concrete and not getattr(f, "generated", False)]


def _last_of(loader: MigrationLoader, migrations: Sequence[Migration]) -> list[Migration]:
    """Those of `migrations` on which none of the others depend."""
    if not set(migrations) <= loader.graph.nodes.keys():
        raise Refused("This data is from a later release of Clubnight. Upgrade, and try again.")
    children = {
        key: {node.key for node in loader.graph.node_map[key].children} for key in migrations
    }
    return [key for key in migrations if children[key].isdisjoint(migrations)]
