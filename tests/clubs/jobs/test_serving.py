"""Jobs under a real `serve`, with its worker processes."""

import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest

from tests.mail_server import SENDER, MailServer
from tests.server import MANAGE, Server

ADD_NELL = "User.objects.create(username='nell', name='Nell', email='nell@example.org')"


def forget_password(server):
    token = "a" * 32
    headers = {
        "Cookie": f"csrftoken={token}",
        "X-CSRFToken": token,
        "Content-Type": "application/x-www-form-urlencoded",
    }
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=10)) as line:
        line.request("POST", "/forgotten-password/", urlencode({"who": "nell"}), headers)
        return line.getresponse().status


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT], ids=["kill", "Ctrl+C"])
def test_a_letter_outlives_a_hanging_mail_server_and_a_stop(data_folder, ending):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(60)
        mail = {
            "CLUBNIGHT_MAIL_URL": f"smtp://127.0.0.1:{silent.getsockname()[1]}",
            "CLUBNIGHT_MAIL_FROM": SENDER,
        }
        with Server(data_folder, DATABASE_URL="", **mail) as server:
            shell = [sys.executable, MANAGE, "shell", "--command", ADD_NELL]
            subprocess.run(shell, env=server.environment, check=True, capture_output=True)
            assert forget_password(server) == 302
            caller, _ = silent.accept()
            assert [forget_password(server) for _ in range(22)] == [302] * 22
            server.process.send_signal(ending)
            # Sooner than the worker would give up on the mail server.
            server.process.wait(timeout=12)
        assert "Traceback" not in server.output
    caller.close()

    with closing(sqlite3.connect(data_folder / "clubnight.sqlite3")) as database, database:
        # As if the dead worker's lease had lapsed.
        database.execute("UPDATE clubs_job SET due_at = '2000-01-01 00:00:00'")
    with (
        MailServer(data_folder) as mended,
        Server(data_folder, DATABASE_URL="", **mended.environment),
    ):
        assert "Your Clubnight username is nell" in mended.letters.get(timeout=60).get_content()
