"""Real PostgreSQL, Redis and nginx, each on a loopback port and in a folder of its own."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from tests.server import free_port

NGINX_CONF = Path(__file__).parents[1] / "docs" / "deploy" / "nginx.conf"


class NotInstalled(Exception):
    """The message says how to get it."""


def program(name, package):
    debian = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), "/usr/sbin"]
    found = shutil.which(name) or shutil.which(name, path=os.pathsep.join(map(str, debian)))
    if not found:
        raise NotInstalled(f"No {name}. Install it, for instance with: apt install {package}")
    return found


class Service:
    stop_signal = signal.SIGTERM
    user = None

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix=f"clubnight-{type(self).__name__.lower()}-"))

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self):
        log = self.folder / "log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                self.command, stdout=output, stderr=output, cwd=self.folder, user=self.user
            )
        # None of these says when it is ready, so they have to be asked.
        deadline = time.monotonic() + 60
        while not self.answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{self.command[0]} did not start:\n{log.read_text()}")
            time.sleep(0.05)

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Postgres(Service):
    # An immediate shutdown, as in a crash.
    stop_signal = signal.SIGQUIT

    def __init__(self, *, durable=True):
        server = Path(program("postgres", "postgresql")).resolve()
        super().__init__()
        if os.geteuid() == 0:
            self.user = "postgres"
            shutil.chown(self.folder, self.user)
        self._pg_isready = server.with_name("pg_isready")
        initdb = [
            server.with_name("initdb"),
            "data",
            "-U",
            "clubnight",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "-N",
        ]
        subprocess.run(initdb, cwd=self.folder, user=self.user, check=True, capture_output=True)
        self.command = [server, "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.command += [] if durable else ["-F"]
        self.url = f"postgres://clubnight@127.0.0.1:{self.port}/postgres"

    def answers(self):
        return subprocess.call([self._pg_isready, "--quiet", "--dbname", self.url]) == 0


class Redis(Service):
    stop_signal = signal.SIGKILL

    def __init__(self):
        server = program("redis-server", "redis-server")
        super().__init__()
        self.command = [server, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.url = f"redis://127.0.0.1:{self.port}/0"


class Nginx(Service):
    """Runs the manual's own configuration, with this run's ports and a certificate made for it."""

    def __init__(self, *, hash_tables):
        server = program("nginx", "nginx-light")
        super().__init__()
        self.url = f"https://127.0.0.1:{self.port}"
        self.plain_port = free_port()
        self.upstream_ports = [free_port(), free_port()]
        self.certificate = self._certify()
        site = NGINX_CONF.read_text()
        for theirs, ours in {
            "127.0.0.1:8001": f"127.0.0.1:{self.upstream_ports[0]}",
            "127.0.0.1:8002": f"127.0.0.1:{self.upstream_ports[1]}",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/cards.example.org": str(self.folder),
        }.items():
            site = site.replace(theirs, ours)
        if not hash_tables:
            site = site.replace("hash $clubnight_table consistent;", "")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}\n"
            f"http {{ access_log access.log; {folders}\n{site}\n}}"
        )
        self.command = [server, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    def _certify(self):
        request = "req -x509 -newkey rsa:2048 -nodes -days 2 -keyout privkey.pem -out fullchain.pem"
        names = "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
        command = [program("openssl", "openssl"), *request.split(), *names.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        return self.folder / "fullchain.pem"
