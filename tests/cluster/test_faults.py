import subprocess
import sys

from tests.services import program


def test_one_fault_of_each_kind_loses_nothing():
    program("postgres", "postgresql")
    program("redis-server", "redis-server")
    program("nginx", "nginx-light")
    # In a process of its own, since Django is set up for one database at a time.
    command = [sys.executable, "-m", "tests.bench.faults", "--faults", "6", "--untimed"]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
