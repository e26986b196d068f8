"""What an organiser sees when mail is refused, or a file is far too large."""

from playwright.sync_api import expect

from clubs.models import Club, Player
from tests import cast
from tests.browser.visits import look_over
from tests.mail_server import MailServer
from tests.people import url


def secretary_of(slug):
    club = Club.objects.create(name="Postbox Card Club", slug=slug)
    return cast.player(club, "Olive Owner", role=Player.Role.OWNER)


def test_a_file_that_is_far_too_large_is_explained(browsers, tmp_path):
    owner = secretary_of("large")
    page = browsers.open(owner.user)
    page.goto(url("import_members", owner))
    (file := tmp_path / "film.csv").write_bytes(bytes(20 * 2**20))
    page.get_by_label("Choose a file").set_input_files(file)
    page.evaluate("document.querySelector('form[enctype]').submit()")
    expect(page.get_by_role("heading", name="That is too large")).to_be_visible()
    look_over(page, "too-large")


def test_an_organiser_sees_which_invitation_was_refused(browsers, server, tmp_path):
    owner = secretary_of("postbox")
    for name in ("Nell", "Zoe"):
        cast.player(owner.club, f"{name} Wren", email=f"{name.lower()}@example.org", login=False)
    with MailServer(tmp_path) as mail:
        mail.replies["nell@example.org"] = "550 No such user"
        server.run_with(**mail.environment)
        page = browsers.open(owner.user)
        page.goto(url("members", owner))
        page.get_by_role("link", name="Email invitations").click()
        page.get_by_role("button", name="Send").click()
        assert mail.letters.get(timeout=60)["To"] == "zoe@example.org"
        page.reload()
        expect(page.get_by_text("The mail server refused the address.")).to_be_visible()
        look_over(page, "undelivered")
        page.get_by_role("link", name="Nell Wren").first.click()
        expect(page.get_by_role("button", name="Send it by email")).to_be_visible()
        look_over(page, "undelivered-member")
