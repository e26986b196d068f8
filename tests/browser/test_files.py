"""A secretary brings a club's spreadsheets in, takes them out again, and prints for a night."""

import io
import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from django.utils.crypto import get_random_string
from playwright.sync_api import expect
from pypdf import PdfReader

from clubs.models import Club, Player
from tests import cast
from tests.browser.visits import look_over, open_menu
from tests.clubs.files.sheets import LOO, LOSER, standings
from tests.clubs.sheets.imports.bringing import start_from
from tests.people import give_password


@pytest.fixture
def secretary(server):
    slug = get_random_string(8).lower()
    club = Club.objects.create(name="Lantern Street", slug=slug, has_public_standings=True)
    return cast.player(club, "Olive Owner", role=Player.Role.OWNER)


@pytest.fixture
def page(browsers, secretary):
    page = browsers.open(secretary.user)
    page.goto(f"/clubs/{secretary.club.slug}/files/")
    return page


@pytest.fixture
def own_site(tmp_path):
    """A club's own web site, which serves `tmp_path`."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever).start()
        yield f"http://localhost:{site.server_port}/"
        site.shutdown()


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()


def printed(page, name):
    """The text of each page that the printer would put out."""
    look_over(page, f"print-{name}")
    pdf = page.pdf(format="A4")
    if folder := os.environ.get("SCREENSHOTS"):
        Path(folder, f"print-{name}.pdf").write_bytes(pdf)
    return [" ".join(sheet.extract_text().split()) for sheet in PdfReader(io.BytesIO(pdf)).pages]


def test_members_and_results_come_in_and_go_out_again(page):
    press(page, "Import members", "link")
    look_over(page, "import-members")
    members = "Ainm;Sloinne;Baile\nZoë;Wren;Upton\nAbe;Finche;Upton\n;;Downton\n"
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": members.encode("cp1252")}
    page.get_by_label("Choose a file").set_input_files(file)
    press(page, "Preview")
    expect(page.get_by_role("alert")).to_contain_text("not clear which column holds the names")
    page.get_by_label("The first row is headings").check()
    page.get_by_label("First name").select_option("0")
    page.get_by_label("Last name").select_option("1")
    press(page, "Use these columns")
    expect(page.get_by_role("cell", name="Zoë Wren")).to_be_visible()
    look_over(page, "import-members-preview")
    press(page, "Import")
    expect(page.get_by_text("2 added, 0 matched, 1 skipped")).to_be_visible()

    open_menu(page)
    press(page, "Files", "link")
    press(page, "Import results", "link")
    sheet = LOO.replace("2026-03-05", "05/03/2026").replace("2026-03-19", "12/03/2026")
    page.get_by_label("Or paste the cells").fill(sheet.replace(",", "\t"))
    page.get_by_label("Import into").select_option(label="A new season of Five-card Loo")
    page.get_by_label("The season’s name").fill("Spring")
    look_over(page, "import-results")
    press(page, "Preview")
    look_over(page, "import-results-dates")
    page.get_by_label("3 April").check()
    press(page, "Update the preview")
    page.get_by_label("Who is “Abe Finch”?").select_option(index=0)
    press(page, "Update the preview")
    look_over(page, "import-results-preview")
    press(page, "Import")
    expect(page.get_by_role("heading", name="Loo League, Spring")).to_be_visible()

    page.goto(f"{page.url}files/")
    look_over(page, "season-files")
    with page.expect_download() as downloading:
        press(page, "Results for Excel", "link")
    exported = downloading.value.path().read_bytes()
    assert standings("loo", exported) == standings("loo", LOO.replace("Finch", "Finche"))


def test_sheets_as_they_are_kept_come_in_and_are_undone(page, secretary):
    cast.player(secretary.club, "Ida Crake", email="ida@example.org")
    press(page, "Import members", "link")
    page.get_by_label("Or paste the cells").fill(
        "Name;Email;Status\nSmew, Ida;ida@example.org;\nRook, Kit & Len;rooks@example;\n"
        "Stint, Fay;;Lapsed\nUpdated in May by Bea;;"
    )
    press(page, "Preview")
    look_over(page, "import-members-questions")
    page.get_by_label("Stint, Fay").check()
    press(page, "Bring them in")
    press(page, "Import")
    expect(page.get_by_text("3 added, 1 matched, 1 skipped")).to_be_visible()

    open_menu(page)
    press(page, "Files", "link")
    press(page, "Import results", "link")
    page.get_by_label("Or paste the cells").fill(",Owls,Foxes,Hares\nOwls,x,5-1,3-5\nFoxes,,x,0-5")
    page.get_by_label("Import into").select_option(label="A new season of Loser")
    press(page, "Preview")
    look_over(page, "import-results-questions")
    page.get_by_label("When was the first?").fill("2019-10-15")
    press(page, "Update the preview")
    press(page, "Import")
    expect(page.get_by_role("heading", name="Loser League, 2019")).to_be_visible()

    open_menu(page)
    press(page, "Files", "link")
    look_over(page, "files-imports")
    press(page, "Undo this import", "link")
    look_over(page, "undo-import")
    press(page, "Undo this import")
    expect(page.get_by_text("The import is undone.")).to_be_visible()
    assert not secretary.club.teams.exists()


def test_everything_for_a_night_prints(page, secretary):
    club = secretary.club
    loser = start_from(club, "loser", LOSER + "2026-04-02,Hares,Owls\n2026-04-02,Moles,Café Foxes")
    loo = cast.season(club, "loo")
    players = [cast.player(club, f"Łukasz Wren {n}", login=False) for n in range(16)]
    night = cast.loo_table(loo, players[:10]).round.night
    cast.loo_table(loo, players[10:])
    page.reload()
    look_over(page, "files")
    press(page, "Members’ sign-in cards", "link")
    look_over(page, "choose-cards")
    press(page, "Make the cards")
    assert [sheet.count("Łukasz Wren") for sheet in printed(page, "cards")] == [10, 6]

    def paper(address, name):
        page.goto(address)
        return printed(page, name)

    nights = f"/clubs/{club.slug}/nights"
    [table] = paper(f"{loser.get_absolute_url()}print/standings/", "standings")
    assert "1 Owls 3 2 1 0 +4 5" in table
    [fixtures] = paper(f"{loser.get_absolute_url()}print/fixtures/", "fixtures")
    assert "Hares v Owls" in fixtures
    [seating] = paper(f"{nights}/{night.pk}/print/seating/", "seating")
    assert seating.count("Łukasz") == 16
    assert len(paper(f"{nights}/{night.pk}/print/score-sheets/", "loo-sheets")) == 2
    assert len(paper(f"{nights}/{loser.nights.last().pk}/print/score-sheets/", "loser-sheets")) == 2
    assert len(paper(f"{loo.get_absolute_url()}print/score-sheet/", "blank-sheet")) == 1


def test_a_calendar_link_and_a_table_on_another_site(page, browsers, secretary, own_site, tmp_path):
    season = start_from(secretary.club, "loser", LOSER)
    press(page, "Get a calendar link", "link")
    press(page, "Make a link")
    address = page.get_by_label("Address").input_value()
    assert page.request.get(address).text().startswith("BEGIN:VCALENDAR")
    look_over(page, "calendars")

    page.goto(f"{season.get_absolute_url()}files/")
    (tmp_path / "index.html").write_text(page.get_by_label("Paste this into a page").input_value())
    site = browsers.open()
    site.goto(own_site)
    expect(site.frame_locator("iframe").get_by_role("row", name="Owls")).to_be_visible()
    site.goto(f"{season.get_absolute_url()}embed/")
    look_over(site, "embed")


def test_the_host_makes_a_backup_and_downloads_it(browsers, secretary):
    secretary.user.is_host = True
    give_password(secretary.user)
    page = browsers.open(secretary.user)
    page.goto("/backups/")
    press(page, "Back up now")
    expect(page.get_by_text("The backup is made")).to_be_visible()
    look_over(page, "backups")
    with page.expect_download() as downloading:
        page.get_by_role("link", name="Download").first.click()
    assert downloading.value.path().read_bytes().startswith(b"PK")
