"""Which of a list's columns hold its members' names and addresses."""

import re
from collections.abc import Sequence
from dataclasses import replace

from clubs.files import values
from clubs.files.layout import HEADER_DEPTH, Choices, Column, Layout, find_layout
from clubs.files.personal_names import HAS_GONE
from clubs.files.sheet import Sheet

NAME_PARTS = {"name", "first name", "last name"}
SURNAME_FIRST = Column(
    "surname first name",
    "last name first name, last first, surname forename, name vorname, nachname vorname,"
    "nom prenom, nom et prenom, apellidos y nombre, apellidos nombre, cognome e nome,"
    "cognome nome, nazwisko i imie",
)

_ASKED = r"(.* )?(your|member s|members?|player s|players?|attendee|participant) "
COLUMNS = (
    Column(
        "name",
        "full name, names, member name, player name, display name, contact name, name and surname,"
        "first and last name, player, member, players, members, person, attendee, participant, who,"
        "nom complet, nombre completo, nombre y apellidos, nome completo, nome e cognome,"
        "volledige naam, imie i nazwisko, vor und nachname, prenom nom, prenom et nom, nom, nombre,"
        "nome, naam, namn, navn, nimi, nev, nume, jmeno, ονομα, фио, имя, mitglied, spieler,"
        f"membre, joueur, socio, jugador, giocatore, speler, medlem, {SURNAME_FIRST.key},"
        + SURNAME_FIRST.spellings,
        usual=True,
        pattern=_ASKED + r"(full )?name( please)?",
    ),
    Column(
        "first name",
        "first, given name, forename, first names, given names, forenames, christian name, fname,"
        "vorname, prenom, voornaam, roepnaam, fornamn, fornavn, etunimi, imie, keresztnev,"
        "prenume, nome proprio, primeiro nome",
        usual=True,
        pattern=_ASKED + "first name",
    ),
    Column(
        "middle name",
        "middle, middle names, particle, infix, surname prefix, tussenvoegsel, tussenvoegsels,"
        "voorvoegsel, namenszusatz, apellido 1, primer apellido",
        is_hint=True,
    ),
    Column(
        "last name",
        "last, surname, family name, second name, lname, nachname, familienname, nom de famille,"
        "apellido 2, segundo apellido,"
        "apellidos, apellido, cognome, apelido, sobrenome, achternaam, efternamn, efternavn,"
        "etternavn, sukunimi, nazwisko, prijmeni, vezeteknev, επωνυμο, фамилия",
        usual=True,
        pattern=_ASKED + "(last |sur)name",
    ),
    Column(
        "email",
        "email address, email 1 value, primary email, email 1, mail, emails, contact email,"
        "email adresse, emailadres, adresse email, adresse mail, courriel, correo electronico,"
        "correo, posta elettronica, epost, sahkoposti",
        usual=True,
        pattern=_ASKED + "e ?mail( address)?",
    ),
    Column(
        "phone",
        "phone number, telephone, telephone number, tel, mobile, mobile number, mobile phone, cell,"
        "phone 1 value, telefon, handy, telefoon, telefono, telefone, portable, puhelin",
        pattern=_ASKED + "(mobile|phone)( number)?",
    ),
    Column("role"),
    Column("teams", "team, team name"),
    Column("id", "player id, member id, user id, membership number, member number"),
    Column(
        "status",
        "membership status, member status, membership, statut, estado, stato, situacao",
        is_hint=True,
    ),
    Column("active", "current, current member, aktiv, actif, activo, actief", is_hint=True),
    Column("lapsed", "left, date left, archived, resigned, deceased", is_hint=True),
    Column("notes", "note, comments, comment, remarks, bemerkung, remarques, notas", is_hint=True),
)

MOST_LOOKED_AT = 500
SOMEBODY_ELSES = re.compile(r"partner|spouse|parent|emergency|bundle| by", re.IGNORECASE)
LETTER = re.compile(r"[^\W\d_]")


def members_layout(sheets: Sequence[Sheet], choices: Choices) -> Layout:
    """As `find_layout`, going by what the cells hold where the headings do not say."""
    layout = find_layout(sheets, COLUMNS, choices)
    if not layout.header and (lists := list(filter(_is_list_of_names, sheets))):
        layout = find_layout([replace(lists[-1], is_run_on=False)], COLUMNS, choices)
    columns = dict(layout.columns)
    addresses, wordy = columns_by_content(layout)
    if addresses and "email" not in {*columns, *choices.columns}:
        columns["email"] = addresses[0]
    if choices.columns:
        return replace(layout, columns=columns)
    parts = columns.keys() & NAME_PARTS
    if not parts and len(wordy) == 1 and wordy[0] not in columns.values():
        columns["name"] = wordy[0]
    # “Name” beside “Surname” is a first name, and beside “Vorname” a surname.
    for has, lacks in (("last name", "first name"), ("first name", "last name")):
        if parts == {"name", has} and _completes(layout, has):
            columns[lacks] = columns.pop("name")
    for index in (n for n in range(layout.sheet.width) if n not in columns.values()):
        if any(HAS_GONE.fullmatch(row.cell(index)) for row in layout.body[:MOST_LOOKED_AT]):
            columns.setdefault("status", index)
    return replace(layout, columns=columns)


def columns_by_content(layout: Layout) -> tuple[list[int], list[int]]:
    """The columns that hold mostly email addresses, and those that hold mostly other words."""
    addresses, wordy = [], []
    for index in range(layout.sheet.width):
        cells = [cell for row in layout.body[: 3 * HEADER_DEPTH] if (cell := row.cell(index))]
        found = sum(bool(re.fullmatch(r"\S+@\S+", cell)) for cell in cells)
        # Without a header, one of the cells may be a heading that is not known.
        if found and 2 * found + (not layout.header) > len(cells):
            if not SOMEBODY_ELSES.search(layout.heading(index)):
                addresses.append(index)
        elif 2 * sum(bool(LETTER.search(cell)) for cell in cells) > len(cells):
            wordy.append(index)
    return addresses, wordy


def _is_list_of_names(sheet: Sheet) -> bool:
    """Whether its commas are no separators: a run of people, or “Finch, Abe” on every line."""
    turned = (re.fullmatch(r"[^,@\t;]+, [^,@\t;\d]+", row.cells[0]) for row in sheet.rows)
    return sheet.is_run_on or (not sheet.tab and sheet.width == 1 and all(turned))


def _completes(layout: Layout, part: str) -> bool:
    """Whether “name” holds the rest of a name, and not the whole of it."""
    pairs = [
        (values.folded(row.cell(layout.columns[part])), row.cell(layout.columns["name"]))
        for row in layout.body
    ]
    if part == "last name":
        return not all(one in values.folded(name) for one, name in pairs)
    return 2 * sum(
        f" {one} " in f" {values.folded(name).replace(',', ' ')} " for one, name in pairs
    ) <= len(pairs)
