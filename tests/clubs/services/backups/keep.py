"""Adds a backup of today's shape to kept/: `python -m tests.clubs.services.backups.keep NAME`."""

import os
import sys
from pathlib import Path
from unittest import mock

import django
from django.core.management import call_command

KEPT = Path(__file__).with_name("kept")


def main(name):
    os.environ |= {
        "DJANGO_SETTINGS_MODULE": "tests.settings",
        "CLUBNIGHT_SECRET_KEY": "an invented key, for tests alone",
        "CLUBNIGHT_SIGNAL_KEY": "another invented key, for tests alone",
    }
    django.setup()
    from tests.clubs.services.backups.installation import fill

    call_command("migrate", verbosity=0)
    # A worker would start on a scratch folder of its own, so ratings are worked out here.
    with mock.patch("clubs.services.ratings.submit", lambda work, *arguments: work(*arguments)):
        fill()
    call_command("backup", KEPT / f"{name}.zip")


if __name__ == "__main__":
    main(*sys.argv[1:])
