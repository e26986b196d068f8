from datetime import timedelta

import time_machine
from django.utils import timezone

from clubs.accounts.logins import new_login
from clubs.models import Result, User
from clubs.site.tidying import tidy
from clubs.tables.opening import table_for
from games.engine.catalogue import GAMES
from games.models import SignalBook, Table
from games.tables import open_casual_table
from tests import cast
from tests.sheets import owls_v_foxes


def days(number):
    return timezone.now() + timedelta(days=number)


def tidy_after(number):
    with time_machine.travel(days(number)):
        tidy()


def casual(user, **times):
    table = open_casual_table(GAMES["loser"], 4, {}, {}, user.pk)
    Table.objects.filter(pk=table.pk).update(**times)
    return table


def test_a_league_match_that_people_still_come_back_to_is_not_abandoned(club, owner):
    table_for(owls_v_foxes(club), by=owner)
    Table.objects.update(started_at=days(0), visited_at=days(2))
    tidy_after(3)
    assert not Result.objects.exists()
    tidy_after(5)
    assert Result.objects.get().abandoned


def test_a_league_table_that_never_started_is_left_alone(club, owner):
    table_for(owls_v_foxes(club), by=owner)
    tidy_after(60)
    assert (Table.objects.count(), Result.objects.count()) == (1, 0)


def test_an_unfinished_casual_table_goes_with_its_books_and_a_finished_one_stays(db):
    user = cast.user("Opal Opener")
    casual(user)
    kept = {casual(user, ended_at=days(0)), casual(user, visited_at=days(2))}
    tidy_after(15)
    assert set(Table.objects.all()) == kept
    assert SignalBook.objects.count() == 4


def test_a_guest_goes_with_their_tables_unless_they_still_play(db):
    gone, regular = (new_login(name, is_guest=True) for name in ("Gus", "Rita"))
    casual(gone, ended_at=days(0))
    kept = casual(regular, ended_at=days(0), visited_at=days(2))
    tidy_after(31)
    assert (User.objects.get(), Table.objects.get()) == (regular, kept)
