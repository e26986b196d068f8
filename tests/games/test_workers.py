import multiprocessing
import os
import socket

import pytest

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
    assert all(errand.done() for errand in busy)


@pytest.mark.skipif(not hasattr(os, "nice"), reason="Windows has no niceness.")
@pytest.mark.parametrize(("crew", "behind"), [(Crew.BOTS, 5), (Crew.JOBS, 10)])
def test_a_worker_gives_way_to_the_tables_before_it_has_even_loaded(crew, behind):
    workers.dismiss_all()
    earlier, tables = set(multiprocessing.active_children()), os.nice(0)
    try:
        at_work = workers.submit(os.nice, 0, crew=crew)
        (worker,) = set(multiprocessing.active_children()) - earlier
        assert os.getpriority(os.PRIO_PROCESS, worker.pid) > tables
        assert at_work.result(timeout=50) == tables + behind
    finally:
        workers.dismiss_all()
