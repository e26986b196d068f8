import subprocess
import sys

from tests.services import program


def test_a_short_run_of_races_leaves_nothing_amiss():
    program("postgres", "postgresql")
    # In a process of its own, since Django is set up for one database at a time.
    command = [sys.executable, "-m", "tests.bench.contention", "--races", "30"]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
