"""`serve` and `sign_in_link` as a host runs them, in processes of their own."""

import re
import subprocess
import sys
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from tests.people import PASSWORD
from tests.server import MANAGE, Server


class Visitor:
    def __init__(self):
        self.opener = build_opener(HTTPCookieProcessor(), ProxyHandler({}))

    def get(self, url, body=None):
        with self.opener.open(url, body, timeout=30) as response:
            return response.read().decode()

    def submit(self, url, **answers):
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.get(url))[1]
        return self.get(url, urlencode({"csrfmiddlewaretoken": token, **answers}).encode())


def links_in(output):
    return re.findall(r"http://\S+/in/\S+", output)


def manage(server, *arguments):
    command = [sys.executable, MANAGE, *arguments]
    return subprocess.run(command, env=server.environment, capture_output=True, text=True)


def test_the_hosts_link_is_printed_only_until_it_is_used(tmp_path):
    with Server(tmp_path, DATABASE_URL="") as server:
        [link] = links_in(server.output)
        host = Visitor()
        assert "Make the host" in host.get(link)
        host.submit(link, name="Hattie Host", username="hattie", password=PASSWORD)

        server.restart()
        assert links_in(server.output) == []
        assert "Backups" in host.get(f"{server.url}/backups/")

        [way_back] = links_in(manage(server, "sign_in_link").stdout)
        assert 'value="hattie"' in Visitor().submit(way_back)

        refusal = manage(server, "serve", "--port", str(server.port))
        assert refusal.returncode == 1
        assert "Choose another --port" in refusal.stderr


def test_the_demo_is_added_once_and_stays_deleted(data_folder):
    with Server(data_folder, "--demo", DATABASE_URL="") as server:
        printed = links_in(server.output)
        server.restart()
        assert links_in(server.output) == printed
        organiser, player = Visitor(), Visitor()
        for visitor, link in zip((organiser, player), printed, strict=False):
            assert visitor.submit(link).count("A table is waiting for you") == 1

        delete = f"{server.url}/clubs/the-demo-card-club/settings/delete/"
        assert "is deleted" in organiser.submit(delete, name="The Demo Card Club")

        server.restart()
        assert "The demo club was deleted" in server.output
        assert links_in(server.output) == printed[2:]
