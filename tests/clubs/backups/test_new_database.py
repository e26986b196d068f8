from django.db.migrations.recorder import MigrationRecorder

from clubs.backups.new_database import lay_out_if_empty
from clubs.backups.tables import needs_migrating, scratch_database
from tests.migrated import copy_database


def shape(database):
    """Without the order of columns or the names of indexes, which depend on the way there."""
    look, found = (
        database.introspection,
        {"applied": MigrationRecorder(database).applied_migrations().keys()},
    )
    with database.cursor() as cursor:
        for table in look.table_names():
            columns = look.get_table_description(cursor, table)
            rules = look.get_constraints(cursor, table).values()
            found[table] = sorted(map(repr, [*columns, *rules]))
    return found


def test_a_new_database_is_as_its_migrations_would_make_it(tmp_path, django_db_blocker):
    with django_db_blocker.unblock():
        with scratch_database(tmp_path) as migrated:
            copy_database(migrated.settings_dict["NAME"])
            lay_out_if_empty(migrated)
            expected = shape(migrated)
        with scratch_database(tmp_path) as new:
            lay_out_if_empty(new)
            assert shape(new) == expected
            assert not needs_migrating(new)
