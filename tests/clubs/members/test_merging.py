from datetime import timedelta

import pytest

from clubs.league.scores import Score
from clubs.members.merging import RELATIONS, merge
from clubs.models import Attendance, Entry, Player, Result
from clubs.refusal import Refused
from clubs.results.recording import record_result
from games.models import BookReader, SignalBook
from tests import cast
from tests.people import follow, issue_link, url, user_of, written_book


@pytest.fixture
def season(club):
    return cast.season(club, "loo")


@pytest.fixture
def others(club):
    return [cast.player(club, f"Regular {n}", login=False) for n in range(4)]


def win(season, winner, others, week):
    match = cast.loo_table(season, [winner, *others], cast.FIRST_NIGHT + timedelta(weeks=week))
    score = Score([20, -5, -5, -5, -5])
    return record_result(match, score, source=Result.Source.FORM, by=winner)


def pointing_at(model):
    fields = model._meta.get_fields(include_hidden=True)
    relations = [f for f in fields if f.auto_created and not f.concrete and not f.many_to_many]
    return {f"{r.related_model.__name__}.{r.field.name}" for r in relations}


def test_every_relation_to_a_player_has_a_treatment():
    assert pointing_at(Player) == set(RELATIONS)


def test_every_relation_to_an_entry_is_known_to_merging():
    # Merging joins only players' entries, and a match's sides are always teams.
    assert pointing_at(Entry) == {
        # Only a team makes one.
        "TimeOffer.team",
        "Deduction.entry",
        "LogLine.entry",
        "Match.home",
        "Round_resting.entry",
        "Match.away",
    }


def test_a_guest_with_three_results_joins_as_a_member(owner, member, season, others):
    guest = cast.player(owner.club, "Milo", login=False, role="guest", email="milo@example.org")
    for week in range(3):
        win(season, guest, others, week)
    page = f"{url('member_merge', owner, member.pk)}?duplicate={guest.pk}"
    assert "and 3 results" in cast.signed_in(owner).get(page).text

    cast.signed_in(owner).post(page)

    milo = Player.objects.get(name__startswith="Milo")
    assert (milo, milo.role, milo.email) == (member, "member", "milo@example.org")
    assert Result.objects.filter(match__appearances__player=milo, entered_by=milo).count() == 3
    assert season.entries.filter(player=milo).count() == 1


def test_two_entries_in_a_season_become_one(member, season, others):
    twin = cast.player(member.club, "Milo again", login=False)
    night = win(season, member, others, 0).match.round.night
    win(season, twin, others, 1)
    twin.entries.get().deductions.create(points=2, reason="Late")
    twin.entries.update(final_rank=1, honour="champion")
    member.entries.update(final_rank=2, honour="runner_up")
    Attendance.objects.create(night=night, player=member, can_come=True)
    Attendance.objects.create(night=night, player=twin, is_present=True)

    merge(member, twin)

    entry, attendance = member.entries.get(), member.attendances.get()
    assert (entry.final_rank, entry.honour, entry.deductions.get().points) == (1, "champion", 2)
    assert (attendance.can_come, attendance.is_present) == (True, True)
    assert member.appearances.count() == 2


def test_two_who_sat_at_one_table_are_not_one_person(member, season, others):
    win(season, member, others, 0)
    with pytest.raises(Refused, match="both in Table 1"):
        merge(member, others[0])


def test_nor_are_two_in_rival_teams(club):
    owls, foxes = cast.team(club, "Owls"), cast.team(club, "Foxes")
    cast.fixture(cast.season(club, "loser"), owls, foxes)
    with pytest.raises(Refused, match="different teams"):
        merge(owls.players.first(), foxes.players.first())


def test_a_record_with_no_login_takes_the_duplicates_and_its_link(owner, others):
    kept, twin, *_ = others
    link = issue_link(owner, twin)
    phone = follow(link)
    merge(kept, Player.objects.get(pk=twin.pk))
    assert user_of(phone) == user_of(follow(link)) == Player.objects.get(pk=kept.pk).user


def test_a_login_that_is_merged_away_loses_the_signal_book(owner, member):
    team = cast.team(owner.club, "Owls")
    written_book(team)
    twin = team.players.first()
    user = twin.user
    merge(member, twin)
    assert member in team.players.all()
    assert not BookReader.objects.filter(user=user)
    assert SignalBook.objects.get().is_exposed
