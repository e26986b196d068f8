"""`kill -9` on a real server with SQLite, again and again in the course of a league match."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize(("game", "server"), [("loo", "daphne"), ("loser", "uvicorn")])
def test_a_match_survives_crashes_and_its_result_is_recorded_once(game, server):
    if server == "uvicorn":
        pytest.importorskip("uvicorn", reason="No uvicorn. Run scripts/test, which installs it.")
    command = [sys.executable, "-m", "tests.cluster.crashes", game, server]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
