"""An empty SQLite database, migrated once and kept, since migrating takes several seconds."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

from tests.server import MANAGE

ROOT = MANAGE.parent
KEPT_IN = ROOT / ".pytest_cache" / "migrated"
NAME = "clubnight.sqlite3"


def copy_database(to):
    # Packages bring migrations of their own, and another environment may have other versions.
    sources = [ROOT / "tests" / "requirements.txt", *sorted(ROOT.glob("*/migrations/*.py"))]
    digest = hashlib.sha256(b"".join(one.name.encode() + one.read_bytes() for one in sources))
    digest.update(os.fsencode(sys.prefix))
    kept = KEPT_IN / f"{digest.hexdigest()[:16]}.sqlite3"
    KEPT_IN.mkdir(parents=True, exist_ok=True)
    with FileLock(KEPT_IN / "lock"):
        if not kept.exists():
            _migrate(kept)
    shutil.copyfile(kept, to)


def data_folder(folder):
    """Makes `folder` one that a server has nothing to migrate in."""
    copy_database(folder / NAME)
    return folder


def _migrate(kept):
    with tempfile.TemporaryDirectory(dir=KEPT_IN) as folder:
        environment = os.environ | {
            "CLUBNIGHT_DATA": folder,
            "DATABASE_URL": "",
            "DJANGO_SETTINGS_MODULE": "clubs.site.settings",
        }
        subprocess.run([sys.executable, MANAGE, "migrate", "-v0"], env=environment, check=True)
        Path(folder, NAME).rename(kept)
