"""Runs a server on one core and the load generator on another, and watches what each uses."""

import json
import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from django.conf import settings

from tests.server import Server, free_port
from tests.services import program

LOAD = Path(__file__).parent / "load"
SERVER_CORE, *OTHER_CORES = sorted(os.sched_getaffinity(0))


def install_generator():
    command = [program("npm", "npm"), "install", "--no-package-lock", "--no-audit", "--no-fund"]
    subprocess.run([*command, "--silent"], cwd=LOAD, check=True)


def pin(pid, cores):
    for thread in Path(f"/proc/{pid}/task").iterdir():
        os.sched_setaffinity(int(thread.name), cores)


def free_workers(server):
    """A server's other processes inherit its core, but may use the others."""
    for child in server.family()[1:]:
        pin(child, OTHER_CORES)


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def kilobytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1024


@contextmanager
def clubnight(asgi_server):
    with Server(settings.DATA_FOLDER, "--server", asgi_server) as server:
        pin(server.process.pid, {SERVER_CORE})
        server.driver = "clubnight"
        yield server
        assert "Traceback" not in server.output, server.output


@contextmanager
def rival(name):
    port = free_port()
    environment = os.environ | {"NODE_ENV": "production"}
    command = ["node", "serve.js", name, str(port)]
    with subprocess.Popen(command, cwd=LOAD, env=environment, stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            pin(process.pid, {SERVER_CORE})
            yield SimpleNamespace(process=process, url=f"http://127.0.0.1:{port}", driver=name)
        finally:
            process.kill()


def generate(server, tables, *, meanwhile=lambda: None, **plan):
    """Plays at `tables`, a list of (id, cookies). load/generate.js reads the plan."""
    plan = {"warm_up": 3, "seconds": 10, "server": server.driver, "url": server.url} | plan
    plan["tables"] = [{"id": id_, "cookies": cookies} for id_, cookies in tables]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        ["timeout", "600", "node", "generate.js"], cwd=LOAD, **pipes
    ) as generator:
        print(json.dumps(plan), file=generator.stdin, flush=True)
        if not generator.stdout.readline():
            raise RuntimeError(f"The load generator failed.\n{getattr(server, 'output', '')}")
        pid = server.process.pid
        began, used, memory = time.monotonic(), cpu_seconds(pid), kilobytes(pid)
        extra = meanwhile()
        generator.stdin.close()
        figures = json.loads(generator.stdout.readline())
    busy = (cpu_seconds(pid) - used) / (time.monotonic() - began)
    return SimpleNamespace(**figures, server_busy=busy, kilobytes=memory, meanwhile=extra)
