"""What `serve` needs of its machine and its database, seen to before anyone is let in."""

import sys

from django.core.management import CommandError
from django.db import ProgrammingError, connection

from clubs.alphabet import COLLATION

# The most that macOS grants. It starts a process with 256, and a phone takes up to eight.
OPEN_FILES = 10_240


def allow_many_open_files() -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        if allowed != resource.RLIM_INFINITY and allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def check_names_can_be_sorted() -> None:
    if connection.vendor != "postgresql":
        return
    try:
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT 'a' < 'b' COLLATE \"{COLLATION}\"")
    except ProgrammingError as error:
        raise CommandError(
            f"This database cannot sort names, since it lacks the collation {COLLATION}. "
            "Use a PostgreSQL that is built with ICU, and a database whose encoding is UTF8."
        ) from error
