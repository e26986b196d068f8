"""A throwaway PostgreSQL server on loopback."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.server import free_port


@contextmanager
def postgres():
    """Gives the URL of an empty database."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    pg_ctl = debian[-1] if debian else shutil.which("pg_ctl")
    if not pg_ctl:
        pytest.skip("No PostgreSQL server. Install it (apt install postgresql).")
    # It refuses to run as root, and its own user cannot enter pytest's folders.
    user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="clubnight-postgres-") as folder:
        if user:
            shutil.chown(folder, user)

        def control(*arguments):
            command = [pg_ctl, "--silent", "--pgdata", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, timeout=120)

        port = free_port()
        control("init", "-o", "-U clubnight -A trust -E UTF8 --locale C --no-sync")
        control("start", "-l", f"{folder}/log", "-o", f"-F -h 127.0.0.1 -p {port} -k {folder}")
        try:
            yield f"postgres://clubnight@127.0.0.1:{port}/postgres"
        finally:
            control("stop", "-m", "immediate")
