"""Both ASGI servers, as `serve` sets them up, round a stand-in for a table."""

import asyncio
import subprocess
import sys
from functools import partial

import django_stubs_ext
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from clubs.site.servers import LONGEST_MESSAGE, SERVERS, Listening
from tests.server import free_port


def numbered(number, length):
    return f"{number:.<{length}}"


async def talker(scope, receive, send):
    """Told some lengths, it sends a numbered message of each."""
    await receive()
    await send({"type": "websocket.accept"})
    while text := (await receive()).get("text"):
        for number, length in enumerate(text.split()):
            await send({"type": "websocket.send", "text": numbered(number, int(length))})


@pytest.fixture(scope="module", params=SERVERS)
def server(request):
    if request.param == "uvicorn":
        pytest.importorskip("uvicorn", reason="No uvicorn. Run scripts/test, which installs it.")
    port = free_port()
    command = [sys.executable, "-m", __name__, request.param, str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        process.stdout.readline()
        yield f"ws://127.0.0.1:{port}/"
        process.kill()


async def heard(server, lengths):
    async with asyncio.timeout(20), connect(server, max_size=None, proxy=None) as socket:
        await socket.send(" ".join(map(str, lengths)))
        return [await socket.recv() for _ in lengths]


@pytest.mark.parametrize(
    "lengths",
    [
        pytest.param([1, 125, 126, LONGEST_MESSAGE + 1, 2**16 - 1, 2**16], id="of any length"),
        pytest.param([10_000_000, 5, 3_000_000, 5, 5], id="faster than the line takes them"),
    ],
)
async def test_messages_arrive_whole_and_in_order(server, lengths):
    assert await heard(server, lengths) == [numbered(*each) for each in enumerate(lengths)]


async def test_a_client_that_says_too_much_at_once_is_cut_off(server):
    with pytest.raises(ConnectionClosed):
        await heard(server, [1] * LONGEST_MESSAGE)


if __name__ == "__main__":
    # As the settings would, which this process does without.
    django_stubs_ext.monkeypatch()
    name, port = sys.argv[1:]
    ready = partial(print, "Listening", flush=True)
    SERVERS[name](Listening(talker, "127.0.0.1", int(port), behind_proxy=False, when_ready=ready))
