"""Reading a list of members: an export from another service, a club's own sheet, or bare names."""

import re
from dataclasses import dataclass, field, replace

from clubs.files import personal_names, values
from clubs.files.doubts import Doubts
from clubs.files.layout import Layout
from clubs.files.member_columns import NAME_PARTS, SURNAME_FIRST, columns_by_content
from clubs.files.member_columns import members_layout as members_layout
from clubs.files.records import LONGEST_NAME, Record, Records, Skipped
from clubs.files.sheet import SheetError

MOST_MEMBERS = 5_000
LONGEST_PHONE = 30
FORMER = "former member"
EXPORTED = ["name", "email", "role"]

NAME_AND_ADDRESS = re.compile(r"""["']?([^<>@]+?)["']?[\s,:–-]*[\s<(](\S+@[^\s>)]+)[>)]?[,;]?""")
ADDRESS_ALONE = re.compile(r"(\S+@\S+ )?<?\S+@[^\s>]+>?")
LIST_MARKER = re.compile(r"^(\d{1,4}[.)]|[-*•–]) ")
TITLE = re.compile(
    r"\d{4}|:|^#|\b(club|members(hip)?|players|names|list|roster|league|report|export)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Person:
    row: int
    name: str
    email: str = ""
    is_guest: bool = False
    has_left: bool = False
    teams: tuple[str, ...] = ()
    # If the name was turned round or split: a club may have it as the sheet does.
    as_written: str = ""
    phone: str = ""


@dataclass(frozen=True)
class MemberList:
    people: list[Person]
    skipped: list[Skipped]
    doubts: Doubts = field(default_factory=Doubts)


def read_members(layout: Layout) -> MemberList:
    records = Records(layout)
    if not layout.columns.keys() & NAME_PARTS:
        raise SheetError(
            "It is not clear which column holds the names. Choose it in the preview, "
            "or add a header row with “name”, or with “first name” and “last name”."
        )
    if len(records.all) > MOST_MEMBERS:
        raise SheetError(f"The list has more than the limit of {MOST_MEMBERS:,} people.")
    people: list[Person] = []
    first_seen: dict[tuple[str, str, str], int] = {}
    # A club's own export has only members, each named as is meant.
    is_export = bool(layout.header and layout.header.cells[:3] == EXPORTED)
    for record in _wanted(records, {} if is_export else _not_people(records)):
        with records.noting_problems():
            person = _person(record)
            identity = (values.folded(person.name), person.email, record["id"])
            if not person.name:
                records.skip(record.row, "it has no name")
            elif personal_names.ERASED.fullmatch(person.name):
                records.skip(record.row, f"“{person.name}” stands for someone who was erased")
            # Without an address or an id, nothing says that two namesakes are one person.
            elif any(identity[1:]) and first_seen.setdefault(identity, record.row) != record.row:
                records.skip(record.row, f"it repeats row {first_seen[identity]}")
            else:
                people.append(person)
    records.refuse_if_problems()
    if not (people or records.doubts.questions):
        raise SheetError("The sheet has no names in it.")
    if not is_export:
        people = [one for both in _turned(people, records) for one in _parted(both, records.doubts)]
    skipped = sorted(records.skipped, key=lambda skipped: skipped.row)
    return MemberList(people, skipped, records.doubts)


def _wanted(records: Records, reasons: dict[int, str]) -> list[Record]:
    """Those that seem to be today's members, and any others that have been ticked."""
    hidden = {row.number for row in records.layout.body if row.is_hidden}
    wanted, under = [], ""
    for record in records.all:
        name = _written(record)
        if personal_names.GONE_BELOW.fullmatch(name):
            records.skip(record.row, f"“{(under := name)}” is a heading")
            continue
        reason = (
            reasons.get(record.row)
            or _why_gone(record)
            or (under and f"is listed under “{under}”")
            or (record.row in hidden and "is in a hidden row")
        )
        said = f"“{name[:LONGEST_NAME]}” {reason}"
        if name and reason and not records.doubts.is_ticked(f"Row {record.row}: {said}"):
            records.skip(record.row, said)
        else:
            wanted.append(record)
    return wanted


def _not_people(records: Records) -> dict[int, str]:
    """By row: titles and unknown headings above the list, and notes in it or under it."""
    reasons = {}
    if not records.layout.header:
        for place, record in enumerate(records.all):
            if not _has_address(record) and TITLE.search(record["name"]):
                reasons[record.row] = "looks like a title"
                continue
            if _is_headings(record, records.all[place + 1 :]):
                reasons[record.row] = "looks like a heading"
            break
    is_under = True
    for record in reversed(records.all):
        name = _written(record)
        is_note = personal_names.NOTE.search(name) or (is_under and personal_names.is_prose(name))
        if is_note and (not _has_address(record) or (":" in name and "@" not in name)):
            reasons.setdefault(record.row, "looks like a note")
        elif name:
            is_under = False
    return reasons


def _is_headings(first: Record, rest: list[Record]) -> bool:
    if _has_address(first) or not rest:
        return False
    if first["email"]:
        return first["email"].lower() not in values.NOTHING
    is_odd = len(rest) > 2 and all(" " in _written(record) for record in rest)
    # With several columns of words, the organiser has had to say which is which.
    was_told = len(columns_by_content(first.records.layout)[1]) > 1
    return was_told or (is_odd and " " not in _written(first))


def _why_gone(record: Record) -> str:
    aside = personal_names.GONE_AFTER_NAME.search(_written(record))
    if aside or personal_names.HAS_GONE.search(record["status"]):
        return f"is marked “{aside[1].strip(' ()[]-–') if aside else record['status'][:40]}”"
    if personal_names.HAS_GONE.match(record["notes"]):
        return f"has the note “{record['notes'][:40]}”"
    if record["active"].lower() in {*values.NO, "nein", "non", "nee"} - {"", "-"}:
        return "is not marked as active"
    return "" if record["lapsed"].lower() in values.NO | values.NOTHING else "is marked as gone"


def _has_address(record: Record) -> bool:
    return "@" in record["email"] + record["name"]


def _written(record: Record) -> str:
    parts = (record[key] for key in ("first name", "middle name", "last name"))
    return LIST_MARKER.sub("", record["name"]) or " ".join(filter(None, parts))


def _person(record: Record) -> Person:
    name, email = personal_names.GONE_AFTER_NAME.sub("", _written(record)), record["email"]
    # A line of a pasted list may be “Ada Quill <ada@example.org>”.
    if "@" in name and len(name) < 200:
        if both := NAME_AND_ADDRESS.fullmatch(name):
            name, email = both[1], email or both[2]
        elif ADDRESS_ALONE.fullmatch(name) and not record.records.layout.header:
            return Person(record.row, "")
    if record["name"]:
        name = record.read("name", lambda _: _one_name(name))
    else:
        for key in filter(record.cells.get, ("first name", "last name")):
            record.name(key)
        if len(name) > LONGEST_NAME:
            raise record.error("last name", f"the name is longer than {LONGEST_NAME} characters.")
    try:
        email = values.address(email)
    except ValueError as error:
        caution = f"Row {record.row}: “{email[:60]}” {error}, so {name} comes without one."
        record.records.doubts.cautions += [caution] if name else []
        email = ""
    role = record["role"].lower()
    teams = record.read("teams", _teams) if record["teams"] else ()
    return Person(
        record.row,
        name,
        email,
        is_guest=role == "guest",
        has_left=role == FORMER,
        teams=teams,
        phone=_phone(record),
    )


def _phone(record: Record) -> str:
    """Whatever is written, if it has a digit and is short enough to be one number."""
    written = record["phone"]
    return written if re.search(r"\d", written) and len(written) <= LONGEST_PHONE else ""


def _one_name(text: str) -> str:
    if re.search(r"\w@[\w-]+\.\w", text):
        raise ValueError("holds an email address where one name should be")
    return values.name(text, LONGEST_NAME)


def _teams(text: str) -> tuple[str, ...]:
    names = [name for name in values.several(text) if name.lower() not in values.NOTHING]
    return tuple(values.name(name, LONGEST_NAME) for name in names)


def _turned(people: list[Person], records: Records) -> list[Person]:
    index = records.layout.columns.get("name")
    if index is None:
        return people
    is_stated = SURNAME_FIRST.doubt(records.layout.heading(index)) is not None
    names = {one: personal_names.turned(one.name, is_surname_first=is_stated) for one in people}
    changed = {one: name for one, name in names.items() if name != one.name}
    if not changed:
        return people
    one, name = next(iter(changed.items()))
    if not records.doubts.agrees(
        f"Are names such as “{one.name}” written surname first?",
        f"Yes: that is {name}",
        "No: keep them as they are",
        likely=2 * len(changed) >= len(people) or "," in one.name,
    ):
        return people
    return [replace(one, name=names[one], as_written=one.name) for one in people]


def _parted(person: Person, doubts: Doubts) -> list[Person]:
    both = personal_names.couple(person.name)
    question = f"Is “{person.name}” in row {person.row} two people?"
    if len(set(both)) == 2 and doubts.agrees(question, f"Yes: {' and '.join(both)}", "No: one"):
        written = person.as_written or person.name
        return [replace(person, name=name, as_written=written) for name in both]
    return [person]
