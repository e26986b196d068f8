"""Importing members. Each player in the club can be matched by only one row."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from django.utils import timezone

from clubs.files.members import MemberList, Person
from clubs.files.season_sheet import Spellings
from clubs.files.values import folded
from clubs.members.teams import TEAM_SIZES, add_teams
from clubs.models import Club, Player
from clubs.sheets.imports.names import described
from clubs.sheets.imports.preview import NEW, Answers, Fate, Line, Preview
from clubs.writes.services import service

# Ways in which a row can be a namesake in the club, the surest first.
LIKENESSES: tuple[Callable[[Person, Player], bool], ...] = (
    lambda person, player: person.email == player.email.lower(),
    lambda person, player: not person.email or not player.email,
)


@dataclass(frozen=True)
class MembersPlan:
    preview: Preview
    newcomers: list[Player]
    readdressed: list[Player]
    # By name, with their players.
    new_teams: dict[str, list[Player]]


def plan_members(club: Club, members: MemberList, answers: Answers) -> MembersPlan:
    unclaimed: dict[str, list[Player]] = defaultdict(list)
    for known in club.players.order_by("pk"):
        unclaimed[folded(known.name)].append(known)
    namesakes = Counter({name: len(players) for name, players in unclaimed.items()})
    matched = _match(members.people, unclaimed)
    plan = MembersPlan(Preview(), [], [], {})
    plan.preview.take_up(members.doubts)
    players = {}
    for person in members.people:
        player = matched.get(person) or _ask(plan.preview, person, unclaimed, answers)
        players[person] = player or _newcomer(club, person)
        if player is None:
            plan.newcomers.append(players[person])
            plan.preview.lines.append(Line(person.row, Fate.ADDED, person.name, person.email))
            continue
        note = "Has left the club" if player.left_at else "Already in the club"
        # An address is a way to sign in, so it is never guessed at, nor set for an organiser.
        is_sure = namesakes[folded(person.name)] == 1 and not player.organises
        if person.email and not player.email and is_sure:
            player.email = person.email
            plan.readdressed.append(player)
            note += f", and gains the address {person.email}"
        plan.preview.lines.append(Line(person.row, Fate.MATCHED, player.name, note))
    if plan.readdressed:
        plan.preview.besides.append(f"Addresses to fill in: {len(plan.readdressed)}.")
    _plan_teams(plan, club, players)
    plan.preview.skip(members.skipped)
    return plan


@service
def import_members(
    club: Club, members: MemberList, answers: Answers, seen: str | None = None
) -> Preview:
    plan = plan_members(club, members, answers)
    plan.preview.check(seen)
    Player.objects.bulk_create(plan.newcomers)
    Player.objects.bulk_update(plan.readdressed, ["email"])
    add_teams(club, plan.new_teams)
    return plan.preview


def _plan_teams(plan: MembersPlan, club: Club, players: dict[Person, Player]) -> None:
    """A sheet forms teams, but never changes one that the club has."""
    known = {folded(name) for name in club.teams.values_list("name", flat=True)}
    spellings = Spellings(name for person in players for name in person.teams)
    rosters: dict[str, list[Player]] = defaultdict(list)
    for person, player in players.items():
        for name in dict.fromkeys(spellings.who(name).name for name in person.teams):
            if folded(name) not in known and not player.left_at:
                rosters[name].append(player)
    for name, roster in rosters.items():
        if len(roster) in TEAM_SIZES:
            plan.new_teams[name] = roster
        else:
            plan.preview.cautions.append(
                f"{name} is not formed: a team has two or three players, and it has {len(roster)}."
            )
    if plan.new_teams:
        plan.preview.besides.append(f"New teams: {', '.join(plan.new_teams)}.")


def _match(people: list[Person], unclaimed: dict[str, list[Player]]) -> dict[Person, Player]:
    matched = {}
    for is_like in LIKENESSES:
        for person in (person for person in people if person not in matched):
            namesakes = unclaimed[folded(person.name)]
            if player := next((one for one in namesakes if is_like(person, one)), None):
                namesakes.remove(player)
                matched[person] = player
    return matched


def _ask(
    preview: Preview, person: Person, unclaimed: dict[str, list[Player]], answers: Answers
) -> Player | None:
    """A member's name with another address is taken for a second person, unless told otherwise."""
    namesakes = unclaimed[folded(person.name)]
    if not namesakes:
        return None
    options = {NEW: "Someone new"} | {str(player.pk): described(player) for player in namesakes}
    answer = preview.ask(f"Who is {person.name} in row {person.row}?", options, NEW, answers)
    return next((player for player in namesakes if str(player.pk) == answer), None)


def _newcomer(club: Club, person: Person) -> Player:
    return Player(
        club=club,
        name=person.name,
        email=person.email,
        # A sheet never makes an organiser.
        role=Player.Role.GUEST if person.is_guest else Player.Role.MEMBER,
        left_at=timezone.now() if person.has_left else None,
    )
