import pytest

from clubs.files.doubts import YES
from clubs.members import links
from clubs.members.erasing import erase
from clubs.members.merging import merge
from clubs.members.teams import form_team
from clubs.models import Import, Ladder, Lobby, Player, Result
from clubs.nights.fixtures import postpone
from clubs.refusal import Refused
from clubs.seasons.closing import close_season
from clubs.sheets.imports import undoing
from clubs.sheets.imports.planning import CLOSING
from clubs.sheets.imports.results import import_results, season_named
from clubs.sheets.imports.undoing import undo_import
from games.models import SignalBook
from tests import cast, leagues
from tests.clubs.files.sheets import LOO, LOSER, MEMBERS, results
from tests.clubs.sheets.imports.bringing import (
    bring_members,
    bring_results,
    everything,
    start_from,
    undo_latest,
)


def test_fixtures_go_back_to_their_days_and_ratings_are_redone(club):
    season = leagues.loser_season(club)
    for match in season.matches.all():
        postpone(match, leagues.FIRST + 30 * leagues.WEEK)
    before = everything()
    bring_results(
        season,
        LOSER.replace("Café ", "")
        + "2026-04-02,Owls,Foxes,5,0\n2026-04-02,Foxes,Hares,5,0\n2026-04-09,Larks,Owls,5,1",
    )
    Ladder.objects.update(stale_from=None)
    undo_latest(club)
    assert everything() == before
    assert Ladder.objects.get().stale_from


def test_imports_are_undone_latest_first(club, member):
    cast.player(club, "Zoë Smew", email="zoe@example.org")
    before = everything()
    bring_members(club, MEMBERS + "Milo Member,milo@example.org,Upton")
    sheet = results("loo", LOO.replace("2026", "2019"))
    import_results(season_named(club, "loo", "", "", sheet), sheet, {CLOSING: YES}, by=None)
    with pytest.raises(Refused, match="A player that it added has been put to use"):
        undo_import(club, club.imports.last())
    undo_latest(club)
    undo_latest(club)
    assert everything() == before


def test_what_is_nobodys_work_or_a_later_releases_field_does_not_stop_it(club, member, monkeypatch):
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(undoing, "PASSING", {*undoing.PASSING, "grace_minutes"})
        season = start_from(club, "loo", LOO)
    match, now = season.matches.first(), leagues.FIRST
    lobby = Lobby.objects.create(night=match.round.night)
    lobby.check_ins.create(player=match.entrants[0])
    match.sightings.create(player=match.entrants[0], since=now, until=now)
    club.players.update(shows_presence=False)
    undo_latest(club)
    assert list(club.players.exclude(role=Player.Role.OWNER)) == [member]


BUILDING = {
    "has been changed": lambda season: leagues.score(season.matches.first(), [5, 1]),
    "has been played": lambda season: leagues.score(season.matches.last(), [5, 1]),
    "has been closed": lambda season: close_season(season, {}),
    "Later matches": lambda season: bring_results(
        season, LOSER.replace("2026", "2025").replace("Owls", "Larks")
    ),
    "signal book": lambda season: SignalBook.objects.update(sealed="written"),
    "put to use": lambda season: season.entries.first().deductions.create(points=1, reason="Late"),
}


@pytest.mark.parametrize("reason", BUILDING)
def test_results_that_have_been_built_on_stay(club, reason):
    season = cast.season(club, "loser")
    cast.team(club, "Hares"), cast.team(club, "Café Foxes")
    bring_results(season, LOSER + "2026-04-02,Hares,Café Foxes")
    BUILDING[reason](season)
    before = everything()
    with pytest.raises(Refused, match=reason):
        undo_import(club, club.imports.last())
    assert everything() == before


@pytest.mark.parametrize(
    "build",
    [lambda pair: links.personal_link(pair[0]), lambda pair: form_team(pair[0].club, "Owls", pair)],
)
def test_members_who_have_been_built_on_stay(club, build):
    bring_members(club, MEMBERS)
    build(list(club.players.all()[:2]))
    with pytest.raises(Refused, match="put to use"):
        undo_latest(club)


@pytest.mark.parametrize("is_merged", [False, True])
def test_no_former_name_outlives_erasing(club, is_merged):
    ida = cast.player(club, "Ida Crake", email="ida@example.org")
    bring_members(club, "Kit Smew")
    bring_members(club, "Ida Smew,ida@example.org")
    assert "Crake" in str(everything())
    if is_merged:
        merge(kept := cast.player(club, "Ida Again", login=False), ida)
        ida = kept
    erase(Player.objects.get(pk=ida.pk))
    assert "Crake" not in str(everything())
    assert Import.objects.count() == 1


def test_it_is_undone_from_the_files_page_by_its_own_organisers(club, owner, member, outsider):
    start_from(club, "loser", LOSER)
    path = f"files/imports/{club.imports.get().pk}/undo/"
    page, client = f"/clubs/{club.slug}/{path}", cast.signed_in(owner)
    assert page not in cast.signed_in(member).get(f"/clubs/{club.slug}/files/").text
    assert cast.signed_in(outsider).post(f"/clubs/{outsider.club.slug}/{path}").status_code == 404
    assert page in client.get(f"/clubs/{club.slug}/files/").text
    assert "the 5 results that it added" in client.get(page).text
    leagues.submit(client, page)
    assert not Result.objects.exists()
