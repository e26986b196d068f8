"""Reading a list of members: an export from another service, a club's own sheet, or bare names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from clubs.files import values
from clubs.files.layout import HEADER_DEPTH, Choices, Column, Layout, find_layout
from clubs.files.records import LONGEST_NAME, Record, Records, Skipped
from clubs.files.sheet import Sheet, SheetError

MOST_MEMBERS = 5_000
FORMER = "former member"
NAME_PARTS = {"name", "first name", "last name"}

_ASKED = r"(.* )?(your|member s|members?|player s|players?|attendee|participant) "
COLUMNS = (
    Column(
        "name",
        "full name, names, member name, player name, display name, contact name, name and surname,"
        "first and last name, player, member, players, members, person, attendee, participant, who",
        usual=True,
        pattern=_ASKED + r"(full )?name( please)?",
    ),
    Column(
        "first name",
        "first, given name, forename, first names, given names, forenames, christian name, fname",
        usual=True,
        pattern=_ASKED + "first name",
    ),
    Column(
        "last name",
        "last, surname, family name, second name, lname",
        usual=True,
        pattern=_ASKED + "(last |sur)name",
    ),
    Column(
        "email",
        "email address, email 1 value, primary email, email 1, mail, emails, contact email",
        usual=True,
        pattern=_ASKED + "e ?mail( address)?",
    ),
    Column("role"),
    Column("teams", "team, team name"),
    Column("id", "player id, member id, user id, membership number, member number"),
)

NAME_AND_ADDRESS = re.compile(r'"?([^<>@]+?)"?[\s,:–-]*[\s<(](\S+@[^\s>)]+)[>)]?[,;]?')
LIST_MARKER = re.compile(r"^(\d{1,4}[.)]|[-*•–]) ")
TITLE = re.compile(
    r"\d{4}|:|^#|\b(club|members(hip)?|players|names|list|roster|league|report|export)\b",
    re.IGNORECASE,
)
SOMEBODY_ELSES = re.compile(r"partner|spouse|parent|emergency|bundle| by", re.IGNORECASE)
LETTER = re.compile(r"[^\W\d_]")


@dataclass(frozen=True)
class Person:
    row: int
    name: str
    email: str = ""
    is_guest: bool = False
    has_left: bool = False
    teams: tuple[str, ...] = ()


@dataclass(frozen=True)
class MemberList:
    people: list[Person]
    skipped: list[Skipped]


def members_layout(sheets: Sequence[Sheet], choices: Choices) -> Layout:
    """As `find_layout`, going by what the cells hold where the headings do not say."""
    layout = find_layout(sheets, COLUMNS, choices)
    columns = dict(layout.columns)
    addresses, wordy = _columns_by_content(layout)
    if addresses and "email" not in {*columns, *choices.columns}:
        columns["email"] = addresses[0]
    if not choices.columns and not layout.header and len(wordy) == 1:
        columns["name"] = wordy[0]
    if not choices.columns and columns.keys() & NAME_PARTS == {"name", "last name"}:
        last = columns["last name"]
        if not all(_cell(r.cells, last) in _cell(r.cells, columns["name"]) for r in layout.body):
            columns["first name"] = columns.pop("name")  # “Name” beside “Surname”.
    return replace(layout, columns=columns)


def read_members(layout: Layout) -> MemberList:
    records = Records(layout)
    if not layout.columns.keys() & NAME_PARTS:
        raise SheetError(
            "It is not clear which column holds the names. "
            "Add a header row with “name”, or with “first name” and “last name”."
        )
    if len(records.all) > MOST_MEMBERS:
        raise SheetError(f"The list has more than the limit of {MOST_MEMBERS:,} people.")
    people: list[Person] = []
    first_seen: dict[tuple[str, str, str], int] = {}
    for record in records.all:
        if not layout.header and not people and _is_title(record):
            records.skip(record.row, f"“{record['name'][:40]}” looks like a title")
            continue
        with records.noting_problems():
            person = _person(record)
            identity = (values.folded(person.name), person.email, record["id"])
            if not person.name:
                records.skip(record.row, "it has no name")
            # Without an address or an id, nothing says that two namesakes are one person.
            elif any(identity[1:]) and first_seen.setdefault(identity, record.row) != record.row:
                records.skip(record.row, f"it repeats row {first_seen[identity]}")
            else:
                people.append(person)
    records.refuse_if_problems()
    if not people:
        raise SheetError("The sheet has no names in it.")
    return MemberList(people, sorted(records.skipped, key=lambda skipped: skipped.row))


def _person(record: Record) -> Person:
    email = record.read("email", values.address) if record["email"] else ""
    if record["name"]:
        name, beside_name = record.read("name", _name_and_address)
        email = email or beside_name
    else:
        name = " ".join(record.name(key) for key in ("first name", "last name") if record[key])
        if len(name) > LONGEST_NAME:
            raise record.error("last name", f"the name is longer than {LONGEST_NAME} characters.")
    role = record["role"].lower()
    teams = record.read("teams", _teams) if record["teams"] else ()
    return Person(
        record.row, name, email, is_guest=role == "guest", has_left=role == FORMER, teams=teams
    )


def _teams(text: str) -> tuple[str, ...]:
    names = [name for name in values.several(text) if name.lower() not in values.NOTHING]
    return tuple(values.name(name, LONGEST_NAME) for name in names)


def _name_and_address(text: str) -> tuple[str, str]:
    """A line of a pasted list may be “1. Ada Quill <ada@example.org>”."""
    text, email = LIST_MARKER.sub("", text), ""
    if "@" in text and len(text) < 200 and (both := NAME_AND_ADDRESS.fullmatch(text)):
        text, email = both[1], values.address(both[2])
    if re.search(r"\w@[\w-]+\.\w", text):
        raise ValueError("holds an email address where one name should be")
    return values.name(text, LONGEST_NAME), email


def _is_title(record: Record) -> bool:
    return not record["email"] and "@" not in record["name"] and bool(TITLE.search(record["name"]))


def _columns_by_content(layout: Layout) -> tuple[list[int], list[int]]:
    """The columns that hold mostly email addresses, and those that hold mostly other words."""
    addresses, wordy = [], []
    for index in range(layout.sheet.width):
        rows = layout.sheet.rows if not layout.header else layout.body
        cells = [cell for row in rows[: 3 * HEADER_DEPTH] if (cell := _cell(row.cells, index))]
        if 2 * sum(bool(re.fullmatch(r"\S+@\S+", cell)) for cell in cells) > len(cells):
            if not SOMEBODY_ELSES.search(layout.heading(index)):
                addresses.append(index)
        elif 2 * sum(bool(LETTER.search(cell)) for cell in cells) > len(cells):
            wordy.append(index)
    return addresses, wordy


def _cell(cells: list[str], index: int) -> str:
    return values.folded(cells[index]) if index < len(cells) else ""
