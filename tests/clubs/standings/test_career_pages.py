import pytest
from pytest_django.asserts import assertContains

from clubs.ratings import staleness
from clubs.standings.views.careers import MATCHES_PER_PAGE, MOST_RIVALS
from tests import cast
from tests.sheets import CHIPS, again, enter, named, owls_v_foxes, table_of_five, week


@pytest.fixture
def milo(member):
    return cast.signed_in(member)


def test_a_newcomers_page_says_how_it_will_fill(milo, member):
    assertContains(milo.get(member.get_absolute_url()), "No matches yet")


def test_the_game_played_last_comes_first(milo, club):
    table, match = table_of_five(club), owls_v_foxes(club)
    ada, owl, *foxes = (named(table, n) for n in ("Ada", "Owls 1", "Foxes 1", "Foxes 2"))
    enter(table, CHIPS)
    enter(again(match, 1), [2, 5], players=[[ada, owl], foxes])
    assertContains(milo.get(ada.get_absolute_url()), "Owls beat Foxes")
    assertContains(milo.get(ada.get_absolute_url(), {"game": "loo"}), "1st of 5, +12")


def test_a_long_history_has_pages_and_its_changes_add_up_to_the_rating(milo, club):
    table = table_of_five(club)
    for weeks in range(MATCHES_PER_PAGE + 1):
        enter(again(table, weeks), CHIPS)
    staleness.resume_stale_ratings()
    ada = named(table, "Ada")
    pages = [milo.get(ada.get_absolute_url(), {"page": n}).context["history"] for n in (1, 2)]
    assert [len(page) for page in pages] == [MATCHES_PER_PAGE, 1]
    gained = sum(int(line.rating_change) for page in pages for line in page)
    assert 1500 + gained == ada.ratings.get().shown


def test_among_many_opponents_the_reader_is_listed_and_any_can_be_chosen(milo, member, club):
    table = table_of_five(club)
    ada = named(table, "Ada")
    others = [cast.player(club, f"<i>{n}") for n in range(MOST_RIVALS + 3)]
    for weeks, four in enumerate([others[:4], others[4:8]] * 2 + [[*others[8:], member]]):
        enter(cast.loo_table(table.season, [ada, *four], week(weeks)), CHIPS)
    page = milo.get(ada.get_absolute_url(), {"against": others[-1].pk})
    listed = [name for name, _ in page.context["opponents"]]
    assert listed[MOST_RIVALS:] == ["Milo Member", "<i>10"]
    assert len(page.context["history"]) == 1
    assertContains(page, f'<option value="{others[9].pk}">&lt;i&gt;9</option>')


def test_games_are_listed_in_one_order_whichever_was_played_last(milo, club):
    table, match = table_of_five(club), owls_v_foxes(club)
    ada, owl, *foxes = (named(table, n) for n in ("Ada", "Owls 1", "Foxes 1", "Foxes 2"))
    enter(match, [2, 5], players=[[ada, owl], foxes])
    enter(again(table, 1), CHIPS)
    staleness.resume_stale_ratings()
    for page in (ada.get_absolute_url(), f"/clubs/{club.slug}/ratings/"):
        assert [game.key for game in milo.get(page).context["games"]] == ["loser", "loo"]


def test_a_players_page_leads_only_an_organiser_to_manage_them(milo, owner, member):
    link = f"/members/{member.pk}/"
    assert link in cast.signed_in(owner).get(member.get_absolute_url()).text
    assert link not in milo.get(member.get_absolute_url()).text
