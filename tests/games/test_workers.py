import socket

from games import workers
from games.workers import Crew


def wait_until_hung_up_on(port):
    with socket.create_connection(("127.0.0.1", port), timeout=60) as line:
        line.recv(1)


def test_a_bot_is_answered_while_every_other_worker_is_busy():
    others = [crew for crew in Crew if crew is not Crew.BOTS for _ in range(workers.SIZES[crew])]
    with socket.create_server(("127.0.0.1", 0)) as gate:
        port = gate.getsockname()[1]
        busy = [workers.submit(wait_until_hung_up_on, port, crew=crew) for crew in others]
        try:
            assert workers.submit(abs, -1).result(timeout=50) == 1
            assert not any(errand.done() for errand in busy)
        finally:
            workers.dismiss_all()
