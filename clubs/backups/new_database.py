"""A new database gets its tables from the models, since replaying every migration takes seconds."""

from django.apps import apps
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model


def lay_out_if_empty(database: BaseDatabaseWrapper) -> None:
    """In one transaction, which also marks every migration as applied."""
    if database.vendor != "sqlite" or database.introspection.table_names():
        return
    applied: type[Model] = MigrationRecorder.Migration
    with database.schema_editor() as editor:
        for model in [applied, *apps.get_models()]:
            if not model._meta.proxy:
                editor.create_model(model)
        applied._default_manager.using(database.alias).bulk_create(
            applied(app=app, name=name) for app, name in MigrationLoader(None).disk_migrations
        )
