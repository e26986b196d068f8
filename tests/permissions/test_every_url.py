"""Walks every URL, by GET and by POST, as each kind of person."""

from dataclasses import dataclass

import pytest
from django.db import connection, transaction
from django.test import Client

from clubs.formats.catalogue import FORMATS
from clubs.models import Club, Player
from clubs.web.access import Audience
from tests import cast
from tests.permissions.routes import STATED, routes
from tests.permissions.worlds import World

ROUTES = list(routes())
CLUB = ("member", "organiser", "owner")
EVERYONE = ("visitor", "outsider", *CLUB)
ADMITTED = {
    "anyone": EVERYONE,
    "bearer": EVERYONE,
    "signed in": ("outsider", *CLUB),
    "host": (),
    "followers": CLUB,
    "members": CLUB,
    "organisers": ("organiser", "owner"),
    "owner": ("owner",),
}


@dataclass
class Answer:
    status: int
    text: str
    asks_to_sign_in: bool
    wrote: bool


@pytest.fixture
def organiser(club):
    return cast.player(club, "Orla Organiser", role=Player.Role.ORGANISER)


@pytest.fixture(params=["loser", "loo"])
def world(request, organiser):
    return World(organiser, request.param)


@pytest.fixture
def ask(owner, organiser, member, outsider):
    people = {"owner": owner, "organiser": organiser, "member": member, "outsider": outsider}
    cookies = {
        who: cast.signed_in(player).cookies["sessionid"].value for who, player in people.items()
    }
    client = Client(raise_request_exception=False)
    queries = []

    def note(execute, sql, *arguments):
        queries.append(sql)
        return execute(sql, *arguments)

    def answer(who, method, path):
        """Whatever the request changes is undone."""
        client.cookies.clear()
        queries.clear()
        if who in cookies:
            client.cookies["sessionid"] = cookies[who]
        with transaction.atomic(), connection.execute_wrapper(note):
            response = getattr(client, method)(path, {"sent": "1"} if method == "post" else {})
            transaction.set_rollback(True)
        return Answer(
            response.status_code,
            response.getvalue().decode(errors="replace"),
            response.get("Location", "").startswith("/sign-in/"),
            any(sql.startswith(("INSERT", "UPDATE", "DELETE")) for sql in queries),
        )

    return answer


def walk(some_routes, people=EVERYONE):
    return [(r, who, method) for r in some_routes for who in people for method in ("get", "post")]


def is_refused_alike(route, world):
    """`open_to` turns people away before any game is looked at, so Loser's walk does for both."""
    return isinstance(route.permission, Audience) and world.values["game"] != "loser"


def test_every_url_states_who_may_open_it():
    assert [route.name for route in ROUTES if route.permission is None] == []
    listed = {name for names in STATED.values() for name in names.split()}
    assert listed - {route.name for route in ROUTES} == set()
    of_a_club = {route.name for route in ROUTES if route.pattern.startswith("clubs/")}
    assert of_a_club == {r.name for r in ROUTES if isinstance(r.permission, Audience)}


def test_every_url_admits_those_it_states_and_keeps_its_secrets(world, ask):
    faults, changed_by_a_member = [], set()
    for route, who, method in walk(route for route in ROUTES if route.permission):
        is_admitted = who in ADMITTED[route.permission]
        if not is_admitted and is_refused_alike(route, world):
            continue
        answer = ask(who, method, route.path(world.values))
        if is_admitted:
            is_right = answer.status < 500 and not answer.asks_to_sign_in
        elif who == "visitor":
            is_right = answer.asks_to_sign_in and not answer.wrote
        else:
            # Someone outside a club is not even told that its page exists.
            is_hidden = who == "outsider" and route.permission != "host"
            is_right = answer.status == (404 if is_hidden else 403) and not answer.wrote
        if not is_right or any(secret in answer.text for secret in world.secrets_from(who)):
            faults.append(f"{route} {who} {method} {answer.status}")
        if answer.wrote and who == "member" and route.permission in ("members", "followers"):
            changed_by_a_member.add(route.name)
    assert faults == []
    # Only what is their own.
    assert changed_by_a_member - {"clubs:night_answer", "clubs:presence", "clubs:deals_play"} == {
        "clubs:membership_leave",
        "clubs:membership_erase",
    }


def test_public_standings_open_only_the_followers_pages_and_only_to_read(world, ask):
    Club.objects.update(has_public_standings=True)
    faults = []
    of_a_club = [route for route in ROUTES if isinstance(route.permission, Audience)]
    for route, who, method in walk(of_a_club, ("visitor", "outsider")):
        is_admitted = route.permission == "followers"
        if not is_admitted and is_refused_alike(route, world):
            continue
        answer = ask(who, method, route.path(world.values))
        if is_admitted:
            is_right = answer.status < 500 and not answer.asks_to_sign_in
        else:
            is_right = answer.asks_to_sign_in or answer.status == 404
        leaks = any(secret in answer.text for secret in world.secrets_from(who))
        if not is_right or answer.wrote or leaks:
            faults.append(f"{route} {who} {method} {answer.status}")
    assert faults == []


def test_nothing_of_one_club_can_be_reached_through_anothers_address(world, ask, outsider):
    Club.objects.update(has_public_standings=True)
    through_their_own = world.values | {"slug": outsider.club.slug}
    with_objects = [r for r in ROUTES if any(name.endswith("/pk") for name in r.parameters)]
    faults = []
    for route, who, method in walk(with_objects, ["outsider"]):
        answer = ask(who, method, route.path(through_their_own))
        if answer.status not in (404, 405) or answer.wrote:
            faults.append(f"{route} {method} {answer.status}")
    assert faults == []


def test_the_walk_names_things_that_exist(organiser, outsider, ask):
    """Or else the 404s above would prove nothing."""
    Club.objects.update(has_public_standings=True)
    missing = {route for route in ROUTES if route.permission not in (None, "bearer", "host")}
    for kind in (one for one in FORMATS if one.ranking):
        with transaction.atomic():
            values = World(organiser, kind.game_key, kind.draw).values
            for route, who, method in walk(missing, ["organiser"]):
                if route in missing and ask(who, method, route.path(values)).status not in (
                    404,
                    405,
                ):
                    missing.remove(route)
            transaction.set_rollback(True)
    assert sorted(map(str, missing)) == []
