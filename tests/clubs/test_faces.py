"""A face belongs to a person, and follows them."""

import re

import pytest
from django.urls import reverse

from clubs.accounts import logins
from clubs.members import erasing, links, merging
from clubs.models import Player
from games.engine.catalogue import GAMES
from games.faces import PARTS, steady_face
from games.tables import CasualHost, open_casual_table, sit
from tests import cast, leagues

pytestmark = pytest.mark.django_db
TURBAN = "fuffaaabb"
PAGE = "/account/face/"


def face_now(player):
    return Player.objects.get(pk=player.pk).face


def faces_on(client, url):
    return re.findall(r'<player-face code="(\w+)"', client.get(url).text)


@pytest.fixture
def ada(club):
    return cast.player(club, "Ada")


def test_a_club_of_sixty_all_look_different_and_a_steady_face_never_changes():
    assert len({steady_face(f"player {n}") for n in range(60)}) == 60
    assert steady_face("user 1") == "dbfaaacjc"


def test_a_choice_reaches_standings_and_seating(club, owner):
    seated = [owner, *leagues.people(club, 4)]
    season = cast.season(club, "loo")
    match = cast.loo_table(season, seated)
    client = cast.signed_in(owner)
    night = match.round.night
    screen = reverse("clubs:night_screen", args=[club.slug, night.pk])
    pages = [season.get_absolute_url(), night.get_absolute_url(), screen]
    assert all(owner.face in faces_on(client, page) for page in pages)
    client.post(PAGE, dict(zip(PARTS, TURBAN, strict=True)))
    assert all(TURBAN in faces_on(client, page) for page in pages)


def test_a_team_shows_its_players(club, owner):
    season = leagues.loser_season(club, 2)
    expected = {player.face for player in club.players.exclude(teams=None)}
    assert set(faces_on(cast.signed_in(owner), season.get_absolute_url())) == expected != set()


def test_a_part_that_is_not_drawn_is_refused(ada):
    answers = dict(zip(PARTS, TURBAN, strict=True)) | {"hair": "z"}
    assert "Select a valid choice" in cast.signed_in(ada).post(PAGE, answers).text
    assert face_now(ada) == ada.face != TURBAN


def test_it_is_the_same_in_the_club_and_in_any_seat(ada):
    table = open_casual_table(GAMES["loo"], 5, {}, {}, ada.user_id)
    assert CasualHost().line_up(table)[0].face == ada.face
    assert [sitter.face for sitter in sit(table, ada.user_id, 3)] == ["", "", "", ada.face, ""]


def test_it_outlasts_a_first_sign_in_and_the_login_itself(club, client):
    nell = cast.player(club, "Nell", login=False)
    before = nell.face
    client.post(reverse("clubs:link", args=[links.personal_link(nell).token]))
    nell.refresh_from_db()
    assert nell.face == nell.user.face == before
    erasing.delete_login(nell.user)
    assert face_now(nell) == before


def test_a_merged_player_has_the_face_of_the_login_that_is_kept(club, ada):
    kept = cast.player(club, "Ada Quill", login=False)
    logins.choose_face(ada.user, TURBAN)
    merging.merge(kept, Player.objects.get(pk=ada.pk))
    assert face_now(kept) == TURBAN
    merging.merge(kept, cast.player(club, "Ada Again"))
    assert face_now(kept) == TURBAN


def test_erasing_forgets_it(ada):
    logins.choose_face(ada.user, TURBAN)
    erasing.erase(Player.objects.get(pk=ada.pk))
    assert face_now(ada) == steady_face(f"player {ada.pk}")
