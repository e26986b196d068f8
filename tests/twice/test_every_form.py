"""Sends the form of every route that takes one, and then sends it again."""

from concurrent.futures import Future
from contextlib import contextmanager
from copy import deepcopy

import pytest
from django.contrib import messages
from django.core import mail
from django.db import connection, transaction

from clubs.models import Player, Submission
from clubs.web.as_shown import NAME, AsShown
from games import workers
from tests import leagues
from tests.html_forms import Page
from tests.permissions.routes import routes
from tests.twice.post_routes import post_routes
from tests.twice.scenes import AFTER_PREVIEW, SCENES, SHOWN_ON

ROUTES = {route.name: route for route in routes()}
# It only leads to the link whose code was typed.
CHANGES_NOTHING = {"clubs:code"}
ADVICE = """No scene could send these forms with success. In tests/twice/scenes.py, add a @scene in
which each can be sent, give it `answers` or `queries` in one, or name its page in SHOWN_ON."""


class NotSent(Exception):
    """The form cannot be sent with success in this scene."""


class Walk:
    def __init__(self):
        self.jobs, self.guards = [], []

    def everything(self):
        """All that a form can change."""
        found = {"mail": len(mail.outbox), "jobs": len(self.jobs)}
        with connection.cursor() as cursor:
            for table in set(connection.introspection.table_names()) - {Submission._meta.db_table}:
                cursor.execute(f'SELECT * FROM "{table}"')
                found[table] = sorted(map(repr, cursor.fetchall()))
        return found

    def form_of(self, route, scene):
        page = ROUTES[SHOWN_ON.get(route.name, route.name)]
        query = f"?{scene.queries[route.name]}" if route.name in scene.queries else ""
        self.guards.clear()
        response = scene.client.get(page.path(scene.values) + query)
        forms = Page(response).forms
        form = next((f for f in forms if f.action == route.path(scene.values) + query), None)
        if form is None:
            raise NotSent(f"its page ({response.status_code}) has no such form")
        if page == route:
            carried = [name for name in form.controls if name.endswith(NAME)]
            assert len(carried) == len(self.guards), f"{route}: its form lacks {{{{ as_shown }}}}."
        form.fill(**scene.answers.get(route.name, {})).complete()
        if route.name in AFTER_PREVIEW:
            return Page(form.send(scene.client)).forms[0]
        return form

    def send_twice(self, route, scene):
        client, press = scene.client, AFTER_PREVIEW.get(route.name)
        form = self.form_of(route, scene)
        cookies, before = deepcopy(client.cookies), self.everything()
        first = form.send(client, press)
        assert first.status_code < 500, route
        after = self.everything()
        if objections := objections_in(first):
            raise NotSent(objections)
        if after == before and route.name not in CHANGES_NOTHING:
            raise NotSent("it changed nothing")
        # After Back, the browser has the first answer's cookies. After a double tap it has not.
        for how, jar in (("Back", client.cookies), ("a double tap", cookies)):
            client.cookies = jar
            second = form.send(client, press)
            changed = [name for name, rows in self.everything().items() if rows != after[name]]
            assert changed == [], f"{route}, sent again by {how}"
            assert place_of(second) == place_of(first), f"{route}, sent again by {how}"


def objections_in(response):
    if response.status_code >= 400 or response.get("Location", "").startswith("/sign-in/?next"):
        return ["it was turned away"]
    told = messages.get_messages(response.wsgi_request)
    return Page(response).errors + [str(one) for one in told if one.level >= messages.ERROR]


def place_of(response):
    return response.status_code, response.get("Location")


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    leagues.forget_what_was_derived()


@pytest.fixture
def walk(settings, monkeypatch):
    settings.HAS_MAIL = True
    walk, guard = Walk(), AsShown.__init__

    def note_guard(shown, *arguments):
        walk.guards.append(shown)
        guard(shown, *arguments)

    def note_job(*job, **options):
        walk.jobs.append(job)
        (done := Future()).set_result(None)
        return done

    monkeypatch.setattr(AsShown, "__init__", note_guard)
    monkeypatch.setattr(workers, "submit", note_job)
    return walk


def test_the_routes_that_take_a_form_are_found_however_they_read_it():
    found = {route.name for route in post_routes()}
    assert {"clubs:night_skip", "clubs:sign_out", "clubs:link", "games:table"} <= found
    assert not {"clubs:season", "clubs:members", "games:lobby"} & found


def test_every_form_counts_once(walk, owner):
    unsent = {route.name: {} for route in post_routes()}
    for set_up in SCENES:
        with undone():
            scene = set_up(Player.objects.get(pk=owner.pk))
            cookies, named = scene.client.cookies, {*scene.answers, *scene.queries}
            for route in [ROUTES[name] for name in sorted({*unsent, *named})]:
                if not set(route.parameters) <= set(scene.values):
                    continue
                scene.client.cookies = deepcopy(cookies)
                try:
                    with undone():
                        walk.send_twice(route, scene)
                    unsent.pop(route.name, None)
                except NotSent as why:
                    if route.name in named:
                        pytest.fail(f"{route} could not be sent in {set_up.__name__}: {why}")
                    unsent[route.name][set_up.__name__] = str(why)
    assert not unsent, f"{ADVICE}\n{unsent}"
