import pytest

from clubs.models import Player
from clubs.refusal import Refused
from clubs.sheets.imports.members import import_members, plan_members
from tests import cast
from tests.clubs.files.sheets import MEMBERS
from tests.clubs.sheets.imports.bringing import bring_members, member_list


def roll(club):
    return list(club.players.values_list("name", "email"))


@pytest.mark.parametrize(
    "file",
    [MEMBERS, "Sam Pipit\nSam Pipit\nAbe\nBea", "Sam,a@example.org\nSam,b@example.org\nSam\nAbe"],
)
def test_importing_twice_adds_nothing(club, file):
    assert bring_members(club, file).summary == "4 added, 0 matched, 0 skipped"
    assert bring_members(club, file.upper()).summary == "0 added, 4 matched, 0 skipped"
    assert club.players.count() == 4


def test_a_member_with_no_address_gains_one_but_an_organiser_does_not(club, owner, member):
    bring_members(club, "Milo Member,milo@example.org\nOlive Owner,mine@example.org")
    assert roll(club) == [("Milo Member", "milo@example.org"), ("Olive Owner", "")]


def test_an_address_is_not_given_to_one_of_two_namesakes_at_a_guess(club):
    bring_members(club, "Sam Pipit\nSam Pipit")
    bring_members(club, "Sam Pipit,sam@example.org")
    assert roll(club) == [("Sam Pipit", "")] * 2


def test_a_known_name_with_another_address_is_asked_about(club):
    sam = cast.player(club, "Sam Pipit", email="old@example.org")
    file = "Sam Pipit,new@example.org"
    [question] = plan_members(club, member_list(file), {}).preview.questions
    assert bring_members(club, file, {question.key: str(sam.pk)}).counts == {"matched": 1}
    assert bring_members(club, file).counts == {"added": 1}


def test_a_sheet_makes_guests_but_never_organisers(club):
    bring_members(club, "name,role\nAbe,Owner\nBea,organiser\nCal,Guest")
    assert [player.role for player in club.players.all()] == ["member", "member", "guest"]


def test_nothing_is_saved_if_the_club_changed_since_the_preview(club):
    seen = plan_members(club, member_list(MEMBERS), {}).preview.fingerprint
    cast.player(club, "Zoë Wren")
    with pytest.raises(Refused, match="preview has changed"):
        import_members(club, member_list(MEMBERS), {}, seen)
    assert Player.objects.count() == 1


def test_a_sheet_forms_teams_of_two_or_three_and_changes_none(club):
    foxes = cast.team(club, "Foxes")
    file = "name,team\nAbe,Owls\nBea,OWLS; Foxes\nCal,Hares\nDee,none\nEve,none"
    preview = bring_members(club, file)
    assert preview.besides == ["New teams: Owls."]
    assert preview.cautions == [
        "Foxes keep the players that they have. To bring in Bea, change the team on its page.",
        "Hares is not formed: a team has two or three players, and it has 1.",
    ]
    assert [player.name for player in club.teams.get(name="Owls").players.all()] == ["Abe", "Bea"]
    assert (foxes.players.count(), club.teams.count()) == (2, 2)
    assert not bring_members(club, file).changes_anything


def test_a_phone_number_is_filled_in_and_never_replaced(club, member):
    cast.player(club, "Ada Quill", phone="01632 960001")
    bring_members(
        club,
        "Name,Mobile\nMilo Member,+44 1632 960002\nAda Quill,01632 960003\n"
        "Bea Vole,01632 960004\nCy Newt,none",
    )
    assert list(club.players.values_list("phone", flat=True)) == [
        "01632 960001",
        "01632 960004",
        "",
        "+44 1632 960002",
    ]
