from datetime import timedelta

import pytest
from django.utils import timezone

from clubs.clubmates import presence
from clubs.clubmates.clubroom import clubroom
from clubs.members import players
from clubs.models import Alert, Match, OpenTable
from clubs.refusal import Refused
from clubs.tables import open_tables, opening
from games import tables
from games.engine.catalogue import GAMES
from games.models import Table
from tests import cast, leagues

LOO = GAMES["loo"]


def later(monkeypatch, **step):
    then = timezone.now() + timedelta(**step)
    monkeypatch.setattr(timezone, "now", lambda: then)


def free_seats(reader):
    return [one.free_seats for one in clubroom(reader).openings]


def test_those_lately_seen_are_here_unless_they_hide_it(owner, member, outsider, monkeypatch):
    shy = cast.player(owner.club, "Shy")
    presence.choose(shy, is_shown=False, is_told=False)
    for player in (owner, member, shy, outsider):
        cast.signed_in(player).post("/here/")
    assert clubroom(owner).named == [member]
    later(monkeypatch, minutes=6)
    assert clubroom(owner).named == []


def test_a_follower_is_not_told_who_is_here(club, member, client):
    club.has_public_standings = True
    club.save()
    presence.note_sighting(member.user, None)
    assert member.name not in client.get(club.get_absolute_url()).text


def test_a_call_tells_only_those_who_asked_and_leads_them_to_the_table(owner, member):
    cast.player(owner.club, "Not asking")
    presence.choose(member, is_shown=True, is_told=True)
    sent = cast.signed_in(owner).post(f"/clubs/{owner.club.slug}/anyone-for/loo/", {"size": 6})
    told, table = Alert.objects.get(), Table.objects.get()
    assert told.player == member
    assert table.pk not in told.path
    assert cast.signed_in(member).get(told.path).url == sent.url == table.get_absolute_url()


def test_a_table_is_on_show_while_it_has_a_free_seat_and_has_not_started(
    owner, member, monkeypatch
):
    table = open_tables.call_for_players(LOO, 5, None, by=owner).table
    assert free_seats(member) == [4]
    for seat in range(1, 5):
        tables.sit(table, cast.user("Friend").pk, seat)
    assert free_seats(member) == []
    open_tables.call_for_players(LOO, 6, None, by=owner)
    Table.objects.update(started_at=timezone.now())
    assert free_seats(member) == []
    open_tables.call_for_players(LOO, 7, None, by=owner)
    open_tables.call_for_players(LOO, 8, None, by=owner)
    assert free_seats(member) == [7]
    later(monkeypatch, minutes=61)
    assert free_seats(member) == []


@pytest.mark.parametrize(("tick", "shown"), [({"is_shown": "on"}, [4]), ({}, [])])
def test_a_table_from_play_is_shown_only_with_its_openers_leave(owner, member, tick, shown):
    client = cast.signed_in(owner)
    house = leagues.as_shown(client.get("/play/loo/table/").context["house"])
    assert client.post("/play/loo/table/", {"size": 5, **house, **tick}).status_code == 302
    assert free_seats(member) == shown


def test_a_ladders_table_becomes_its_match_when_the_last_seat_is_taken(club, owner):
    ladder = leagues.season_of(club, "loser", "ladder")
    ada, leaver, bram, cleo, late = (cast.player(club, name) for name in "ALBCZ")
    opened = open_tables.call_for_players(GAMES["loser"], 4, ladder, by=owner)
    for player in (ada, ada, leaver):
        open_tables.sit_down(opened, by=player)
    players.leave(leaver)
    open_tables.sit_down(opened, by=bram)
    with pytest.raises(Refused, match="you are 3"):
        open_tables.begin(opened, by=ada)
    open_tables.sit_down(opened, by=cleo)
    with pytest.raises(Refused, match="no longer open"):
        open_tables.sit_down(opened, by=late)

    match, page = ladder.matches.get(), opened.get_absolute_url()
    assert set(match.entrants) == {owner, ada, bram, cleo}
    assert cast.signed_in(ada).get(page).url == match.table.get_absolute_url()
    assert cast.signed_in(late).get(page).url == club.get_absolute_url()


def test_nobody_waits_at_two_tables_and_an_empty_one_closes(club, owner, member):
    ladder = leagues.season_of(club, "loo", "ladder")
    first, second = (open_tables.call_for_players(LOO, 5, ladder, by=p) for p in (owner, member))
    with pytest.raises(Refused, match="Only whoever opened"):
        open_tables.take_down(first, by=member)
    open_tables.sit_down(first, by=member)
    assert list(OpenTable.objects.still_open()) == [first]
    assert not second.players.exists()


def test_a_live_match_can_be_watched_from_the_clubs_page_and_from_play(club, owner, member):
    leagues.loser_season(club, 2)
    table, client = opening.table_for(Match.objects.get(), by=owner), cast.signed_in(member)
    for started_at in (None, timezone.now()):
        Table.objects.update(started_at=started_at)
        for page in (club.get_absolute_url(), "/play/"):
            assert (table.get_absolute_url() in client.get(page).text) == bool(started_at)
    Table.objects.update(deal_key="a duplicate round")
    assert clubroom(member).live == []
