"""Working out which of a club's teams and players a sheet's names mean."""

import difflib
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from clubs.alphabet import sort_key
from clubs.files.doubts import Asked
from clubs.files.season_sheet import Who
from clubs.files.values import folded
from clubs.models import Club, Player, Team
from clubs.sheets.imports.preview import NEW, Answers, Preview

Named = TypeVar("Named", Player, Team)

# How alike two names must be for one to be offered as a misspelling of the other.
LIKENESS = 0.85
# Every new name is offered every known one, for as long as a page and a form can hold them.
MOST_OFFERS, MOST_NAMES = 40_000, 400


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
    recognised: Mapping[Who, Named] | None = None,
) -> dict[Who, Named]:
    """Each name's team or player, unsaved if new. Wherever there is doubt, the preview asks."""
    known, recognised = list(known), recognised or {}
    in_club, others = _by_name(known), Offers(known, preview, answers)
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
            question, chosen = f"Who is “{who}”?", None
            if not exact:
                chosen = others.ask(question, recognised.get(who), candidates)
            else:
                answer = _assumed(who, namesakes, exact)
                if len(exact) * len(namesakes) > 1:
                    answer = preview.ask(question, _options(exact), answer, answers)
                chosen = next((one for one in exact if str(one.pk) == answer), None)
            resolved[who] = chosen or new(who)
    return resolved


class Offers(Generic[Named]):
    """Lets a name that the club does not have be any of those that it has."""

    def __init__(self, known: Sequence[Named], preview: Preview, answers: Answers) -> None:
        self._known: dict[str, Named] = {str(one.pk): one for one in known}
        self._preview, self._answers = preview, answers
        ordered = sorted(known, key=lambda one: sort_key(one.name))
        self._options = {str(one.pk): described(one) for one in ordered}
        self._room = min(MOST_NAMES, MOST_OFFERS // len(known)) if known else 0

    def ask(self, question: str, likely: Named | None, alike: Sequence[Named]) -> Named | None:
        """Only a name with a `likely` owner, or some `alike`, is asked about in full view."""
        first = [likely] if likely else alike
        options = {str(one.pk): described(one) for one in first} | {NEW: "New to the club"}
        if self._room:
            self._room -= 1
            options |= self._options
        elif not first:
            return None
        assumed, asked = str(likely.pk) if likely else NEW, Asked.CHOICE if first else Asked.ASIDE
        return self._known.get(self._preview.ask(question, options, assumed, self._answers, asked))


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
