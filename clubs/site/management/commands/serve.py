import socket
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

from channels.routing import get_default_application
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection
from django.utils.module_loading import import_string
from filelock import BaseFileLock, FileLock, Timeout

from clubs.alerts.devices import push_key
from clubs.backups import shelf
from clubs.backups.new_database import lay_out_if_empty
from clubs.jobs.queue import start_watching_jobs
from clubs.notices.watching import start_watching_alerts
from clubs.ratings.staleness import resume_stale_ratings
from clubs.refusal import Refused
from clubs.site.machine import allow_many_open_files, check_names_can_be_sorted
from clubs.site.network import room_addresses
from clubs.site.servers import DEFAULT_SERVER, SERVERS, Listening, favour_live_tables
from clubs.site.tidying import start_tidying
from clubs.site.welcome import demo_lines, host_lines
from games.address import remember_address
from games.live import overflow
from games.workers import dismiss_all

EVERY_ADDRESS = "0.0.0.0"
# Any number, so long as every process uses the same.
START_UP_LOCK = 63


class Command(BaseCommand):
    help = "Brings the database up to date and serves Clubnight."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host",
            default="127.0.0.1",
            help=f"the address to listen on; {EVERY_ADDRESS} lets in phones on the same Wi-Fi",
        )
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--demo", action="store_true", help="add a club in mid-season")
        parser.add_argument("--server", choices=SERVERS, default=DEFAULT_SERVER)

    def handle(self, *args: Any, host: str, port: int, demo: bool, **options: Any) -> None:
        allow_many_open_files()
        check_port(host, port)
        self.lock = None if settings.REDIS_URL else serve_alone()
        addresses = reachable_addresses(host, port)
        remember_address(addresses[0])
        application = get_default_application()
        # Now, so that it loads while this process is busy with the database.
        import_string("clubs.site.asgi.page_process").start()
        with one_start_at_a_time():
            check_names_can_be_sorted()
            self.migrate()
            push_key()
            overflow.recover()
            welcome = [*(demo_lines() if demo else []), *host_lines()]
        shelf.start_daily_backups()
        start_tidying()
        start_watching_jobs()
        start_watching_alerts()
        resume_stale_ratings()
        connection.close()
        announce = partial(self.announce, addresses, welcome)
        favour_live_tables()
        listening = Listening(application, host, port, is_proxied(host), announce)
        try:
            SERVERS[options["server"]](listening)
        finally:
            dismiss_all()

    def migrate(self) -> None:
        lay_out_if_empty(connection)
        try:
            if backup := shelf.back_up_before_migrating():
                self.stdout.write(f"Before upgrading, your data was backed up to {backup}")
        except (OSError, Refused) as error:
            raise CommandError(f"Not upgrading, since no backup could be made: {error}") from error
        call_command("migrate", verbosity=0, interactive=False)

    def announce(self, addresses: list[str], welcome: list[str]) -> None:
        self.stdout.write(f"Your data is in {settings.DATA_FOLDER}")
        self.stdout.write(self.style.SUCCESS(f"Clubnight is open at {addresses[0]}"))
        if others := addresses[1:]:
            self.stdout.write(f"If a phone cannot reach that, try {' or '.join(others)}")
        for line in welcome:
            self.stdout.write(line)
        self.stdout.write("Press Ctrl+C to stop.")
        self.stdout.flush()


def serve_alone() -> BaseFileLock:
    """Held until the process ends. Without Redis, two processes would each run every table."""
    lock = FileLock(settings.DATA_FOLDER / "serve.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise CommandError(
            f"Clubnight is already serving from {settings.DATA_FOLDER}, and a second process would "
            "run the same tables. For more than one, use PostgreSQL and Redis: "
            "set DATABASE_URL and REDIS_URL."
        ) from None
    return lock


@contextmanager
def one_start_at_a_time() -> Iterator[None]:
    """Processes that start together must not both migrate."""
    try:
        connection.ensure_connection()
    except OperationalError as error:
        raise CommandError(f"Cannot reach the database ({error}). Check DATABASE_URL.") from error
    if connection.vendor != "postgresql":
        yield
        return
    with closing(connection.copy()) as holder, holder.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [START_UP_LOCK])
        yield
        cursor.execute("SELECT pg_advisory_unlock(%s)", [START_UP_LOCK])


def is_proxied(host: str) -> bool:
    """`serve` speaks no HTTPS, and the public cannot reach loopback, so either means a proxy."""
    return bool(settings.PUBLIC_URL) and (
        settings.PUBLIC_URL.startswith("https:") or host in ("127.0.0.1", "::1")
    )


def check_port(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on {host}, port {port}: {error}. Choose another --port or --host."
        ) from error


def reachable_addresses(host: str, port: int) -> list[str]:
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL]
    hosts = (room_addresses() or ["127.0.0.1"]) if host in (EVERY_ADDRESS, "::") else [host]
    return [f"http://[{h}]:{port}" if ":" in h else f"http://{h}:{port}" for h in hosts]
