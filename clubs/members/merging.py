"""Merging two records of one person, which leaves every result standing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from django.apps import apps
from django.db.models import Exists, OuterRef, Q, QuerySet

from clubs.accounts import logins
from clubs.members import partnerships, players
from clubs.models import Attendance, Entry, Import, Link, LogLine, Match, Player, Round, Season
from clubs.refusal import Refused
from clubs.writes.services import service

Rows = QuerySet[Any]
# Given a duplicate's rows, the field that points to it, and the player who is kept.
Merger = Callable[[Rows, str, Player], None]


def _move(rows: Rows, field: str, kept: Player) -> None:
    rows.update(**{field: kept})


def _drop(rows: Rows, field: str, kept: Player) -> None:
    rows.delete()


def _move_one_per(other_field: str) -> Merger:
    def move(rows: Rows, field: str, kept: Player) -> None:
        held = rows.model._default_manager.filter(**{field: kept}).values(other_field)
        rows.filter(**{f"{other_field}__in": held}).delete()
        _move(rows, field, kept)

    return move


def _keep_first_attempts(rows: Rows, field: str, kept: Player) -> None:
    """A second go at a deal was made by someone who had seen the cards."""
    earlier = rows.filter(deal=OuterRef("deal"), pk__lt=OuterRef("pk"))
    kept.deal_attempts.filter(Exists(earlier)).delete()
    _move_one_per("deal")(rows, field, kept)


def _join_attendances(rows: Rows, field: str, kept: Player) -> None:
    came = rows.filter(is_present=True).values("night")
    Attendance.objects.filter(player=kept, night__in=came).update(is_present=True)
    _move_one_per("night")(rows, field, kept)


def _join_entries(rows: Rows, field: str, kept: Player) -> None:
    for entry in rows:
        if twin := kept.entries.filter(season=entry.season_id).first():
            _absorb(twin, entry)
    _move(rows, field, kept)


def _join_partnerships(rows: Rows, field: str, kept: Player) -> None:
    for place in rows.select_related("partnership", field):
        partnerships.replace_player(place.partnership, place.player, kept)


def _absorb(kept: Entry, entry: Entry) -> None:
    entry.deductions.update(entry=kept)
    kept.rests.add(*entry.rests.all())
    LogLine.objects.filter(entry=entry).update(entry=kept)
    if entry.final_rank and entry.final_rank < (kept.final_rank or entry.final_rank + 1):
        kept.final_rank = entry.final_rank
    kept.honour = min(
        filter(None, (kept.honour, entry.honour)), key=Entry.Honour.values.index, default=""
    )
    kept.seed = kept.seed or entry.seed
    # Withdrawing one of the two is how an organiser may first have tried to tidy up.
    if not entry.withdrawn_at:
        kept.withdrawn_at, kept.is_annulled = None, False
    entry.delete()
    kept.save()


@dataclass(frozen=True)
class Treatment:
    merge: Merger
    # Whether the rows hold results together. If not, erasing the player deletes them.
    is_history: bool


# Every field that points to a player. A test fails if one is missing.
RELATIONS = {
    "Absence.player": Treatment(_drop, is_history=False),
    "Alert.player": Treatment(_move_one_per("occasion"), is_history=False),
    "AlertChoice.player": Treatment(_move_one_per("kind"), is_history=False),
    "Appearance.player": Treatment(_move, is_history=True),
    "Attendance.player": Treatment(_join_attendances, is_history=False),
    "CheckIn.player": Treatment(_move_one_per("lobby"), is_history=False),
    "DealAttempt.player": Treatment(_keep_first_attempts, is_history=True),
    "DealsTitle.player": Treatment(_move_one_per("month"), is_history=True),
    "Entry.player": Treatment(_join_entries, is_history=True),
    "Feed.holder": Treatment(_move, is_history=False),
    "Letter.player": Treatment(_drop, is_history=False),
    "Link_seen_by.player": Treatment(_move_one_per("link"), is_history=False),
    "Link.player": Treatment(_drop, is_history=False),
    "LogLine.by": Treatment(_move, is_history=True),
    "MoneyLine.by": Treatment(_move, is_history=True),
    "MoneyLine.player": Treatment(_move, is_history=True),
    "Notice.by": Treatment(_move, is_history=True),
    "Objection.by": Treatment(_move, is_history=True),
    "OpenTable.opened_by": Treatment(_move, is_history=False),
    "OpenTable_players.player": Treatment(_move_one_per("opentable"), is_history=False),
    # Without its row, a three's book would pass for the other two's.
    "Partnership_players.player": Treatment(_join_partnerships, is_history=True),
    "PlayerRating.player": Treatment(_drop, is_history=True),
    "Remark.by": Treatment(_move, is_history=False),
    "Result.entered_by": Treatment(_move, is_history=True),
    "Sighting.player": Treatment(_move_one_per("match"), is_history=False),
    "Team_players.player": Treatment(_move_one_per("team"), is_history=False),
    "TimeOffer.by": Treatment(_move, is_history=False),
}


@service
def merge(kept: Player, duplicate: Player) -> None:
    """`kept` takes all that was `duplicate`'s, and its login and address if it has none."""
    check_merge(kept, duplicate)
    user, organised, chosen_face = duplicate.user, kept.organises, duplicate.chosen_face
    if _keeps_link(kept, duplicate):
        kept.links.all().delete()
        duplicate.links.filter(purpose=Link.Purpose.PERSONAL).update(player=kept)
    elif user and not kept.user:
        logins.revoke(duplicate.links.all())
    else:
        logins.revoke(duplicate.links.all())
        players.change_login(duplicate, None)
    for relation, treatment in RELATIONS.items():
        treatment.merge(*rows_of(relation, duplicate), kept)
    Import.objects.forget(duplicate)
    duplicate.delete()
    kept.user = kept.user or user
    kept.chosen_face = kept.user.chosen_face if kept.user else kept.chosen_face or chosen_face
    kept.former_user = kept.former_user or duplicate.former_user
    kept.wants_reminders &= duplicate.wants_reminders
    kept.email, kept.phone = kept.email or duplicate.email, kept.phone or duplicate.phone
    kept.shows_presence &= duplicate.shows_presence
    if not duplicate.left_at:
        kept.left_at, kept.visiting_from = None, ""
        kept.role = min(kept.role, duplicate.role, key=Player.Role.values.index)
    kept.save()
    players.follow_role(kept, organised=organised)
    if user:
        logins.drop_if_unreachable(user)


