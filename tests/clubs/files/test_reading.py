import codecs
import io
import zipfile
from datetime import datetime
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clubs.files.reading import read_sheets
from clubs.files.sheet import LARGEST_FILE, LARGEST_UNPACKED, MOST_ROWS, SheetError
from tests.clubs.files.sheets import (
    LOO,
    LOSER,
    MEMBERS,
    open_document,
    people,
    results,
    rows_of,
    standings,
    workbook,
)
from tests.clubs.league.seeded import seeded


def each_line(change):
    return lambda text: "\n".join(change(line) for line in text.splitlines())


def header(change):
    return lambda text: change(text.partition("\n")[0]) + "\n" + text.partition("\n")[2]


SAVED_AS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace(",", "\t").encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "decomposed accents": lambda text: text.replace("ë", "e\u0308").replace("é", "e\u0301"),
    "windows lines": lambda text: text.replace("\n", "\r\n"),
    "old mac lines": lambda text: text.replace("\n", "\r"),
    "semicolons": lambda text: text.replace(",", ";"),
    "stated separator": lambda text: "sep=;\n" + text.replace(",", ";"),
    "spaces": lambda text: text.replace(",", " ,\xa0"),
    "all quoted": each_line(lambda line: '"' + line.replace(",", '", "') + '"'),
    "title": lambda text: "Lantern Street, spring; 2026\n\nDate:,1 May\n" + text,
    "title over semicolons": lambda text: "One, two, three\n" + text.replace(",", ";"),
    "empty rows": lambda text: text.replace("\n", "\n,,\n  \n"),
    "capital headings": header(str.upper),
    "underscored headings": header(lambda line: line.replace(" ", "_")),
    "units": header(lambda line: line + "\n-,-"),
    "header on every page": lambda text: text + text.partition("\n")[0],
    "total": lambda text: text + "Total,,0\n",
    "columns reversed": each_line(lambda line: ",".join(reversed(line.split(",")))),
    "other columns": each_line(lambda line: f'x,{line},"a, b"'),
    "code fence": lambda text: f"```csv\n{text}```\n",
    "ods": lambda text: open_document(rows_of(text)),
    "xlsx": lambda text: workbook(Notes=[["Nothing here"]], Data=[["Title"], [], *rows_of(text)]),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(way):
    save = SAVED_AS[way]
    assert people(save(MEMBERS)) == people(MEMBERS)
    assert standings("loser", save(LOSER)) == standings("loser", LOSER)
    assert standings("loo", save(LOO)) == standings("loo", LOO)


def test_a_workbook_gives_its_own_dates_and_numbers():
    when = datetime.fromisoformat("2026-04-03 19:30")
    file = workbook(Results=[rows_of(LOSER)[0], [when, "Owls", 1066, 5.0, 2]])
    [match] = results("loser", file).matches
    assert (match.slot.day, match.slot.at) == (when.date(), when.time())
    assert (match.sides[1].name, match.scores) == ("1066", (5, 2))


def test_a_workbook_s_decimal_is_not_taken_for_thousands():
    rows = [*rows_of(LOO)[:5], ["2026-03-05", 1, "Eve Siskin", 1.125]]
    with pytest.raises(SheetError, match="not a whole number"):
        results("loo", workbook(Results=rows))


def test_an_old_workbook_is_read():
    file = Path(__file__).with_name("loser.xls").read_bytes()
    assert results("loser", file).matches == results("loser", LOSER).matches


def test_another_tab_can_be_chosen():
    file = workbook(Now=[["name"], ["Abe Finch"]], Then=[["name"], ["Zoë Wren"]])
    assert people(file) == [("Abe Finch", "")]
    assert people(file, tab="Then") == [("Zoë Wren", "")]
    with pytest.raises(SheetError, match="no tab called “Later”"):
        people(file, tab="Later")


def zipped(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, content)
    return file.getvalue()


REFUSALS = {
    "is empty": lambda: b" \n\n",
    "limit of 5 MB": lambda: b"a" * (LARGEST_FILE + 1),
    "limit of 50,000 rows": lambda: b"Abe Finch\n" * (MOST_ROWS + 2),
    "limit of 500 columns": lambda: b"name" + b",x" * 500,
    "unpacks to more": lambda: zipped("xl/sharedStrings.xml", bytes(LARGEST_UNPACKED + 1)),
    "50,000 rows": lambda: zipped("xl/sheet.xml", "<row><c></c></row>" * (MOST_ROWS + 1)),
    "not a workbook": lambda: zipped("content.xml", "<office/>"),
    "damaged": lambda: workbook(Members=rows_of(MEMBERS))[:-200],
    "has a password": lambda: b"\xd0\xcf\x11\xe0 and so on",
    "500 columns": lambda: zipped("xl/sheet.xml", '<c r="XFD1048576"><v>1</v></c>'),
    "of 50,000": lambda: open_document([["name"], ["Abe"]], 'number-rows-repeated="9999999"'),
    "card 1 is damaged": lambda: b"BEGIN:VCARD\nFN:Abe Finch\n",
    "web page": lambda: b"<!DOCTYPE html><title>Sign in</title>",
    "not a spreadsheet": lambda: bytes(range(1, 200)),
    "Row 2 opens a quotation mark": lambda: b'name,email\n"Abe Finch,\nBea Finch,\n',
    "Row 2 has more cells": lambda: b"town,name\nUpton, Hants,Abe Finch\n",
}


@pytest.mark.parametrize("reason", REFUSALS)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(reason):
    with pytest.raises(SheetError, match=reason):
        people(REFUSALS[reason]())


def test_rows_keep_the_numbers_that_a_spreadsheet_shows():
    for file in (b'a\n\n"b\nb"\nc', workbook(Tab=[["a"], [], ["b\nb"], ["c"]])):
        assert [row.number for row in read_sheets(file)[0].rows] == [1, 3, 4]


SCRAPS = [
    *',;\t"\n\0-()#@. ',
    "0",
    "5",
    "-1",
    "1e9",
    "²",
    "Total",
    "name",
    "date",
    "\xe9",
    "9" * 30,
]


@settings(seeded, max_examples=150)
@given(st.lists(st.tuples(st.integers(0, 330), st.integers(0, 12), st.sampled_from(SCRAPS))))
def test_a_mangled_sheet_is_read_or_refused_but_never_crashes(edits):
    for text, read in (
        (MEMBERS, people),
        (LOSER, partial(standings, "loser")),
        (LOO, partial(standings, "loo")),
    ):
        for at, length, scrap in edits:
            text = text[:at] + scrap + text[at + length :]
        try:
            assert read(text) is not None
        except SheetError as refusal:
            assert all(problem.endswith((".", "?")) for problem in refusal.problems)  # noqa: PT017
