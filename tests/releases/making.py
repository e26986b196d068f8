"""Fills a folder with this checkout's data and answers. `keep` runs it in a release's checkout."""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from tests.html_forms import open_form
from tests.releases.answers import answers, questions
from tests.releases.installation import Installation
from tests.releases.kept import Release
from tests.releases.sockets import PATIENCE, conversation, play, visit
from tests.web_client import WebClient

MADE_AT = "2026-03-05T20:00:00+00:00"
ASKED_AT = "2026-03-05T21:00:00+00:00"
KEYS = {"secret": "an invented key, for tests alone", "signals": "another, for signals"}


def make(folder):
    with tempfile.TemporaryDirectory() as scratch:
        release = Release(Path(folder))
        keep_the_data(release, Path(scratch))
        keep_the_answers(release, Path(scratch))


def keep_the_data(release, scratch):
    first = Installation(scratch / "first", MADE_AT)
    first.take_keys(KEYS)
    first.manage("migrate")
    cast = first.call("tests.releases.story.before_the_evening") | {"now": ASKED_AT, "keys": KEYS}
    with first.server() as server:
        asyncio.run(play_the_evening(server, cast))
        post_a_notice(server, cast)
    cast = first.call("tests.releases.story.after_the_evening", cast)
    unfilled = first.call("tests.releases.gaps.unfilled")
    assert not unfilled, f"Add these to the story, or excuse them in gaps.py: {unfilled}"
    first.manage("backup", release.folder / "backup.zip")
    with closing(sqlite3.connect(first.folder / "clubnight.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(scratch / "whole.sqlite3")])
    release.write("database.sqlite3.xz", (scratch / "whole.sqlite3").read_bytes())
    release.dump("cast.json", cast)
    release.dump("promises.json", first.call("tests.releases.offers.listing"))


def keep_the_answers(release, scratch):
    """Asking leaves its traces, so it is a copy that is asked."""
    cast, promises = release.load("cast.json"), release.load("promises.json")
    second = Installation(scratch / "second", ASKED_AT)
    second.take_keys(KEYS)
    second.take_database(release)
    attributes = second.call("tests.releases.rows.attributes")
    said = {"attributes": attributes, "rows": second.call("tests.releases.rows.read", attributes)}
    with second.server() as server:
        said |= {
            "http": answers(server, cast, questions(server, cast)),
            "sockets": asyncio.run(conversation(server, cast, promises["messages"]["client"])),
        }
    said["loose_ends"] = second.call("tests.releases.loose_ends.take_up")
    unheard = set(promises["messages"]["server"]) ^ set(said["sockets"]["fields"])
    assert not unheard, f"The manual and the conversation differ on {unheard}"
    assert all(said["sockets"]["understood"].values()), said["sockets"]["understood"]
    release.dump("answers.json.xz", said)
    for name in ("database.sqlite3.xz", "answers.json.xz", "cast.json", "promises.json"):
        for path in (scratch, Path.cwd()):
            assert bytes(path) not in release.read(name), f"{name} names {path}"


def post_a_notice(server, cast):
    """By its form, which is then remembered as sent."""
    organiser = WebClient(server.url, session=cast["cookies"]["organiser"])
    open_form(organiser, f"{cast['club']}notices/new/").fill(text="There is cake.").send(organiser)


async def play_the_evening(server, cast):
    for live in cast["finished"].values():
        await play(server, live)
    await play(server, cast["half_played"]["duplicate"]["held"])
    for live in [*cast["half_played"].values(), cast["abandoned"]]:
        await play_into_the_second_hand(server, live)
    async with visit(server, cast["practice"], cast["cookies"]["organiser"]) as one:
        # The bots play up to the organiser's first turn, and there it waits.
        if not one.heard["state"]["you"].get("action"):
            await one.until(lambda message: message.get("you", {}).get("action"))


async def play_into_the_second_hand(server, live):
    far_enough, showdowns = asyncio.Event(), []

    def watch(state):
        if state["table"]["stage"] == "showdown":
            showdowns.append(state["seq"])
        elif showdowns and state["seq"] > showdowns[-1] + 10:
            far_enough.set()

    playing = asyncio.create_task(play(server, live, on_state=watch))
    await asyncio.wait_for(far_enough.wait(), PATIENCE)
    playing.cancel()
    async with visit(server, live["table"], live["cookies"][0]) as one:
        assert (await one.say("pause"))["type"] == "done"
