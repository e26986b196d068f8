"""Who says that they can come to a night, and who came."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from django.db.models import Q
from django.utils import timezone

from clubs.models import Appearance, Attendance, Entry, Match, Night, Player
from clubs.models.sides import sides_of
from clubs.money import ledger
from clubs.refusal import Refused
from clubs.writes.guards import check_open
from clubs.writes.services import service


@dataclass(frozen=True)
class Question:
    """Whether a player can come to a night, while it is still worth asking."""

    night: Night
    # None until they have said.
    can_come: bool | None


def questions(player: Player, nights: Iterable[Night]) -> dict[int, Question]:
    """By night. Nobody is asked about one that is over, or once they are ticked in."""
    today = player.club.today
    ahead = [one for one in nights if one.starts_at.astimezone(player.club.zone).date() >= today]
    given = {one.night_id: one for one in player.attendances.filter(night__in=ahead)}
    return {
        night.pk: Question(night, said.can_come)
        for night in ahead
        if not (said := given.get(night.pk, Attendance())).is_present
    }


def expected_at(night: Night) -> list[Player]:
    """The season's players, and anyone else who is named for the night or means to come."""
    entries = Entry.objects.filter(season=night.season_id, withdrawn_at=None)
    ids = {
        *entries.values_list("player", flat=True),
        *entries.values_list("team__players", flat=True),
        *Appearance.objects.filter(match__round__night=night).values_list("player", flat=True),
        *night.attendances.filter(can_come=True).values_list("player", flat=True),
    }
    return list(Player.objects.current().filter(pk__in=ids - {None}))


@service
def answer(night: Night, player: Player, *, can_come: bool) -> None:
    check_open(night.season)
    if not questions(player, [night]):
        raise Refused("That night is over, or you are ticked in already.")
    Attendance.objects.update_or_create(night=night, player=player, defaults={"can_come": can_come})


@service
def tick_in(night: Night, players: Collection[Player]) -> None:
    here = set(night.attendances.filter(is_present=True).values_list("player", flat=True))
    # Each once, or PostgreSQL would refuse the upsert.
    arrived = [player for player in dict.fromkeys(players) if player.pk not in here]
    ledger.charge_fees(night.season.league.club, night.day, arrived)
    Attendance.objects.bulk_create(
        (Attendance(night=night, player=player, is_present=True) for player in arrived),
        update_conflicts=True,
        update_fields=["is_present"],
        unique_fields=["night", "player"],
    )


@service
def take_register(night: Night, present: Collection[Player]) -> None:
    """These players are here, and nobody else is."""
    check_open(night.season)
    gone = night.attendances.filter(is_present=True).exclude(player__in=present)
    _let_off(night, set(gone.values_list("player", flat=True)))
    gone.update(is_present=False)
    tick_in(night, present)


@service
def arrive(night: Night, players: Iterable[Player], guests: Iterable[str]) -> list[Player]:
    """Ticks in latecomers, and new guests by name."""
    check_open(night.season)
    arrived = [*players, *add_guests(night, guests)]
    tick_in(night, arrived)
    return arrived


@service
def add_guests(night: Night, names: Iterable[str]) -> list[Player]:
    club = night.season.league.club
    return [Player.objects.create(club=club, name=name, role=Player.Role.GUEST) for name in names]


@service
def add_visitors(night: Night, names: Iterable[str]) -> list[Player]:
    """They are entered for the other club, and do not join this one."""
    season, arrived = night.season, []
    club, division = season.league.club, season.divisions.get()
    known = {one.name.casefold(): one for one in club.players.filter(visiting_from=season.visitors)}
    for name in names:
        # One who has come before keeps their record, unless this is a namesake.
        visitor = known.pop(name.casefold(), None)
        if visitor is None or season.entries.filter(player=visitor).exists():
            visitor = club.players.create(
                name=name,
                role=Player.Role.GUEST,
                visiting_from=season.visitors,
                left_at=timezone.now(),
            )
        season.entries.create(division=division, player=visitor, is_visitor=True)
        arrived.append(visitor)
    return arrived


def _let_off(night: Night, unticked: set[int]) -> None:
    """Whoever was ticked by mistake owes nothing. Whoever played, or is at another game, does."""
    club = night.season.league.club
    if not (unticked and club.currency):
        return
    with timezone.override(club.zone):
        evening = list(Night.objects.filter(season__league__club=club, starts_at__date=night.day))
    played = Appearance.objects.filter(match__round__night__in=evening)
    elsewhere = Attendance.objects.filter(night__in=evening, is_present=True).exclude(night=night)
    came = {*played.values_list("player", flat=True), *elsewhere.values_list("player", flat=True)}
    ledger.let_off_fees(club, night.day, unticked - came)


@dataclass(frozen=True)
class Turnout:
    present: list[Player]
    coming: list[Player]
    not_coming: list[Player]


def turnout(night: Night) -> Turnout:
    answers = list(night.attendances.select_related("player").order_by("player"))
    return Turnout(
        present=[one.player for one in answers if one.is_present],
        coming=[one.player for one in answers if one.can_come and not one.is_present],
        not_coming=[one.player for one in answers if one.can_come is False and not one.is_present],
    )


@dataclass(frozen=True)
class Shortage:
    match: Match
    side: int
    team: Entry
    missing: list[Player]


def shortages(night: Night) -> list[Shortage]:
    """The sides that cannot make up their numbers, going by the register or else by answers."""
    if not night.season.format.has_teams:
        return []
    who = turnout(night)
    matches = Match.objects.filter(round__night=night).exclude(
        ~Q(starts_at=night.starts_at), is_arranged=True
    )
    matches = matches.unstarted().for_listing().with_rosters()
    found = []
    for match in matches:
        for side in sides_of(match):
            missing = [
                one
                for one in side.players
                if (one not in who.present if who.present else one in who.not_coming)
            ]
            if side.entry and len(side.players) - len(missing) < night.season.team_size:
                found.append(Shortage(match, side.number, side.entry, missing))
    return found


def short_teams(night: Night) -> list[Shortage]:
    """Each team's first."""
    first: dict[Entry, Shortage] = {}
    for shortage in shortages(night):
        first.setdefault(shortage.team, shortage)
    return list(first.values())
