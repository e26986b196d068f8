import pytest
from django.test import Client

from clubs.accounts.logins import BACKEND
from clubs.backups import shelf
from tests.people import give_password, sign_in


@pytest.fixture
def kept(transactional_db, settings, tmp_path, owner):
    settings.DATA_FOLDER = tmp_path
    give_password(owner.user)
    return shelf.keep_backup(shelf.Kind.DAILY)


def test_the_host_downloads_a_backup_and_nothing_else(kept, owner):
    owner.user.is_host = True
    owner.user.save()
    host = sign_in(owner.user.username)
    assert kept.name in host.get("/backups/").text
    assert host.get(f"/backups/{kept.name}").content == kept.read_bytes()
    (kept.parent / "notes.zip").touch()
    assert host.get("/backups/notes.zip").status_code == 404
    without_password = Client()
    without_password.force_login(owner.user, BACKEND)
    assert without_password.get(f"/backups/{kept.name}").status_code == 302


def test_nobody_else_can(kept, owner, client):
    for path in ("/backups/", f"/backups/{kept.name}"):
        assert sign_in(owner.user.username).get(path).status_code == 403
        assert client.get(path).status_code == 302
