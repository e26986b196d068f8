"""A real `manage.py serve` in a process of its own, on loopback."""

import os
import socket
import subprocess
import sys
import threading
from pathlib import Path

MANAGE = Path(__file__).parents[1] / "manage.py"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    def __init__(self, folder, *arguments, port=None, **environment):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.arguments = ["--port", str(self.port), *arguments]
        self.environment = os.environ | {
            "CLUBNIGHT_DATA": str(folder),
            "DJANGO_SETTINGS_MODULE": "clubs.site.settings",
            **environment,
        }
        self.output = ""
        self.process, self._extra = None, {}

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()

    def start(self):
        self.process = subprocess.Popen(
            [sys.executable, MANAGE, "serve", *self.arguments],
            env=self.environment | self._extra,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.output = ""
        if not self._read(until="Press Ctrl+C"):
            raise RuntimeError(f"The server did not start:\n{self.output}")
        threading.Thread(target=self._read, daemon=True).start()

    def family(self):
        """The ids of its process and of that one's children, on Linux."""
        lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return [self.process.pid, *(int(pid) for one in lists for pid in one.read_text().split())]

    def pages_process(self):
        """The first child that is not multiprocessing's resource tracker."""
        commands = {pid: Path(f"/proc/{pid}/cmdline").read_text() for pid in self.family()}
        return min(pid for pid, command in commands.items() if "spawn_main" in command)

    def run_with(self, **extra):
        """Starts it with these variables too, unless that is how it is running."""
        if not self.process or extra != self._extra:
            self._extra = extra
            self.restart()

    def restart(self):
        self.kill()
        self.start()

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def _read(self, until=None):
        for line in self.process.stdout:
            self.output += line
            if until and until in line:
                return True
        return False
