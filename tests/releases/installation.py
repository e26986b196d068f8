"""A host's installation of this checkout, run only through its command line."""

import json
import os
import subprocess
import sys
import time
from datetime import datetime
from pathlib import Path

from tests.server import MANAGE, Server


class Installation:
    def __init__(self, folder, now, database_url=""):
        self.folder = folder
        folder.mkdir(exist_ok=True)
        self.environment = {
            "CLUBNIGHT_DATA": str(folder),
            "CLUBNIGHT_MAIL_URL": "",
            "CLUBNIGHT_SECRET_KEY": "",
            "CLUBNIGHT_SIGNAL_KEY": "",
            "CLUBNIGHT_TABLE_SPEED": "50",
            "CLUBNIGHT_URL": "",
            "DATABASE_URL": database_url,
            "REDIS_URL": "",
            "DJANGO_SETTINGS_MODULE": "clubs.site.settings",
            "CLOCK_SHIFT": str(datetime.fromisoformat(now).timestamp() - time.time()),
            "PYTHONPATH": str(Path(__file__).with_name("clock")),
            "PYTHONUTF8": "1",
        }

    def take_keys(self, keys):
        for name, key in keys.items():
            (self.folder / f"{name}.key").write_text(key)

    def take_database(self, release):
        (self.folder / "clubnight.sqlite3").write_bytes(release.read("database.sqlite3.xz"))

    def server(self):
        return Server(self.folder, **self.environment)

    def manage(self, *arguments, given=None):
        done = subprocess.run(
            [sys.executable, MANAGE, *arguments],
            env=os.environ | self.environment,
            input=given,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def call(self, function, *arguments):
        """Runs the function of this dotted name inside the installation. JSON goes in and out."""
        script = (
            "import json, sys; from django.utils.module_loading import import_string; "
            f"print(json.dumps(import_string({function!r})(*json.load(sys.stdin))))"
        )
        return json.loads(self.manage("shell", "-v0", "-c", script, given=json.dumps(arguments)))
