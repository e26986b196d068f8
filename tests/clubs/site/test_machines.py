"""What differs from one host's machine to another's."""

import resource
import ssl
from contextlib import closing
from http.client import HTTPConnection, HTTPSConnection

import psycopg
import pytest

from clubs.site.machine import OPEN_FILES, allow_many_open_files
from tests.server import Server
from tests.services import Nginx, Postgres


def test_a_macs_limit_on_open_files_is_raised():
    usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, most))
    try:
        allow_many_open_files()
        assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] == min(OPEN_FILES, most)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (usual, most))


def test_a_database_that_cannot_sort_names_is_refused_before_it_is_migrated(tmp_path):
    with Postgres(durable=False) as postgres:
        with psycopg.connect(postgres.url, autocommit=True) as database:
            database.execute('DROP COLLATION "und-x-icu"')
        with pytest.raises(RuntimeError, match=r"cannot sort names.*built with ICU"):
            Server(tmp_path, DATABASE_URL=postgres.url).start()
        with psycopg.connect(postgres.url) as database:
            assert database.execute("SELECT to_regclass('clubs_club')").fetchone() == (None,)


def test_nginx_logs_no_sign_in_link_even_with_every_process_down():
    with Nginx(hash_tables=True) as nginx:
        trusting = ssl.create_default_context(cafile=nginx.certificate)
        for line, status in (
            (HTTPConnection("127.0.0.1", nginx.plain_port), 301),
            (HTTPSConnection("127.0.0.1", nginx.port, context=trusting), 502),
        ):
            with closing(line):
                line.request("GET", "/in/a-secret-token/")
                assert line.getresponse().status == status
        logs = [file.read_text() for file in nginx.folder.glob("*log")]
    assert len(logs) == 2
    assert "a-secret-token" not in "".join(logs)
