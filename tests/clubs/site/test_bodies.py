"""Requests that are too large, sent to a real `serve`."""

from contextlib import closing
from http.client import HTTPConnection

import pytest
from django.conf import settings

from clubs.site.servers import SERVERS
from tests import migrated
from tests.server import Server

LIMIT = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
MULTIPART = {"Content-Type": "multipart/form-data; boundary=edge"}


@pytest.fixture(scope="module", params=SERVERS)
def server(request, tmp_path_factory):
    folder = migrated.data_folder(tmp_path_factory.mktemp("data"))
    with Server(folder, "--server", request.param, DATABASE_URL="") as one:
        yield one
    assert "Traceback" not in one.output


@pytest.fixture
def line(server):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=20)) as connection:
        yield connection


def assert_refused(line):
    answer = line.getresponse()
    assert answer.status == 413
    assert "A file can be up to 5 MB" in answer.read().decode()


@pytest.mark.parametrize("asks_first", [{}, {"Expect": "100-continue"}])
def test_the_refusal_comes_before_any_of_the_body_is_sent(line, asks_first):
    line.request("POST", "/sign-in/", headers={"Content-Length": LIMIT + 1, **asks_first})
    assert_refused(line)


def test_a_browser_that_sends_it_all_first_still_gets_the_page(line):
    line.request("POST", "/sign-in/", bytes(3 * LIMIT), MULTIPART)
    assert_refused(line)


def test_a_body_of_unstated_length_is_refused_as_it_passes_the_limit(line):
    line.request("POST", "/sign-in/", headers={"Transfer-Encoding": "chunked"})
    line.send(b"%x\r\n%b\r\n" % (LIMIT + 1, bytes(LIMIT + 1)))
    assert_refused(line)


def test_a_body_at_the_limit_reaches_the_site_and_the_server_parses_none_of_it(line):
    line.request("POST", "/sign-in/", b"\n" * LIMIT, MULTIPART)
    assert "That request could not be read" in line.getresponse().read().decode()
