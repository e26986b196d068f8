"""Names as lists have them: surname first, two to a row, or no name at all but a note."""

import re

from clubs.files.contacts import AND

PARTICLES = {
    *("van", "von", "der", "den", "de", "del", "della", "di", "da", "das", "do", "dos", "du"),
    *("la", "le", "los", "ten", "ter", "te", "het", "zu", "af", "al", "el", "bin", "ben", "y", "e"),
}
SUFFIX = re.compile(r"(jn?r|sn?r|ii+|iv|esq|phd|md|[omc]be|qc|kc|jp)\.?", re.IGNORECASE)
NOTE = re.compile(
    r"^((sub-?)?totals?|notes?|nb|n\.b|summe|gesamt|totaal|anzahl)\b|^(key|sum|stand|count)( \d|$)"
    r"|^[*\d]|:| = "
    r"|\b(updated|revised|printed|paid|unpaid|subs|members|as (of|at)|mis à jour|mitglieder)\b",
    re.IGNORECASE,
)
GONE = (
    r"lapsed|deceased|died|dead|resigned|left(?!.hand)|inactive|expired|cancell?ed|archived|former"
    r"|ex.member|moved away|not renew\w+|rip|ausgetreten|verstorben|inaktiv|ehemalig\w*|décédée?"
    r"|inacti[fv][oa]?|démission\w*|radiée?|baja|fa[ll]+ecid[oa]|decedut[oa]|overleden|opgezegd"
)
HAS_GONE = re.compile(rf"\b({GONE})\b", re.IGNORECASE)
GONE_AFTER_NAME = re.compile(rf" ?(†|[(\[](?:{GONE})\b[^)\]]*[)\]]| [-–] (?:{GONE})\b.*)$", re.I)
GONE_BELOW = re.compile(rf"(({GONE})( members?)?|(past|old) members):?", re.IGNORECASE)
# All that is left of someone who was erased.
ERASED = re.compile(r"Former player \d+")


def turned(name: str, *, is_surname_first: bool = False) -> str:
    """“Finch, Abe” or “FINCH Abe” as “Abe Finch”. Any other stays, unless `is_surname_first`."""
    surname, *rest = (part.strip() for part in name.split(","))
    if rest:
        given, *after = rest
        if surname and given and not SUFFIX.fullmatch(given) and all(map(SUFFIX.fullmatch, after)):
            return ", ".join([f"{given} {surname}", *after])
        return name
    words = name.split()
    loud = next((n for n, word in enumerate(words) if not word.isupper() or "." in word), 0)
    if len(shouted := " ".join(words[:loud])) > 2:
        return f"{' '.join(words[loud:])} {shouted.title()}"
    if is_surname_first:
        end = 1 + next((n for n, word in enumerate(words) if word.lower() not in PARTICLES), 0)
        return " ".join(words[end:] + words[:end])
    return name


def couple(name: str) -> list[str]:
    """Both of “Len & Pat Swift”, or nothing if it is one name."""
    both = [part.split() for part in AND.split(re.sub(r" ?[&/] ?", " & ", name))]
    if len(both) != 2 or not all(both):
        return []
    first, second = both
    if len(first) == 1 and len(second) > 1:
        # “Mr & Mrs A Swift” and “Jan & Els van der Mees” share all but the first word.
        first = first + second[1:]
    return [" ".join(first), " ".join(second)]


def is_prose(text: str) -> bool:
    words = text.split()
    small = [word for word in words if word.islower() and word not in {*PARTICLES, "and"}]
    return len(words) > 7 or (len(small) > 1 and not words[0].islower())
