"""People who are not in rows: an address book's cards, a mail's To line, or a line of names."""

import re

import vobject

from clubs.files.sheet import LONGEST_CELL, Row, Sheet, SheetError

LONGEST_RUN = 300_000
CARDS = re.compile(r"\s*BEGIN:VCARD", re.IGNORECASE)
RECIPIENTS = re.compile(r"^(?:to|cc|bcc|an|aan|à|para) ?:(.*(?:\n(?![\w-]+ ?:).+)*)", re.I | re.M)
ADDRESS_AFTER_NAME = re.compile(r"\w\"? ?[ <][^\s<>@,;]{1,64}@")
AND = re.compile(r" (?:and|&|\+|und|et|en|og|och) ")


def read_cards(text: str) -> Sheet:
    rows = [Row(0, ["name", "email", "phone"])]
    try:
        for number, card in enumerate(vobject.readComponents(text, allowQP=True), start=1):
            name = card.getChildValue("fn") or card.getChildValue("n", "")
            addresses = sorted(
                card.contents.get("email", []),
                key=lambda line: "pref" not in f"{line.params}{line.singletonparams}".lower(),
            )
            cells = [name, addresses[0].value if addresses else "", card.getChildValue("tel", "")]
            rows.append(Row(number, [str(cell)[:LONGEST_CELL] for cell in cells]))
    except (vobject.base.VObjectError, ValueError, LookupError) as error:
        raise SheetError(f"Contact card {len(rows)} is damaged. Export them again.") from error
    return Sheet(rows)


def read_run_on(text: str) -> Sheet | None:
    """A row for each person, if the text runs them together."""
    if len(text) > LONGEST_RUN:
        return None
    lines = text.strip().splitlines()
    if "@" in (recipients := "\n".join(RECIPIENTS.findall(text))):
        people = _parts(recipients)
    elif lines and len(ADDRESS_AFTER_NAME.findall(lines[0])) > 1:
        people = _parts(text)
    elif len(lines) == 1 and "@" not in text:
        people = _names(lines[0])
    else:
        return None
    rows = [Row(number, [one[:LONGEST_CELL]]) for number, one in enumerate(people, start=1)]
    return Sheet(rows, is_run_on=True) if rows else None


def _parts(text: str) -> list[str]:
    """Where semicolons part people, a comma belongs to a name, as it does in quotation marks."""
    mark = ";" if ";" in text else ","
    parts = re.findall(rf'(?:"[^"\n]*"|[^{mark}\n])+', text)
    return [part.strip() for part in parts if part.strip()]


def _names(line: str) -> list[str]:
    *names, last = _parts(line.rstrip(". ")) or [""]
    ending = AND.split(f" {last}")
    # “Len and Pat Swift” stay together, to be asked about as a couple.
    is_couple = len({" " in name.strip() for name in ending if name}) > 1
    names += [last] if is_couple else [name.strip() for name in ending if name]
    is_list = len(names) > 2 or (len(names) == 2 and all(" " in name for name in names))
    return names if is_list else []
