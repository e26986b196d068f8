from django.core import serializers

from clubs.members import erasing, merging
from clubs.models import Appearance, LogLine
from clubs.results import log
from clubs.results.recording import strike_out_result
from tests.sheets import CHIPS, correct, enter, named, owls_v_foxes, table_of_five


def readings():
    lines = list(log.with_names(LogLine.objects.all()))
    return [(str(reading.line), reading.was, reading.became) for reading in log.read(lines)]


def test_it_says_who_changed_which_result_from_what(club, owner):
    match = owls_v_foxes(club)
    enter(match, [2, 5], named(match, "Owls 1"))
    correct(match, [5, 2], owner)
    first, second = "Owls beat Foxes, LO to LOSER", "Foxes beat Owls, LO to LOSER"
    assert readings() == [
        ("Olive Owner corrected the result of Owls v Foxes", first, second),
        ("Owls 1 entered the result of Owls v Foxes", "", first),
    ]


def test_it_notes_a_deduction(club, owner):
    match = owls_v_foxes(club)
    log.note(match.season, LogLine.Action.DEDUCTED, by=owner, entry=match.home, points=2)
    assert readings() == [("Olive Owner deducted 2 points from Owls", "", "")]


def test_it_stores_no_name(club):
    table = table_of_five(club)
    enter(table, CHIPS, named(table, "Ada"))
    erasing.erase(named(table, "Ada"))
    assert "Ada" not in serializers.serialize("json", LogLine.objects.all()) + str(readings())
    assert readings()[0][2] == "Former player 1 +12, Ben +3, Cy 0, Di −5, Ed −10"


def test_it_follows_a_merge(club, member):
    table = table_of_five(club)
    enter(table, CHIPS, named(table, "Ada"))
    merging.merge(member, named(table, "Ada"))
    line, _, score = readings()[0]
    assert line == "Milo Member entered the result of Table 1"
    assert score.startswith("Milo Member +12")


def test_an_old_score_stays_with_its_players_when_the_table_changes(club, member):
    table = table_of_five(club)
    enter(table, CHIPS)
    strike_out_result(table, by=None)
    Appearance.objects.filter(seat=0).update(player=member)
    assert readings()[0][1].startswith("Ada +12")


def test_a_line_outlives_its_match(club):
    match = owls_v_foxes(club)
    enter(match, [2, 5])
    match.delete()
    line = "Clubnight entered the result of a match since removed"
    assert readings() == [(line, "", "Owls beat Foxes, LO to LOSER")]
