"""Who says that they can come to a night, and who came."""

from collections.abc import Collection

from django.db import transaction

from clubs.models import Attendance, Night, Player
from clubs.services.changes import begin_change


@transaction.atomic
def answer(night: Night, player: Player, *, can_come: bool) -> None:
    begin_change(night.season)
    Attendance.objects.update_or_create(night=night, player=player, defaults={"can_come": can_come})


def tick_in(night: Night, players: Collection[Player]) -> None:
    Attendance.objects.bulk_create(
        (Attendance(night=night, player=player, is_present=True) for player in players),
        update_conflicts=True,
        update_fields=["is_present"],
        unique_fields=["night", "player"],
    )


@transaction.atomic
def take_register(night: Night, present: Collection[Player]) -> None:
    """These players are here, and nobody else is."""
    begin_change(night.season)
    night.attendances.update(is_present=False)
    tick_in(night, present)
