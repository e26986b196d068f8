import io
import zipfile

import pytest
from django.core.management import CommandError, call_command


def test_a_backup_replaces_only_a_backup_and_asks_whoever_is_there(
    transactional_db, tmp_path, monkeypatch
):
    file = tmp_path / "club.zip"
    with zipfile.ZipFile(file, "w") as workbook:
        workbook.writestr("minutes.txt", "Treasurer's report")
    with pytest.raises(CommandError, match="is not a backup"):
        call_command("backup", file)
    file.unlink()
    for _ in range(2):
        call_command("backup", file, stdout=io.StringIO())
    made = file.read_bytes()
    monkeypatch.setattr("sys.stdin", terminal := io.StringIO("n\n"))
    terminal.isatty = lambda: True
    with pytest.raises(CommandError, match="Nothing was written"):
        call_command("backup", file)
    assert file.read_bytes() == made
