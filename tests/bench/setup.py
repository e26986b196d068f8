"""What every benchmark does first: a fresh data folder and database, with Django ready."""

import os

import django
from django.core.management import call_command


def set_up_django(database_url=""):
    os.environ |= {"DJANGO_SETTINGS_MODULE": "tests.settings", "TEST_DATABASE_URL": database_url}
    django.setup()
    call_command("migrate", verbosity=0)


def report(title, rows):
    """Prints (measure, figure, target or None, whether met) rows, and gives the exit status."""
    print(f"\n{title}")
    for measure, figure, target, met in rows:
        judged = "" if target is None else f"{'met' if met else 'MISSED'}: {target}"
        print(f"  {measure:<58} {figure:<26} {judged}")
    return int(any(target is not None and not met for _, _, target, met in rows))
