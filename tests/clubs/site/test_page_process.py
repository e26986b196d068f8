"""One real `serve`, and what can befall it and its pages' own process."""

import gzip
import os
import resource
import signal
import socket
import sqlite3
import sys
from contextlib import closing
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest
from django.conf import settings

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


def test_a_second_process_on_sqlite_is_refused_and_the_first_serves_on(server):
    with pytest.raises(RuntimeError, match=r"already serving.*PostgreSQL and Redis"):
        Server(server.database.parent, DATABASE_URL="").start()
    url = f"{server.url}{settings.STATIC_URL}clubs/css/parts.css"
    with urlopen(Request(url, headers={"Accept-Encoding": "gzip"})) as styles:
        assert b".panel" in gzip.decompress(styles.read())
        assert "immutable" in styles.headers["Cache-Control"]


def fetch(address, data=None):
    try:
        with urlopen(Request(address, data)) as answer:
            return answer.status, answer.read().decode()
    except HTTPError as error:
        return error.code, error.read().decode()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux limits another process.")
def test_while_nothing_can_be_written_the_site_says_so_and_logs_it_once(server):
    assert fetch(f"{server.url}/health/")[0] == 200
    pid, secret = server.pages_process(), "/in/a-secret-token/"
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, usual[1]))
    for _ in range(10):
        assert fetch(f"{server.url}/health/") == (503, '{"database": false}')
        status, page = fetch(server.url + secret, b"csrfmiddlewaretoken=any")
        assert (status, "cannot save anything just now" in page) == (503, True)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
    assert fetch(f"{server.url}/health/")[0] == 200
    assert 1 <= server.output.count("ERROR django.request") <= 3
    assert secret not in server.output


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
