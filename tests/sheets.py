"""Invented matches, scores and hands for tests of results."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from django.db import connections
from django.urls import reverse

from clubs.league.scores import Score
from clubs.models import Result
from clubs.refusal import Refused
from clubs.results.recording import record_result
from tests import cast

NAMES = ["Ada", "Ben", "Cy", "Di", "Ed"]
CHIPS = [12, 3, 0, -5, -10]


def week(number):
    return cast.FIRST_NIGHT + timedelta(weeks=number)


def owls_v_foxes(club, size=2):
    teams = (cast.team(club, name, size=size) for name in ("Owls", "Foxes"))
    return cast.fixture(cast.season(club, "loser", team_size=size), *teams)


def table_of_five(club, **season):
    players = [cast.player(club, name) for name in NAMES]
    return cast.loo_table(cast.season(club, "loo", **season), players)


def again(match, weeks):
    """The same teams or players, some weeks later."""
    if match.home:
        return cast.fixture(match.season, match.home.team, match.away.team, week(weeks))
    return cast.loo_table(match.season, [a.player for a in match.appearances.all()], week(weeks))


def named(match, name):
    return match.season.league.club.players.get(name=name)


def enter(match, scores, by=None, **options):
    score = scores if isinstance(scores, Score) else Score(scores)
    return record_result(match, score, source=Result.Source.FORM, by=by, **options)


def correct(match, scores, by=None, **options):
    return enter(match, scores, by, replacing=stored(match).score.fingerprint, **options)


def stored(match):
    return Result.objects.get(match=match)


def deal(*tricks):
    """None is a fold."""
    stood = [seat for seat, taken in enumerate(tricks) if taken is not None]
    return {"stood": stood, "tricks": [n or 0 for n in tricks], "flush": None, "exempt": []}


def call(caller, word, worth, holder=None):
    return {"side": caller % 2, "word": word, "worth": worth, "caller": caller, "holder": holder}


def address(name, match):
    return reverse(f"clubs:{name}", args=[match.season.league.club.slug, match.pk])


def at_once(*deeds):
    """Runs each in a thread with a connection of its own. Returns their answers or refusals."""
    start = threading.Barrier(len(deeds))

    def run(deed):
        try:
            start.wait()
            return deed()
        except Refused as refusal:
            return refusal
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(deeds)) as threads:
        return list(threads.map(run, deeds))
