"""Each release's data, brought to this checkout in every way that a host might bring it."""

import asyncio
import json
import os
from collections import Counter
from contextlib import ExitStack
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg
import pytest

from tests.releases.answers import answers, ask, differences, parsed
from tests.releases.installation import Installation
from tests.releases.kept import RELEASES
from tests.releases.sockets import conversation, play

CORRECTIONS = {
    # A calendar stated these as fact.
    "Winter. Hares beat Foxes, LO to LOSER.": (
        "Winter. Hares beat Foxes, LO to LOSER (disputed, and not counted)."
    ),
    "Winter. Wrens beat Foxes, no letters to LOSER.": (
        "Winter. Wrens beat Foxes, no letters to LOSER (provisional)."
    ),
    # The club has two.
    "Sam Spare won": "Sam Spare (1) won",
}
MOST_SHOWN = 60


@pytest.fixture(params=RELEASES, ids=str)
def release(request):
    return request.param


@pytest.fixture
def database_url():
    """An empty database on the PostgreSQL under test, or "" for SQLite."""
    if not (server := os.environ.get("TEST_DATABASE_URL")):
        yield ""
        return
    name = f"release_{uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield urlsplit(server)._replace(path=name).geturl()
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def installation(release, tmp_path, database_url):
    return Installation(tmp_path / "new", release.load("cast.json")["now"], database_url)


@pytest.mark.database
def test_its_database_is_upgraded_in_place(release, installation, database_url):
    installation.take_keys(release.load("cast.json")["keys"])
    if database_url:
        installation.call("tests.releases.rows.load_unmigrated", str(release.folder / "backup.zip"))
    else:
        installation.take_database(release)
    carries_on(release, installation)


@pytest.mark.database
def test_its_backup_is_restored_and_then_moved_whole(release, installation, tmp_path):
    """The move is judged by today's fields, so it covers whatever the migrations have added."""
    first = Installation(tmp_path / "first", release.load("cast.json")["now"])
    first.manage("restore", release.folder / "backup.zip")
    first.manage("backup", tmp_path / "moving.zip")
    installation.manage("restore", tmp_path / "moving.zip")
    before, after = (one.call("tests.releases.rows.read") for one in (first, installation))
    assert before["clubs.Match"]
    assert_unchanged(before, after)
    carries_on(release, installation)


def test_answers_may_gain_keys_and_nothing_else():
    then = {"rows": [{"won": 1, "shared": False}], "sides": [1, 2], "game": "loo"}
    assert not list(differences(then, then | {"rows": [{"won": 1, "shared": False, "drawn": 0}]}))
    assert list(differences(then, {"rows": [{"won": 2, "shared": 0}], "sides": [1, 2, 3]})) == [
        " › rows › 0 › won was 1, and is now 2",
        " › rows › 0 › shared was False, and is now 0",
        " › sides was [1, 2], and is now [1, 2, 3]",
        " › game is gone",
    ]


def test_a_sheet_may_gain_columns_only_at_its_end():
    def changes(content):
        return list(differences(parsed("a.csv", b"Team,Won\nOwls,2"), parsed("a.csv", content)))

    assert not changes(b"Team,Won,Drawn\nOwls,2,0")
    assert changes(b"Team,Drawn,Won\nOwls,0,2")
    assert changes(b"Team\nOwls")


def carries_on(release, installation):
    """One server does for all of this, since starting it takes longer than most of the rest."""
    cast, then = release.load("cast.json"), release.load("answers.json.xz")
    loose_ends = then.pop("loose_ends", None)
    with installation.server() as server, ExitStack() as at_the_end:
        # Pytest shows this if anything fails, and the cause is usually there.
        at_the_end.callback(lambda: print(server.output))
        now = {
            "attributes": then["attributes"],
            "rows": installation.call("tests.releases.rows.read", then["attributes"]),
            "http": answers(server, cast, list(then["http"])),
            "sockets": asyncio.run(conversation(server, cast, then["sockets"]["understood"])),
        }
        assert_unchanged(corrected(then), now)
        for who in cast["cookies"]:
            book = now["http"][f"{who} {cast['book']}"]
            assert (cast["notes"] in str(book)) == (who == "reader"), who
        for live in cast["half_played"].values():
            plays_on(server, live)
        if loose_ends:
            assert_unchanged(loose_ends, installation.call("tests.releases.loose_ends.take_up"))
        assert "Traceback" not in server.output


def corrected(answers):
    """With today's words in place of those that were misleading."""
    written = json.dumps(answers)
    for then, now in CORRECTIONS.items():
        written = written.replace(then, now)
    return json.loads(written)


def plays_on(server, live):
    def result(match=live["match"]):
        listed = ask(server, f"{live['season']}results.json")["body"]["results"]
        return next((one for one in listed if one["id"] == match), None)

    def played():
        divisions = ask(server, f"{live['season']}standings.json")["body"]["divisions"]
        return Counter({row["id"]: row["played"] for one in divisions for row in one["rows"]})

    # A duplicate table that finished first has its result only with this one's.
    matches = [one["match"] for one in (live, live.get("held")) if one]
    assert not any(map(result, matches))
    before = played()
    ending = asyncio.run(play(server, live))
    assert_unchanged({"abandoned": False, "stopped_early": False, "conceded_by": None}, ending)
    recorded = {"scores": ending["scores"], "status": "confirmed", "counts": True}
    assert_unchanged(recorded, result())
    sides = [side["id"] for match in matches for side in result(match)["sides"]]
    assert played() == before + Counter(sides)
    assert ask(server, f"/tables/{live['table']}/record.json", live["cookies"][0])["status"] == 200


def assert_unchanged(then, now):
    if found := list(differences(then, now)):
        lines = [f"{len(found)} changed:", *found[:MOST_SHOWN]]
        pytest.fail("\n".join(lines), pytrace=False)
