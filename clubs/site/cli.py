"""The command line: `manage.py` in a checkout, and `clubnight` once installed."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "clubs.site.settings")
    try:
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
