"""Working out which of a club's teams and players a sheet's names mean."""

import difflib
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from clubs.files.season_sheet import Who
from clubs.files.values import folded
from clubs.models import Club, Player, Team
from clubs.sheets.imports.preview import NEW, Answers, Preview

Named = TypeVar("Named", Player, Team)

# How alike two names must be for one to be offered as a misspelling of the other.
LIKENESS = 0.85


def namesake_ids(club: Club) -> dict[int, str]:
    """For those who share a name: 1, 2 and so on, in order of joining.

    Unlike a database's ids, these still hold once the members are imported somewhere else.
    """
    groups = _by_name(club.players.order_by("pk")).values()
    return {p.pk: str(n) for group in groups if len(group) > 1 for n, p in enumerate(group, 1)}


def described(one: Player | Team) -> str:
    if isinstance(one, Team):
        return one.name
    standing = "has left" if one.left_at else one.role
    return f"{one.name} ({one.email or 'no address'}, {standing})"


def resolve(
    named: Iterable[Who],
    known: Iterable[Named],
    new: Callable[[Who], Named],
    preview: Preview,
    answers: Answers,
) -> dict[Who, Named]:
    """Each name's team or player, unsaved if new. Wherever there is doubt, the preview asks."""
    in_club = _by_name(known)
    in_sheet: dict[str, list[Who]] = defaultdict(list)
    for who in sorted(set(named), key=lambda who: (who.name, len(who.id), who.id)):
        in_sheet[folded(who.name)].append(who)
    unmentioned = [name for name in in_club if name not in in_sheet]
    resolved = {}
    for name, namesakes in in_sheet.items():
        exact = in_club.get(name, [])
        alike = [] if exact else difflib.get_close_matches(name, unmentioned, cutoff=LIKENESS)
        candidates = exact or [one for other in alike for one in in_club[other]]
        for who in namesakes:
            answer = _assumed(who, namesakes, exact)
            if alike or (exact and len(exact) * len(namesakes) > 1):
                options = _options(candidates)
                answer = preview.ask(f"Who is “{who}”?", options, answer, answers)
            chosen = [one for one in candidates if str(one.pk) == answer]
            resolved[who] = chosen[0] if chosen else new(who)
    return resolved


def _assumed(who: Who, in_sheet: Sequence[Who], in_club: Sequence[Named]) -> str:
    if not in_club:
        return NEW
    if len(in_sheet) == len(in_club):
        return str(in_club[in_sheet.index(who)].pk)
    counted = [str(number + 1) for number in range(max(len(in_sheet), len(in_club)))]
    if all(namesake.id in counted for namesake in in_sheet):
        index = counted.index(who.id)
        return str(in_club[index].pk) if index < len(in_club) else NEW
    return ""


def _options(candidates: Sequence[Named]) -> dict[str, str]:
    numbered = len({folded(one.name) for one in candidates}) < len(candidates)
    return {
        str(one.pk): f"{number}: {described(one)}" if numbered else described(one)
        for number, one in enumerate(candidates, start=1)
    } | {NEW: "New to the club"}


def _by_name(known: Iterable[Named]) -> dict[str, list[Named]]:
    groups = defaultdict(list)
    for one in known:
        groups[folded(one.name)].append(one)
    return dict(groups)
