"""Every page in the URL map, on a small phone: it fits, passes axe, and works by keyboard."""

import secrets

import pytest
from django.conf import settings

from clubs.models import Club, Player
from tests import cast, leagues
from tests.browser.keyboard import keyboard_faults
from tests.browser.tables.players import HAS_SETTLED, SMALL_PHONE
from tests.browser.visits import axe_faults
from tests.clubs.deals.dealing import Seat, laid_out
from tests.permissions.routes import routes
from tests.permissions.worlds import World
from tests.twice.scenes import SCENES, Scene, parts

# Files that no scene has.
NOT_PAGES = {"clubs:backup", "clubs:feed"}
# A table is drawn once its socket has answered, and some parts are fetched after the page.
TO_COME = "#room .waiting, #book > noscript, .htmx-request, [hx-trigger=load][hx-swap=outerHTML]"
ADVICE = "No scene shows these pages. Add one here or, for a form, to tests/twice/scenes.py."


def one_of_everything(owner):
    return Scene(cast.signed_in(owner), World(owner, "loser").values)


def a_player_in_a_public_club(owner):
    club = owner.club
    Club.objects.filter(pk=club.pk).update(has_public_standings=True)
    season, deal = leagues.loser_season(club, 2), laid_out(club)
    team = club.teams.first()
    return Scene(
        Seat(team.players.first()).client, parts(club, seasons=season, teams=team, deals=deal)
    )


def new_owner():
    club = Club.objects.create(name="Lantern Street Card Club", slug=secrets.token_hex(4))
    return cast.player(club, "Olive Owner", role=Player.Role.OWNER)


def pages(unseen):
    """Each route's address in the first scene that shows it, with that scene's session."""
    for set_up in (one_of_everything, a_player_in_a_public_club, *SCENES):
        scene = set_up(new_owner())
        for route in [one for one in unseen if set(one.parameters) <= set(scene.values)]:
            address = f"{route.path(scene.values)}?{scene.queries.get(route.name, '')}"
            answer = scene.client.get(address)
            if answer.status_code in (200, 405):
                unseen.remove(route)
            if answer.status_code == 200 and answer.getvalue().lower().startswith(b"<!doctype"):
                yield route, address, scene.client.cookies.get(settings.SESSION_COOKIE_NAME)


def faults_of(page):
    page.wait_for_function(
        f"(parts) => !document.querySelector(parts) && ({HAS_SETTLED})()", arg=TO_COME
    )
    faults = [*keyboard_faults(page), *axe_faults(page)]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        faults.append("overflows")
    return faults


def test_every_page_fits_passes_axe_and_works_by_keyboard(browsers):
    page = browsers.open(viewport=SMALL_PHONE, reduced_motion="reduce")
    unseen, faults = [route for route in routes() if route.name not in NOT_PAGES], []
    for route, address, session in pages(unseen):
        page.context.clear_cookies()
        if session:
            cookie = {"name": session.key, "value": session.value, "url": browsers.url}
            page.context.add_cookies([cookie])
        assert page.goto(address).ok, route
        faults += [f"{route}: {fault}" for fault in faults_of(page)]
    if faults:
        pytest.fail("\n".join(faults))
    assert [route.name for route in unseen] == [], ADVICE


def test_the_walk_notices_what_a_keyboard_cannot_work(browsers):
    page = browsers.open(is_new=True)
    page.set_content("""<a href="#" style="outline: none">Unseen</a>
        <p style="cursor: pointer">Unfocusable</p>
        <button onkeydown="event.preventDefault()">Trap</button> <button>Beyond</button>""")
    found = {fault.partition(":")[0] for fault in keyboard_faults(page)}
    assert found == {"no focus ring", "only for a pointer", "not reached"}
