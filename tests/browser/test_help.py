from clubs.models import Club, Player
from tests import cast
from tests.browser.visits import look_over, open_menu


def test_an_organiser_finds_help_in_the_menu_and_its_links_lead_somewhere(browsers):
    club = Club.objects.create(name="The Askers", slug="askers")
    page = browsers.open(cast.player(club, "Orla Organiser", role=Player.Role.ORGANISER).user)
    page.goto(club.get_absolute_url())
    open_menu(page)
    page.get_by_role("link", name="Help").click()
    page.get_by_text("Change a date").click()
    look_over(page, "help")
    links = {link.get_attribute("href") for link in page.locator("main a").all()}
    assert {page.request.get(link).status for link in links} == {200}
