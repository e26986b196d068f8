"""The ASGI application for sockets."""

from typing import Any

from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from channels.sessions import CookieMiddleware
from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.urls import path, re_path

from games.live.consumer import TableConsumer
from games.live.hall import Hall


def sockets(hall: Hall) -> Any:
    deny: Any = WebsocketDenier.as_asgi()
    table: Any = TableConsumer.as_asgi(hall=hall)
    routes: Any = [path("tables/<slug:table_id>/socket/", table), re_path("", deny)]
    routed: Any = CookieMiddleware(URLRouter(routes))

    async def from_our_pages(scope: Any, receive: Any, send: Any) -> None:
        await (routed if _is_our_origin(dict(scope["headers"])) else deny)(scope, receive, send)

    return from_our_pages


def _is_our_origin(headers: dict[bytes, bytes]) -> bool:
    """Channels' own validator ignores the scheme and port, which lets in a neighbouring site."""
    origin, host = (
        headers.get(name, b"").decode("latin1").lower() for name in (b"origin", b"host")
    )
    if settings.PUBLIC_URL:
        return origin == settings.PUBLIC_URL
    domain, _ = split_domain_port(host)
    return origin == f"http://{host}" and validate_host(domain, settings.ALLOWED_HOSTS)
