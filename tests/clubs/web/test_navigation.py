"""The masthead and a club's tabs."""

from django.urls import reverse

from clubs.models import User
from clubs.templatetags.navigation import open_tab
from tests import cast
from tests.permissions.routes import routes


def test_every_page_of_a_club_is_under_a_tab_and_no_other_page_is():
    for route in routes():
        assert bool(open_tab(f"/{route.pattern}")) == route.pattern.startswith("clubs/"), route


def test_home_has_the_tabs_of_someones_only_club(member, outsider):
    client, tab = cast.signed_in(member), f'href="/clubs/{member.club.slug}/leagues/"'
    assert tab in client.get("/").text
    outsider.club.players.create(name=member.name, user=member.user)
    assert tab not in client.get("/").text


def test_the_hosts_account_leads_to_the_backups_once(member):
    User.objects.update(is_host=True)
    assert cast.signed_in(member).get("/account/").text.count('href="/backups/"') == 1


def test_teams_are_offered_only_where_there_are_some(club, member):
    client, members = cast.signed_in(member), reverse("clubs:members", args=[club.slug])
    assert ">Teams<" not in client.get(members).text
    cast.team(club, "Owls")
    assert ">Teams<" in client.get(members).text
