"""Charging, paying, and reversing a mistake."""

from collections.abc import Collection, Iterable
from datetime import date

from django.db.models import QuerySet, Sum

from clubs.models import Club, MoneyLine, Player
from clubs.refusal import Refused
from clubs.writes.services import service

Kind = MoneyLine.Kind
PAYMENTS = (Kind.FEE_PAID, Kind.PAYMENT)


@service
def set_up(club: Club, *, currency: str, yearly_sub: int, night_fee: int) -> None:
    """With no currency, subs are off. Lines that were written stay as they are."""
    Club.objects.filter(pk=club.pk).update(
        currency=currency, yearly_sub=yearly_sub, night_fee=night_fee
    )


@service
def add_line(player: Player, kind: str, amount: int, note: str = "", *, by: Player | None) -> None:
    """`amount` is what was paid, or what is charged."""
    if not player.club.currency:
        raise Refused("This club has not turned subs on.")
    _write(player.club, [player], kind, amount, player.club.today, note=note, by=by)


@service
def reverse(line: MoneyLine, *, by: Player | None) -> None:
    if not MoneyLine.objects.standing().filter(pk=line.pk).exists():
        raise Refused("That line is a reversal, or has been reversed already.")
    _reverse([line], by)


def without_sub(club: Club) -> QuerySet[Player]:
    """The members who have not been charged this year's. One that was reversed is let off."""
    charged = club.money.filter(kind=Kind.SUB, day__year=club.today.year)
    return (
        club.players.current()
        .exclude(role=Player.Role.GUEST)
        .exclude(pk__in=charged.values("player"))
    )


@service
def charge_subs(club: Club, *, by: Player | None) -> None:
    if not (club.currency and club.yearly_sub):
        raise Refused("Set a yearly sub first.")
    _write(club, without_sub(club), Kind.SUB, club.yearly_sub, club.today, by=by)


def charge_fees(club: Club, day: date, players: Iterable[Player]) -> None:
    """Once for an evening, however many of the club's games they play in it."""
    if club.currency and club.night_fee:
        charged = with_line(club, day, Kind.FEE)
        due = [one for one in players if one.pk not in charged and not one.visiting_from]
        _write(club, due, Kind.FEE, club.night_fee, day)


def let_off_fees(club: Club, day: date, players: Collection[int]) -> None:
    _reverse(club.money.standing().filter(kind=Kind.FEE, day=day, player__in=players), None)


@service
def note_paid(club: Club, day: date, players: Collection[Player], *, by: Player | None) -> None:
    """These players have paid that day's table money, and nobody else in the club has."""
    paid = club.money.standing().filter(kind=Kind.FEE_PAID, day=day)
    _reverse(paid.filter(player__left_at=None).exclude(player__in=players), by)
    fees = dict(
        club.money.standing().filter(kind=Kind.FEE, day=day).values_list("player", "amount")
    )
    known = with_line(club, day, Kind.FEE_PAID)
    for player in (one for one in players if one.pk not in known):
        _write(club, [player], Kind.FEE_PAID, fees.get(player.pk, club.night_fee), day, by=by)


def with_line(club: Club, day: date, kind: str) -> set[int]:
    return set(club.money.standing().filter(kind=kind, day=day).values_list("player", flat=True))


def total(lines: QuerySet[MoneyLine]) -> int:
    owed: int = lines.aggregate(owed=Sum("amount", default=0))["owed"]
    return owed


def _write(
    club: Club, players: Iterable[Player], kind: str, amount: int, day: date, **about: object
) -> None:
    owed = -amount if kind in PAYMENTS else amount
    MoneyLine.objects.bulk_create(
        MoneyLine(club=club, player=player, kind=kind, amount=owed, day=day, **about)
        for player in players
    )


def _reverse(lines: Iterable[MoneyLine], by: Player | None) -> None:
    """On the line's own day, so that the takings of that night come right."""
    MoneyLine.objects.bulk_create(
        MoneyLine(
            club_id=line.club_id,
            player_id=line.player_id,
            kind=line.kind,
            amount=-line.amount,
            day=line.day,
            by=by,
            reverses=line,
        )
        for line in lines
    )
