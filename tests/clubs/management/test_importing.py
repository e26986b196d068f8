import io

import pytest
from django.core.management import CommandError, call_command

from clubs.models import Season
from tests.clubs.files.sheets import LOO, LOSER, MEMBERS


@pytest.fixture
def run(tmp_path):
    def run(command, text, *arguments):
        (file := tmp_path / "sheet.csv").write_text(text, encoding="utf-8")
        printed = io.StringIO()
        call_command(command, file, *arguments, stdout=printed, stderr=io.StringIO())
        return printed.getvalue().splitlines()

    return run


def test_a_dry_run_of_members_needs_no_database(run):
    assert run("import_members", MEMBERS + ",nameless@example.org\n", "--dry-run") == [
        "Zoë Wren\tzoe@example.org",
        "Abe Finch\tfinches@example.org",
        "Bea Finch\tfinches@example.org",
        "Cal O'Dunnock\t",
    ]


def test_a_dry_run_of_results_prints_the_standings(run):
    assert run("import_results", LOO, "--game", "loo", "--dry-run")[:2] == [
        "rank,name,played,won,placing,net stakes,deducted,score",
        "1,Eve Siskin,2,0,150,2,0,150",
    ]


def test_ambiguous_dates_name_the_option_that_settles_them(run):
    file = "date,home,away,home letters,away letters\n03/04/2026,Owls,Foxes,0,5"
    with pytest.raises(CommandError, match="Add --dates day-first or"):
        run("import_results", file, "--game", "loser", "--dry-run")
    printed = run("import_results", file, "--game=loser", "--dry-run", "--dates=day-first")
    assert printed[1].startswith("1,Owls,")


def test_the_commands_save_into_a_club(run, club):
    assert run("import_members", MEMBERS, "--club=lantern") == [
        "Imported: 4 added, 0 matched, 0 skipped."
    ]
    run("import_results", LOSER, "--game=loser", "--club=lantern", "--season=Spring")
    assert (str(Season.objects.get()), club.teams.count()) == ("Loser League, Spring", 4)


def test_a_refusal_gives_its_reason(run, club, tmp_path):
    with pytest.raises(CommandError, match="Say which --club"):
        run("import_members", MEMBERS)
    with pytest.raises(CommandError, match="The clubs here: lantern"):
        run("import_members", MEMBERS, "--club=nowhere")
    with pytest.raises(CommandError, match="Cannot read"):
        call_command("import_members", tmp_path, "--dry-run")


def test_a_sheet_of_weeks_is_saved_only_with_its_first_night(club, tmp_path):
    (file := tmp_path / "weeks.csv").write_text("week,home,away,score\n2,Owls,Hares,5-0")
    command = ["import_results", str(file), "--game=loser", f"--club={club.slug}"]
    with pytest.raises(CommandError, match="Add --first-night"):
        call_command(*command)
    call_command(*command, "--first-night=2025-10-14")
    assert str(club.leagues.get().seasons.get().matches.get().day) == "2025-10-21"
