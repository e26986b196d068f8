import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from clubs.files.sheet import LARGEST_FILE
from clubs.models import Match
from tests import cast
from tests.clubs.files.sheets import LOSER, MEMBERS, rows_of, workbook

MEMBERS_PAGE = "/clubs/lantern/files/import/members/"
RESULTS_PAGE = "/clubs/lantern/files/import/results/"


@pytest.fixture
def organiser(owner):
    return cast.signed_in(owner)


def again(response, **changes):
    """Submits the page as it stands, as a browser would."""
    page = response.context["page"]
    forms = filter(None, (page.source, page.destination, page.reading, page.questions))
    fields = {f.name: f.value() for form in forms for f in form if f.value() is not False}
    data = {name: "" if value is None else value for name, value in fields.items()}
    return response.client.post(response.request["PATH_INFO"], data | changes)


def save(response):
    return again(response, save=response.context["page"].preview.fingerprint)


def upload(content):
    return SimpleUploadedFile("sheet", content)


def test_an_upload_is_previewed_and_then_saved(organiser, club):
    shown = organiser.post(MEMBERS_PAGE, {"file": upload(MEMBERS.encode("utf-16"))})
    assert "Zoë Wren" in shown.text
    assert club.players.count() == 1
    assert save(shown).status_code == 302
    assert club.players.count() == 5


def test_the_choice_of_columns_can_be_corrected_but_is_never_saved_unseen(organiser, club):
    shown = organiser.post(MEMBERS_PAGE, {"pasted": "Name,Known as\nA. Finch,Abe"})
    seen = shown.context["page"].preview.fingerprint
    changed = again(shown, **{"column-name": "1", "save": seen})
    assert "The preview has changed" in changed.text
    save(changed)
    assert [player.name for player in club.players.all()] == ["Abe", "Olive Owner"]


def test_choices_about_one_tab_or_file_do_not_carry_over_to_another(organiser):
    file = workbook(Now=rows_of("name,town\nAbe,Upton"), Then=rows_of("town,name\nUpton,Bea"))
    shown = again(organiser.post(MEMBERS_PAGE, {"file": upload(file)}), tab="Then")
    assert [line.text for line in again(shown).context["page"].preview.lines] == ["Bea"]
    replaced = again(shown, file=upload(b"name,town\nCal,Upton"))
    assert [line.text for line in replaced.context["page"].preview.lines] == ["Cal"]


def test_ambiguous_dates_are_asked_about(organiser):
    pasted = "date,home,away,home letters,away letters\n03/04/2026,Owls,Foxes,0,5"
    asked = organiser.post(RESULTS_PAGE, {"pasted": pasted, "into": "new-loser"})
    assert "Which comes first" in asked.text
    save(again(asked, date_order="month-first"))
    assert Match.objects.get().starts_at.month == 3


def test_a_name_left_as_new_for_one_season_is_still_recognised_in_another(organiser, club):
    first = save(organiser.post(RESULTS_PAGE, {"pasted": LOSER, "into": "new-loser"}))
    club.teams.filter(name="Owls").update(name="Night Birds")
    other = organiser.post(RESULTS_PAGE, {"pasted": LOSER, "into": "new-loser", "season": "B"})
    assert (first.status_code, other.context["page"].preview.counts) == (302, {"added": 5})
    assert again(other, season="").context["page"].preview.counts == {"matched": 5}


def test_a_refused_sheet_keeps_what_was_typed(organiser):
    pasted = LOSER.replace("2,5", "2,4")
    refused = organiser.post(RESULTS_PAGE, {"pasted": pasted, "into": "new-loser"})
    assert "Row 2, column D (home letters)" in refused.text
    assert pasted in refused.text


def test_a_file_at_the_limit_survives_the_preview_and_a_larger_is_refused(organiser, club):
    full = (b"name,notes\nAbe,\n" + (b" " * 999 + b"\n") * 6000)[:LARGEST_FILE]
    assert save(organiser.post(MEMBERS_PAGE, {"file": upload(full)})).status_code == 302
    assert "limit of 5 MB" in organiser.post(MEMBERS_PAGE, {"file": upload(full + b" ")}).text


def test_another_club_s_season_cannot_be_imported_into(organiser, outsider):
    theirs = cast.season(outsider.club, "loser")
    refused = organiser.post(RESULTS_PAGE, {"pasted": LOSER, "into": theirs.pk, "save": ""})
    assert refused.context["page"].destination.errors
    assert not Match.objects.exists()
