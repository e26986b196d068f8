"""daphne's request, which would otherwise store and parse any body before the site saw it."""

from typing import Any

from daphne.http_protocol import WebRequest
from twisted.web.http_headers import Headers

from clubs.site import bodies


class BoundedRequest(WebRequest):  # type: ignore[misc]
    _is_refused = False

    def __init__(self, *arguments: Any) -> None:
        # Twisted would parse a form on the event loop, and nothing reads what it finds.
        super().__init__(*arguments, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        if bodies.is_too_large(length or 0):
            self.requestHeaders.removeHeader(b"expect")
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:
        if self._is_refused:
            return
        super().handleContentChunk(data)
        if bodies.is_too_large(self.content.tell()):
            self._refuse()

    def requestReceived(self, *request_line: bytes) -> None:
        if self._is_refused:
            self.channel.loseConnection()
        else:
            super().requestReceived(*request_line)

    def process(self) -> None:
        channel = self.channel
        super().process()
        if self.transport is None:
            # It has become a socket, and is never finished, so its channel would keep it.
            channel.requests.remove(self)

    def _refuse(self) -> None:
        self._is_refused = True
        headers, body = bodies.refusal()
        closing = Headers({name: [value] for name, value in [*headers, (b"connection", b"close")]})
        self.channel.writeHeaders(b"HTTP/1.1", b"413", b"Content Too Large", closing)
        self.channel.write(body)


def bound_requests(factory: Any) -> None:
    build = factory.buildProtocol

    def build_bounded(address: Any) -> Any:
        protocol = build(address)
        protocol.requestFactory = BoundedRequest
        return protocol

    factory.buildProtocol = build_bounded
