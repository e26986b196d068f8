"""Composing a face, and meeting it again."""

from playwright.sync_api import expect

from clubs.models import Club, Player, User
from games.engine.catalogue import GAMES
from games.tables import open_casual_table, sit
from tests import cast, leagues
from tests.browser.visits import look_over

DRAWN = """async (code) => {
    const beside = document.querySelector("[src*=portraits]").src;
    const { face } = await import(new URL("faces.js", beside));
    return face(code).innerHTML;
}"""


def test_a_face_is_composed_and_seen_by_others(browsers):
    club = Club.objects.create(name="Mirror Lane Card Club", slug="mirror-lane")
    owner = cast.player(club, "Mira Mirror", role=Player.Role.OWNER)
    page = browsers.open(owner.user, viewport={"width": 360, "height": 640})
    page.goto("/account/")
    page.get_by_role("link", name="Choose your face").click()
    page.get_by_role("radio", name="Turban").check()
    page.get_by_role("radio", name="Bow tie").check()
    look_over(page, "face-maker")
    mirrored = page.locator(".face-mirror svg").inner_html()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Your face is saved.")).to_be_visible()
    code = User.objects.get(pk=owner.user_id).chosen_face
    assert page.evaluate(DRAWN, code) == mirrored

    friend = cast.user("Fay Friend")
    table = open_casual_table(GAMES["loo"], 5, {}, {}, friend.pk)
    sit(table, owner.user_id, 3)
    other = browsers.open(friend)
    other.goto(table.get_absolute_url())
    assert other.locator(".player[data-seat='3'] .art-face").inner_html() == mirrored

    match = cast.loo_table(cast.season(club, "loo"), [owner, *leagues.people(club, 4)])
    page.goto(match.round.night.get_absolute_url())
    portrait = page.locator(f"player-face[code={code}]").first
    expect(portrait).not_to_have_css("background-image", "none")
    look_over(page, "faces-seated")
