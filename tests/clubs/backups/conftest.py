import importlib
import shutil
import sys
from pathlib import Path

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

import clubs.migrations
from tests.clubs.backups.installation import fill

LATER_MIGRATION = """
from django.db import migrations

def shout(apps, editor):
    for club in apps.get_model("clubs", "Club").objects.using(editor.connection.alias):
        club.name = club.name.upper()
        club.save()

class Migration(migrations.Migration):
    dependencies = {latest}
    operations = [migrations.RunPython(shout)]
"""


@pytest.fixture
def installation(transactional_db, settings, tmp_path):
    settings.DATA_FOLDER = tmp_path
    fill()


@pytest.fixture
def upgrade(transactional_db, settings, tmp_path, monkeypatch):
    """Call it to install a later release, whose migration puts clubs' names in capitals."""

    def install():
        latest = MigrationLoader(None).graph.leaf_nodes("clubs")
        folder = shutil.copytree(Path(clubs.migrations.__file__).parent, tmp_path / "later_release")
        (folder / "9999_later.py").write_text(LATER_MIGRATION.format(latest=latest))
        monkeypatch.syspath_prepend(tmp_path)
        importlib.invalidate_caches()
        settings.MIGRATION_MODULES = {"clubs": "later_release"}

    yield install
    MigrationRecorder(connection).record_unapplied("clubs", "9999_later")
    for name in [name for name in sys.modules if name.startswith("later_release")]:
        del sys.modules[name]
