"""Who has a say in a result, and which results are waiting for someone to have it."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import chain

from clubs.models import Match, Player, Result
from clubs.models.duplicates import is_sealed
from clubs.models.sides import sides_of
from clubs.refusal import Refused
from clubs.writes.authority import check_named


@dataclass(frozen=True)
class Waiting:
    to_confirm: list[Result]
    to_settle: list[Result]

    def __bool__(self) -> bool:
        return bool(self.to_confirm or self.to_settle)


def waiting_for(player: Player) -> Waiting:
    """What this player must confirm, and what they must settle if they organise."""
    unsettled = Result.objects.awaiting_opponent()
    if player.organises:
        unsettled |= Result.objects.awaiting_organiser()
    unsettled = unsettled.filter(match__season__league__club=player.club_id)
    # Most days there are none, and this much is far quicker to ask.
    if not unsettled.exists():
        return Waiting([], [])
    results = (
        unsettled.not_annulled()
        .with_names()
        .prefetch_related("match__home__team__players", "match__away__team__players")
        .order_by("match__starts_at", "pk")
    )
    return Waiting(
        to_confirm=[one for one in results if one.awaits_opponent and opposes(one, player.pk)],
        to_settle=[one for one in results if one.awaits_organiser],
    )


def is_final(by: Player | None) -> bool:
    """Whether their word needs no confirming. None is Clubnight itself."""
    check_named(by)
    return by is None or by.organises


def side_of(match: Match, player_id: int | None) -> int | None:
    """The side that they played for or, failing that, whose roster they are on."""
    sides = sides_of(match)
    named = (side for side in sides if any(seat.player_id == player_id for seat in side.seats))
    regular = (side for side in sides if any(player.pk == player_id for player in side.roster))
    return next((side.number for side in chain(named, regular)), None)


def may_enter(match: Match, by: Player | None) -> bool:
    if by is None:
        return is_final(by)
    if _is_held(match):
        return False
    if by.organises:
        return by.club_id == match.season.league.club_id
    is_open = match.season.closed_at is None and not _is_for_the_lobby(match)
    return is_open and side_of(match, by.pk) is not None


def check_may_enter(match: Match, by: Player | None) -> None:
    if not match.sides_are_known:
        raise Refused("The teams for this match are not known yet. Finish the earlier ties first.")
    if may_enter(match, by):
        return
    if _is_held(match):
        raise Refused("This table’s result comes by itself, once every table has finished.")
    if match.season.closed_at:
        raise Refused("This season is closed, so only an organiser can change its results.")
    if _is_for_the_lobby(match):
        raise Refused("Tonight’s tables are played online, and give their own results.")
    raise Refused("Only an organiser, or someone who played in this match, can give its result.")


def check_may_give_forfeit(match: Match, forfeited: Collection[int], by: Player | None) -> None:
    """Online the table knows who came, so nobody has to be taken at their word."""
    if by is None or by.organises or not match.season.is_online:
        return
    if set(forfeited) - {side_of(match, by.pk)}:
        raise Refused("Online, a forfeit is claimed at the match’s table, after waiting there.")


def may_confirm(result: Result, by: Player | None) -> bool:
    return result.awaits_opponent and (is_final(by) or bool(by and opposes(result, by.pk)))


def may_object(result: Result, by: Player | None) -> bool:
    is_open = result.awaits_organiser or (result.is_recent and not result.is_ruling)
    return is_final(by) or (is_open and may_enter(result.match, by))


def may_correct(result: Result, by: Player | None) -> bool:
    """An organiser always may, and a player may mend their own slip until it is answered."""
    return is_final(by) or bool(by and result.awaits_opponent and result.entered_by_id == by.pk)


def corrects(result: Result, by: Player | None, replacing: str) -> bool:
    """Nobody overwrites a score that they have not seen."""
    return replacing == result.score.fingerprint and may_correct(result, by)


def _is_held(match: Match) -> bool:
    return match.is_held and is_sealed(match.deal_key)


def _is_for_the_lobby(match: Match) -> bool:
    """A made-up score would end a table that the lobby drew, and a scorecard would hold it up."""
    if not match.season.is_online or hasattr(match, "result") or match.round is None:
        return False
    return match.round.night.draws_itself and match.round.night.lobby_is_open


def opposes(result: Result, player_id: int) -> bool:
    side = side_of(result.match, player_id)
    return side is not None and side != side_of(result.match, result.entered_by_id)
