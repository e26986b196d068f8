"""Invented sheets, and short ways to read them."""

import csv
import io
import zipfile

from openpyxl import Workbook

from clubs.files.layout import Choices, find_layout
from clubs.files.members import members_layout, read_members
from clubs.files.reading import read_sheets
from clubs.games.catalogue import STATIONERY
from clubs.sheets.imports.standings import sheet_standings

LOSER = """\
date,home,away,home letters,away letters
2026-03-05,Owls,Café Foxes,2,5
2026-03-05,Hares,Moles,5,0
2026-03-19,Owls,Hares,5,4
2026-03-19,Moles,Café Foxes,1,5
2026-03-26,Moles,Owls,5,3
"""
LOO = """\
date,table,player,chips
2026-03-05,1,Zoë Wren,12
2026-03-05,1,Abe Finch,-6
2026-03-05,1,Cal Dunnock,-5
2026-03-05,1,Dee Linnet,-1
2026-03-05,1,Eve Siskin,0
2026-03-19,1,Zoë Wren,-3
2026-03-19,1,Abe Finch,9
2026-03-19,1,Cal Dunnock,-1
2026-03-19,1,Dee Linnet,-7
2026-03-19,1,Eve Siskin,2
"""
MEMBERS = """\
name,email,town
Zoë Wren,zoe@example.org,Upton
Abe Finch,finches@example.org,Downton
Bea Finch,finches@example.org,Downton
Cal O'Dunnock,,Upton
"""


def encoded(file):
    return file.encode() if isinstance(file, str) else file


def members(file, **choices):
    return read_members(members_layout(read_sheets(encoded(file)), Choices(**choices)))


def people(file, **choices):
    return [(person.name, person.email) for person in members(file, **choices).people]


def results(game, file, date_order=None, **choices):
    layout = find_layout(read_sheets(encoded(file)), STATIONERY[game].columns, Choices(**choices))
    return STATIONERY[game].read(layout, date_order)


def standings(game, file):
    table = sheet_standings(results(game, file), game)
    return [dict(zip(table.headings, row, strict=True)) for row in table.rows]


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def workbook(hidden=(), **tabs):
    book = Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
        for number in hidden:
            tab.row_dimensions[number].hidden = True
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def open_document(rows, last_row=""):
    """`last_row` is an attribute for it."""
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    marks = [""] * (len(rows) - 1) + [last_row and f" table:{last_row}"]
    table = "".join(
        f"<table:table-row{mark}>{''.join(map(cell.format, row))}</table:table-row>"
        for mark, row in zip(marks, rows, strict=True)
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="List">{table}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()
