"""The masthead and a club's tabs."""

from clubs.templatetags.navigation import open_tab
from tests.permissions.routes import routes


def test_every_page_of_a_club_is_under_a_tab_and_no_other_page_is():
    for route in routes():
        assert bool(open_tab(f"/{route.pattern}")) == route.pattern.startswith("clubs/"), route
