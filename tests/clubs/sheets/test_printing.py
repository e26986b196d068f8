import re
from collections import Counter

import pytest
from django.contrib.staticfiles import finders
from pypdf import PdfReader

from clubs.models import Link, Player
from tests import cast

CARDS = "/clubs/lantern/files/sign-in-cards/"


def test_a_sign_in_card_carries_a_code_that_works_and_is_the_same_when_reprinted(
    client, club, owner
):
    player = cast.player(club, "Łukasz Wren", login=False)
    printed = [cast.signed_in(owner).post(CARDS, {"players": [player.pk]}).text for _ in range(2)]
    [code] = {re.search(r'class="code">(.+?)<', page)[1] for page in printed}
    assert client.post("/code/", {"code": code}).url == player.links.get().get_absolute_url()


def test_an_organiser_cannot_print_a_way_in_as_someone_they_do_not_manage(club, owner, outsider):
    organiser, other = (cast.player(club, n, role=Player.Role.ORGANISER) for n in ("Abe", "Bea"))
    for player in (owner, other, outsider):
        assert (
            cast.signed_in(organiser).post(CARDS, {"players": [player.pk]}).context["form"].errors
        )
    assert not Link.objects.exists()


def test_the_deck_has_five_of_each_number_one_a_bonus_and_three_wild_cards():
    pages = [page.extract_text() for page in PdfReader(finders.find("clubs/loser-deck.pdf")).pages]
    captions = [page.strip().removeprefix("Cards: ") for page in pages if page.startswith("Cards")]
    assert Counter(", ".join(captions).split(", ")) == {
        **{str(number): 4 for number in range(1, 13)},
        **{f"Bonus {number}": 1 for number in range(1, 13)},
        **{f"wild {lowest} to {lowest + 3}": 1 for lowest in (1, 5, 9)},
    }


@pytest.mark.parametrize("page", ["files/sign-in-cards/", "calendars/"])
def test_an_address_that_no_phone_can_reach_comes_with_a_warning(owner, settings, page):
    client = cast.signed_in(owner)
    for site, is_warned in {"http://127.0.0.1:8000": True, "http://192.0.2.7": False}.items():
        settings.PUBLIC_URL = site
        assert ("only on this computer" in client.get(f"/clubs/lantern/{page}").text) == is_warned
