import json
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from clubs.backups import tables
from clubs.backups.making import make_backup
from clubs.models import Club, Player
from games.books import Viewer
from games.books.desk import edit_book, open_book
from tests import cast
from tests.clubs.backups.installation import contents
from tests.people import NOTES


@pytest.fixture
def backup(installation, tmp_path):
    """A backup, and an installation that has since been emptied."""
    file = make_backup(tmp_path / "backup.zip")
    call_command("flush", interactive=False)
    return file


def test_partners_get_their_book_back_and_can_still_undo_its_wipe(backup):
    call_command("restore", backup)
    owner = Player.objects.get(role=Player.Role.OWNER)
    book, viewer = owner.partnerships.get().book_id, Viewer(owner.user_id, owner.user.credential)
    (wipe,) = open_book(book, viewer).shown["wipes"]
    edit_book(book, viewer, {"action": "undo", "wipe": wipe["id"]})
    assert open_book(book, viewer).contents.notes == NOTES


def test_a_backup_comes_back_whole_with_its_keys(backup, tmp_path, settings):
    call_command("restore", backup)
    assert contents(make_backup(tmp_path / "again.zip")) == contents(backup)
    assert (tmp_path / "signals.key").read_text() == settings.SIGNAL_BOOK_KEY
    assert len(contents(backup)["clubs.player.jsonl"]) == Player.objects.count() == 5


def test_a_later_release_migrates_an_older_backup(backup, upgrade):
    upgrade()
    call_command("restore", backup)
    assert Club.objects.get().name == "LANTERN STREET CARD CLUB"


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(installation, tmp_path, monkeypatch):
    before = contents(make_backup(tmp_path / "before.zip"))
    read = tables.read

    def write():
        cast.player(Club.objects.get(), "Late Comer")
        connection.close()

    def read_after_a_write(database, table):
        with ThreadPoolExecutor() as elsewhere:
            elsewhere.submit(write).result()
        return read(database, table)

    monkeypatch.setattr(tables, "read", read_after_a_write)
    assert contents(make_backup(tmp_path / "during.zip")) == before
    assert Player.objects.filter(name="Late Comer").exists()


def rewrite(file, name, change):
    with zipfile.ZipFile(file) as archive:
        members = {member: archive.read(member) for member in archive.namelist()}
    members[name] = change(members[name])
    with zipfile.ZipFile(file, "w") as archive:
        for member, content in members.items():
            if content is not None:
                archive.writestr(member, content)


def restate(file, **changes):
    rewrite(file, "manifest.json", lambda text: json.dumps(json.loads(text) | changes))


def flip_a_bit(file):
    rewrite(file, "clubs.player.jsonl", lambda rows: rows)
    file.write_bytes(file.read_bytes().replace(b"Owls 1", b"Owls 3"))


HARM = {
    "cut short": (lambda file: file.write_bytes(file.read_bytes()[:-100]), "damaged"),
    "a flipped bit": (flip_a_bit, "damaged"),
    "a table lost": (lambda file: rewrite(file, "games.table.jsonl", lambda _: None), "damaged"),
    "rows lost": (lambda file: rewrite(file, "clubs.result.jsonl", lambda _: ""), "has 0 rows"),
    "a row astray": (
        lambda file: rewrite(file, "clubs.club.jsonl", lambda row: row.replace(b"[", b"[77", 1)),
        "FOREIGN KEY",
    ),
    "no keys": (lambda file: restate(file, keys={}), "damaged"),
    "a later format": (lambda file: restate(file, format=99), "later release"),
    "a later shape": (lambda file: restate(file, migrations=[["clubs", "9"]]), "later release"),
    "missing": (lambda file: file.unlink(), "no file"),
}


@pytest.mark.parametrize("harm", HARM)
def test_a_damaged_backup_is_refused_before_anything_changes(backup, tmp_path, harm):
    do_harm, reason = HARM[harm]
    do_harm(backup)
    with pytest.raises(CommandError, match=reason):
        call_command("restore", backup)
    assert not Club.objects.exists()
    assert set(tmp_path.iterdir()) <= {backup}


def test_a_backup_never_goes_over_a_club(backup):
    Club.objects.create(name="Newer Club", slug="newer")
    with pytest.raises(CommandError, match="only into an empty one"):
        call_command("restore", backup)
    assert Club.objects.get().slug == "newer"


def test_a_key_in_the_environment_that_would_lock_the_notes_is_refused(backup, monkeypatch):
    monkeypatch.setenv("CLUBNIGHT_SIGNAL_KEY", "some other key")
    with pytest.raises(CommandError, match="CLUBNIGHT_SIGNAL_KEY is not the key"):
        call_command("restore", backup)
    assert not Club.objects.exists()


def test_a_backup_never_overwrites_another_kind_of_file(installation, tmp_path):
    (notes := tmp_path / "minutes.txt").write_text("Minutes")
    with pytest.raises(CommandError, match="is not a backup"):
        call_command("backup", notes)
    with pytest.raises(CommandError, match="Cannot write"):
        call_command("backup", tmp_path / "nowhere" / "backup.zip")
    assert notes.read_text() == "Minutes"
