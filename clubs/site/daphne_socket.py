"""daphne's WebSocket, with a shorter way out for a table's many small messages."""

from struct import pack
from typing import Any

from daphne.ws_protocol import WebSocketProtocol

WHOLE_TEXT = 0x81


class PromptSocket(WebSocketProtocol):  # type: ignore[misc]
    _has_lagged = False

    def serverSend(self, content: Any, binary: bool = False) -> None:
        """autobahn would hold our messages, too, to the length that is allowed to a client's."""
        if binary or self.state != self.STATE_OPEN:
            super().serverSend(content, binary)
        else:
            self.sendData(_text_frame(content.encode()))

    def sendData(self, data: bytes, *options: Any) -> None:
        """Twisted would buffer the data, and ask the event loop when it may write."""
        sent = 0 if self._has_lagged else self.transport.writeSomeData(data)
        if sent != len(data):
            # From now on everything goes through the buffer, so that nothing can overtake it.
            self._has_lagged = True
            self.transport.write(data[sent:] if isinstance(sent, int) else data)

    def dataReceived(self, data: bytes) -> None:
        """Skips a debugging line, which autobahn colours in even when nobody will see it."""
        self._dataReceived(data)

    def connectionLost(self, reason: Any) -> None:
        super().connectionLost(reason)
        # Its result is this socket, and only a full collection would free the two.
        self.is_closed.result = None


def _text_frame(payload: bytes) -> bytes:
    """RFC 6455, section 5.2."""
    length = len(payload)
    if length < 126:
        return pack("!BB", WHOLE_TEXT, length) + payload
    if length < 2**16:
        return pack("!BBH", WHOLE_TEXT, 126, length) + payload
    return pack("!BBQ", WHOLE_TEXT, 127, length) + payload
