"""Importing members. Each player in the club can be matched by only one row."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from django.utils import timezone

from clubs.files.doubts import Doubts
from clubs.files.members import MemberList, Person
from clubs.files.values import folded
from clubs.members.teams import add_teams, change_team
from clubs.models import Club, Player, Team
from clubs.sheets.imports.names import Offers, described
from clubs.sheets.imports.preview import NEW, Answers, Fate, Line, Preview
from clubs.sheets.imports.rosters import plan_rosters
from clubs.sheets.imports.undoing import undoable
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
    filled_teams: dict[Team, list[Player]] = field(default_factory=dict)
    renamed: list[Player] = field(default_factory=list)
    given_phones: list[Player] = field(default_factory=list)


def plan_members(club: Club, members: MemberList, answers: Answers) -> MembersPlan:
    unclaimed: dict[str, list[Player]] = defaultdict(list)
    for known in club.players.order_by("pk"):
        unclaimed[folded(known.name)].append(known)
    namesakes = Counter({name: len(players) for name, players in unclaimed.items()})
    matched = _match(members.people, unclaimed)
    plan = MembersPlan(Preview(), [], [], {})
    plan.preview.take_up(members.doubts)
    # Whoever has a namesake in the list, or was erased, is no other row's.
    listed = {folded(person.name) for person in members.people}
    free = [
        one
        for name, some in unclaimed.items()
        if name not in listed
        for one in some
        if not one.is_erased
    ]
    offers, players = Offers(free, plan.preview, answers), {}
    for person in members.people:
        player = matched.get(person) or _ask(plan.preview, person, unclaimed, answers)
        if player is None and not namesakes[folded(person.name)]:
            player = offers.ask(_who_is(person), *_at_address(person, free))
            if player in free:
                free.remove(player)
                _offer_name(plan, person, player, answers)
        players[person] = player or _newcomer(club, person)
        if player is None:
            plan.newcomers.append(players[person])
            plan.preview.lines.append(Line(person.row, Fate.ADDED, person.name, person.email))
            continue
        note = "Has left the club" if player.left_at else "Already in the club"
        # An address is a way to sign in, so it is never guessed at, nor set for an organiser.
        is_sure = namesakes[folded(person.name)] <= 1 and not player.organises
        if person.email and not player.email and is_sure:
            player.email = person.email
            plan.readdressed.append(player)
            note += f", and gains the address {person.email}"
        plan.preview.lines.append(Line(person.row, Fate.MATCHED, player.name, note))
    if plan.readdressed:
        plan.preview.besides.append(f"Addresses to fill in: {len(plan.readdressed)}.")
    _plan_phones(plan, players)
    new, filled = plan_rosters(club, players, plan.preview)
    plan.new_teams.update(new)
    plan.filled_teams.update(filled)
    plan.preview.skip(members.skipped)
    return plan


@service
def import_members(
    club: Club, members: MemberList, answers: Answers, seen: str | None = None
) -> Preview:
    plan = plan_members(club, members, answers)
    plan.preview.check(seen)
    with undoable(club, None, plan.preview.summary):
        Player.objects.bulk_create(plan.newcomers)
        changed = {*plan.readdressed, *plan.renamed, *plan.given_phones}
        Player.objects.bulk_update(changed, ["name", "email", "phone"])
        add_teams(club, plan.new_teams)
        for team, roster in plan.filled_teams.items():
            change_team(team, team.name, roster)
    return plan.preview


def _plan_phones(plan: MembersPlan, players: dict[Person, Player]) -> None:
    """A sheet fills in a number, and never replaces one."""
    for person, player in players.items():
        if person.phone and not player.phone and not player.is_erased:
            player.phone = person.phone
            plan.given_phones.extend([player] if player.pk else [])
    if plan.given_phones:
        plan.preview.besides.append(f"Phone numbers to fill in: {len(plan.given_phones)}.")


def _who_is(person: Person) -> str:
    return f"Who is {person.name} in row {person.row}?"


def _at_address(person: Person, free: list[Player]) -> tuple[Player | None, list[Player]]:
    """Who they likely are, and might be. A couple share an address, but not a first name."""
    sharing = [one for one in free if person.email and one.email.lower() == person.email]
    first = folded(person.name).split()[0]
    return next((one for one in sharing if folded(one.name).split()[0] == first), None), sharing


def _offer_name(plan: MembersPlan, person: Person, player: Player, answers: Answers) -> None:
    doubts = Doubts(answers)
    is_likely = bool(person.email) and person.email == player.email.lower()
    question = f"What should the club call {player} from now on?"
    if not player.organises and doubts.agrees(question, person.name, player.name, likely=is_likely):
        plan.preview.besides.append(f"{player} is renamed {person.name}.")
        player.name = person.name
        plan.renamed.append(player)
    plan.preview.take_up(doubts)


def _match(people: list[Person], unclaimed: dict[str, list[Player]]) -> dict[Person, Player]:
    matched = {}
    for is_like in LIKENESSES:
        for person in (person for person in people if person not in matched):
            namesakes = unclaimed[folded(person.name)] or unclaimed[folded(person.as_written)]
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
    answer = preview.ask(_who_is(person), options, NEW, answers)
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