def side_effects(kept: Player, duplicate: Player) -> Iterator[str]:
    """Whatever a merge would change besides results, in sentences."""
    if duplicate.organises and not kept.organises:
        yield f"{kept} becomes an organiser, as {duplicate} is, and will need a new sign-in link."
    ending = kept if _keeps_link(kept, duplicate) else duplicate
    if ending.links.filter(purpose=Link.Purpose.PERSONAL).exists():
        yield f"The sign-in link and any printed card of {ending} stop working."
    if kept.user and duplicate.user:
        yield f"Both have signed in. Only the login of {kept} will open the club."
        if duplicate.feeds.exists():
            yield f"The calendar links of {duplicate} stop working."


def _keeps_link(kept: Player, duplicate: Player) -> bool:
    """It goes with a login, which may have no other way in, and to a record that has none."""
    is_wanted = duplicate.user or not kept.links.exists()
    return bool(is_wanted and not kept.user and duplicate.organises >= kept.organises)


def check_merge(kept: Player, duplicate: Player) -> None:
    if kept == duplicate or kept.club_id != duplicate.club_id:
        raise Refused("Choose two different players of this club.")
    if duplicate.is_owner:
        raise Refused("The owner’s record must be the one that is kept.")
    if kept.is_erased or duplicate.is_erased:
        raise Refused("An erased player cannot be merged.")
    theirs = Match.objects.filter(appearances__player=duplicate)
    if match := theirs.filter(appearances__player=kept).first():
        raise Refused(
            f"{kept} and {duplicate} are both in {match} ({match.season}), so they cannot be one "
            "person. Correct that match first."
        )
    # Fixtures are played when they can be, and anyone may stand in for another team.
    seated = theirs.filter(home=None).values("round")
    own = Round.objects.filter(matches__appearances__player=kept)
    resting = Round.objects.filter(resting__player=duplicate)
    clashes = own.filter(Q(pk__in=seated) | Q(pk__in=resting))
    if (
        round_ := clashes.first()
        or Round.objects.filter(resting__player=kept, pk__in=seated).first()
    ):
        raise Refused(
            f"{kept} and {duplicate} were at different tables in round {round_.number} on "
            f"{round_.night}, so they cannot be one person. Correct that round first."
        )
    if theirs.filter(table__started_at__isnull=False, table__ended_at=None).exists():
        raise Refused(f"{duplicate} is at a live table. Merge once that match is over.")
    for season in Season.objects.filter(closed_at=None, entries__team__players=duplicate):
        if season.entries.filter(team__players__in=[kept, duplicate]).distinct().count() > 1:
            raise Refused(
                f"{kept} and {duplicate} play for different teams in {season}. "
                "Take one of them out of their team first."
            )


def rows_of(relation: str, player: Player) -> tuple[Rows, str]:
    model, field = relation.split(".")
    return apps.get_model("clubs", model)._default_manager.filter(**{field: player}), field
