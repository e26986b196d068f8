from random import Random

import pytest
from django.db import transaction

from clubs.league.scores import forfeit
from clubs.members import merging
from clubs.models import Job, Ladder, PlayerRating
from clubs.nights.line_ups import fix_line_up
from clubs.ratings import rerating, staleness
from clubs.results import disputes
from clubs.results.recording import record_live_result, strike_out_result
from games.host import Ending
from tests import cast
from tests.sheets import CHIPS, again, correct, enter, named, owls_v_foxes, table_of_five, week


def rated():
    staleness.resume_stale_ratings()
    assert not Ladder.objects.exclude(stale_from=None).exists()
    return {rating.player.name: rating for rating in PlayerRating.objects.all()}


def histories():
    return {name: rating.history for name, rating in rated().items()}


def from_scratch(club):
    PlayerRating.objects.all().delete()
    staleness.rerate_club(club)
    return histories()


def test_winners_rise_and_losers_fall(club):
    enter(owls_v_foxes(club), [2, 5])
    now = rated()
    assert now["Owls 1"].shown == now["Owls 2"].shown > 1500 > now["Foxes 1"].shown


def test_a_loo_table_is_rated_in_order_of_chips(club):
    enter(table_of_five(club), CHIPS)
    now = rated()
    assert sorted(now, key=lambda name: -now[name].shown) == ["Ada", "Ben", "Cy", "Di", "Ed"]


def test_forfeits_and_disputed_results_are_not_rated(club):
    match = owls_v_foxes(club)
    fix_line_up(match)
    enter(match, forfeit(1))
    disputed = again(match, 1)
    enter(disputed, [2, 5], named(match, "Owls 1"))
    assert len(rated()) == 4
    enter(disputed, [5, 2], named(match, "Foxes 1"))
    assert rated() == {}


def test_a_seat_that_a_bot_played_is_never_rated(club, owner):
    match = table_of_five(club)
    result = record_live_result(match, Ending(tuple(CHIPS), [], bot_seats=(0,), no_shows=(4,)))
    assert not rated()
    disputes.settle(match, by=owner, chosen=result.score.fingerprint)
    assert set(rated()) == {"Ben", "Cy", "Di"}


def test_a_guests_three_results_are_rated_as_the_members_once_merged(club, member):
    table = table_of_five(club)
    for weeks in range(3):
        enter(again(table, weeks), CHIPS)
    as_guest = histories()["Ada"]
    merging.merge(member, named(table, "Ada"))
    assert (len(as_guest), histories()["Milo Member"]) == (3, as_guest)


def test_any_run_of_changes_leaves_what_rating_afresh_gives(club):
    rng, season = Random(4), cast.season(club, "loo")
    players = [cast.player(club, f"Player {n}", login=False) for n in range(12)]
    tables = [cast.loo_table(season, rng.sample(players, 5), week(n // 2)) for n in range(10)]
    played = set()
    for _ in range(30):
        table, chips = rng.choice(tables), rng.sample(CHIPS, 5)
        if table not in played:
            enter(table, chips)
            played.add(table)
        elif rng.random() < 0.3:
            strike_out_result(table, by=None)
            played.remove(table)
        else:
            correct(table, chips)
        step_by_step = histories()
    assert sum(map(len, step_by_step.values())) == 5 * len(played)
    assert step_by_step == from_scratch(club)


@pytest.fixture
def one_row_a_batch(monkeypatch):
    monkeypatch.setattr(rerating, "STEPS_PER_BATCH", 1)

    def between_batches(deed):
        deeds = [deed]
        monkeypatch.setattr(rerating.time, "sleep", lambda _: deeds and deeds.pop()())

    return between_batches


def test_a_worker_that_is_overtaken_starts_again(club, one_row_a_batch):
    table = table_of_five(club)
    enter(table, CHIPS)
    one_row_a_batch(lambda: correct(table, CHIPS[::-1]))
    overtaken = histories()
    assert rated()["Ed"].shown > 1500
    assert overtaken == from_scratch(club)


def test_a_worker_that_dies_half_way_is_resumed(club, one_row_a_batch):
    def die():
        raise SystemExit

    enter(table_of_five(club), CHIPS)
    one_row_a_batch(die)
    with pytest.raises(SystemExit):
        staleness.resume_stale_ratings()
    assert PlayerRating.objects.count() == 1
    assert histories() == from_scratch(club)


@pytest.mark.django_db(transaction=True)
def test_a_run_of_results_is_rated_by_one_job_after_the_commit(club):
    table = table_of_five(club)
    with transaction.atomic():
        enter(table, CHIPS)
        enter(again(table, 1), CHIPS)
        assert (Job.objects.count(), PlayerRating.objects.count()) == (1, 0)
    assert {rating.played for rating in PlayerRating.objects.all()} == {2}
    assert not Job.objects.exists()
