"""The two ASGI servers that `serve` can run, set up alike."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.core.management import CommandError

from clubs.site import garbage

LONGEST_MESSAGE = 16 * 1024
# After a restart, every phone connects at once.
BACKLOG = 2048


@dataclass(frozen=True)
class Listening:
    application: Any
    host: str
    port: int
    # Whether to believe X-Forwarded-For and X-Forwarded-Proto.
    behind_proxy: bool
    when_ready: Callable[[], None]


def favour_live_tables() -> None:
    # The event loop gives up the GIL at every system call, and by default then waits 5 ms to get
    # it back from a thread that is storing a result.
    sys.setswitchinterval(0.0002)
    garbage.make_collections_rare()


def run_daphne(listening: Listening) -> None:
    if sys.platform != "win32":
        import uvloop
        from twisted.internet import asyncioreactor

        asyncioreactor.install(uvloop.new_event_loop())  # type: ignore[no-untyped-call]
    # Importing daphne would otherwise install a reactor, which no other command should pay for.
    from daphne.endpoints import build_endpoint_description_strings
    from daphne.server import Server

    from clubs.site.daphne_request import bound_requests
    from clubs.site.daphne_socket import PromptSocket

    def when_ready() -> None:
        server.ws_factory.protocol = PromptSocket
        bound_requests(server.http_factory)
        listening.when_ready()

    [address] = build_endpoint_description_strings(host=listening.host, port=listening.port)
    server = Server(
        application=listening.application,
        endpoints=[f"{address}:backlog={BACKLOG}"],
        request_buffer_size=256 * 1024,
        websocket_max_message_size=LONGEST_MESSAGE,
        websocket_max_frame_size=LONGEST_MESSAGE,
        proxy_forwarded_address_header="X-Forwarded-For" if listening.behind_proxy else None,
        proxy_forwarded_proto_header="X-Forwarded-Proto" if listening.behind_proxy else None,
        ready_callable=when_ready,
    )
    server.run()


def run_uvicorn(listening: Listening) -> None:
    try:
        import uvicorn
    except ImportError as error:
        raise CommandError(
            "uvicorn is not installed. Install Clubnight with its [uvicorn] extra."
        ) from error

    config = uvicorn.Config(
        listening.application,
        host=listening.host,
        port=listening.port,
        backlog=BACKLOG,
        lifespan="off",
        ws_max_size=LONGEST_MESSAGE,
        # Compression doubles a socket's memory, and the table sends its own pings.
        ws_per_message_deflate=False,
        ws_ping_interval=None,
        proxy_headers=listening.behind_proxy,
        forwarded_allow_ips="*",
        log_config=None,
        access_log=False,
    )
    listener = config.bind_socket()
    listener.listen(BACKLOG)
    listening.when_ready()
    uvicorn.Server(config).run([listener])


SERVERS = {"daphne": run_daphne, "uvicorn": run_uvicorn}
# On Windows daphne's event loop rests on `select`, which fails past 512 sockets.
DEFAULT_SERVER = "uvicorn" if sys.platform == "win32" else "daphne"
