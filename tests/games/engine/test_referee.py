import io
import json

import pytest
from django.core.management import CommandError, call_command

from games.engine import record_file
from tests.games.engine.random_play import random_match

LOO = {"format": 1, "game": "loo", "seats": 5, "dealer": 0, "moves": [], "names": ["Zoë"]}
UNPLAYED = {"ok": True, "over": False, "chips": [0, 0, 0, 0, 0], "pot": 0}
LINE = json.dumps(LOO, ensure_ascii=False)


@pytest.fixture
def printed():
    return io.StringIO()


@pytest.fixture
def referee(tmp_path, printed):
    def run(contents, encoding="utf-8"):
        (tmp_path / "record.json").write_bytes(contents.encode(encoding))
        call_command("referee", tmp_path / "record.json", stdout=printed)
        return verdicts(printed)

    return run


def verdicts(printed):
    return [json.loads(line) for line in printed.getvalue().splitlines()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_one_pretty_printed_record(referee, encoding):
    assert referee(json.dumps(LOO, indent=2, ensure_ascii=False), encoding) == [UNPLAYED]


@pytest.mark.parametrize("between", ["\n", "\r\n\r\n", "\r", "\n\ufeff"])
def test_one_record_a_line(referee, between):
    assert referee(between.join([LINE] * 3)) == [UNPLAYED] * 3


def test_the_first_illegal_move_is_named_by_its_index(referee):
    record = random_match("loser-4", 0)[0].to_json()
    record["moves"][2:2] = [{"seat": 0, "do": "pass"}, {"do": "nothing"}]
    reason = "There is no passing until everyone holds five cards."
    assert referee(json.dumps(record)) == [{"ok": False, "move": 2, "reason": reason}]


def test_a_bad_header_has_no_move_to_blame(referee):
    assert referee('{"format": 1}') == [{"ok": False, "reason": "The record has no “game”."}]


@pytest.mark.parametrize(
    ("broken", "complaint"),
    [(LINE[:30], "is not JSON"), ("[" * 100_000, "nested too deeply"), ("9" * 5000, "too long")],
    ids=["cut short", "deep", "long number"],
)
def test_an_unreadable_line_is_named_and_the_rest_are_judged(referee, printed, broken, complaint):
    with pytest.raises(CommandError, match="1 record could not be read"):
        referee(f"{LINE}\n{broken}\n{LINE}\n")
    first, second, third = verdicts(printed)
    assert first == third == UNPLAYED
    assert "starts on line 2" in second["reason"]
    assert complaint in second["reason"]


@pytest.mark.parametrize(("contents", "complaint"), [(" \n", "empty"), ("{x\n" * 500, "Gave up")])
def test_a_useless_file_is_refused(referee, contents, complaint):
    with pytest.raises(CommandError, match=complaint):
        referee(contents)


def test_a_file_past_the_limit_is_refused(referee, monkeypatch):
    monkeypatch.setattr(record_file, "LARGEST_FILE", 10)
    with pytest.raises(CommandError, match="larger than"):
        referee(LINE)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Cannot read .*absent\.json"):
        call_command("referee", tmp_path / "absent.json")


def test_standard_input(monkeypatch, printed):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(LINE.encode())))
    call_command("referee", "-", stdout=printed)
    assert verdicts(printed) == [UNPLAYED]
