"""The pages' own process, under a real `serve`."""

import os
import signal
import socket
import sqlite3
import sys
from contextlib import closing
from urllib.error import HTTPError
from urllib.parse import urlencode

import pytest

from tests import migrated
from tests.html_forms import open_form
from tests.server import Server
from tests.web_client import WebClient


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = migrated.data_folder(tmp_path_factory.mktemp("data"))
    with Server(folder, DATABASE_URL="") as running:
        running.database = folder / "clubnight.sqlite3"
        yield running


def test_a_form_is_seen_through_when_its_sender_hangs_up(server):
    client = WebClient(server.url)
    form = open_form(client, "/sign-up/").complete()
    body = urlencode(form.data(), doseq=True)
    head = (
        f"POST /sign-up/ HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {client.cookies}\r\n"
        f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    with closing(sqlite3.connect(server.database)) as database:
        with database, socket.create_connection(("127.0.0.1", server.port)) as line:
            # So that it cannot be saved before they have gone.
            database.execute("BEGIN IMMEDIATE")
            line.sendall((head + body).encode())
            client.get("/rules/loo/")
        # The second tap finds where the first led, and is not told that the name is taken.
        assert form.send(client).address == "/"
        assert database.execute("SELECT count(*) FROM clubs_user").fetchone() == (1,)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lists a process's children.")
def test_if_it_dies_another_takes_its_place(server):
    client = WebClient(server.url)
    client.get("/sign-in/")
    os.kill(server.pages_process(), signal.SIGKILL)
    try:
        client.get("/sign-in/")
    except HTTPError as error:
        statuses = [error.status]
    else:
        statuses = []
    assert statuses in ([], [503])
    assert "Sign in" in client.get("/sign-in/").text
    assert "will start another" in server.output
