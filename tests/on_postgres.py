"""`python -m tests.on_postgres ARGUMENTS` runs pytest against a PostgreSQL server of its own."""

import os
import subprocess
import sys

from tests.services import NotInstalled, Postgres

if __name__ == "__main__":
    try:
        with Postgres(durable=False) as postgres:
            environment = os.environ | {"TEST_DATABASE_URL": postgres.url}
            command = [sys.executable, "-m", "pytest", *sys.argv[1:]]
            sys.exit(subprocess.call(command, env=environment))
    except NotInstalled as missing:
        sys.exit(str(missing))
