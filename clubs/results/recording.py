"""The one way in for every result: from a live table, a form, a scorekeeper or a file."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from django.utils import timezone

from clubs.league.errors import LeagueError
from clubs.league.scores import Score, forfeit
from clubs.models import Appearance, LogLine, Match, Objection, Player, Result, Season
from clubs.models.results import reckoner_for
from clubs.models.seasons import LONGEST_NIGHT
from clubs.nights import line_ups
from clubs.refusal import Refused
from clubs.results import alerting, log, permissions
from clubs.results.advancing import advance
from clubs.writes.services import service
from games.host import Ending

Action = LogLine.Action
Source = Result.Source
Status = Result.Status
Sides = Sequence[Sequence[Player]]


@dataclass(frozen=True)
class FirstResult:
    """The match must have no live table, no place in a bracket and no team's line-up."""

    match: Match
    score: Score
    # Who is in its seats, where players and not teams are entered.
    seated: Sequence[Player] = ()
    # Each team's, where they were not its roster.
    players: Sides | None = None

    @property
    def sides(self) -> list[int]:
        return [side.pk for side in self.seated or self.match.sides if side]


class RefusedResult(Refused):
    def __init__(self, first: FirstResult, refusal: Refused) -> None:
        super().__init__(str(refusal))
        self.first = first


@service
def record_result(
    match: Match,
    score: Score,
    *,
    source: Source,
    by: Player | None,
    players: Sides | None = None,
    replacing: str = "",
) -> Result:
    """Records how a match ended, or raises `Refused` and saves nothing.

    An organiser's word counts at once, as does nobody's (`by=None`); a player's is provisional.
    If there is a result already, the same score confirms it and another disputes it. To correct
    it instead, quote its score's fingerprint as `replacing`. `players` names each Loser team's
    players, where they were not the line-up.
    """
    match, result = locked(match)
    permissions.check_may_enter(match, by)
    corrects = result is not None and permissions.corrects(result, by, replacing)
    if source == Source.FORM and (result is None or corrects):
        permissions.check_may_give_forfeit(match, score.forfeited, by)
    recast = (result is None or corrects) and _fix_who_played(match, score, source, players)
    _check(match, score)
    if result is None:
        return _create(match, score, source, by, _first_status(by))
    if recast:
        log.note(match.season, Action.LINE_UP, by=by, match=match)
    if corrects:
        _correct(result, score, source, by)
    elif score.fingerprint == result.score.fingerprint:
        _second(result, score, by)
    else:
        _dispute(result, score, source, by)
    return result


@service
def record_first_results(
    season: Season, firsts: Sequence[FirstResult], *, source: Source, by: Player | None
) -> None:
    """`record_result` for many matches that have none, in a few queries.

    Every live table on SQLite waits while they are written. Raises `RefusedResult`.
    """
    rosters = line_ups.rosters(season)
    seats, entered = [], []
    for first in firsts:
        match, score = first.match, first.score
        try:
            permissions.check_may_enter(match, by)
            named = [] if first.seated or score.forfeited else _named(first, rosters)
            check_score(match, score, len(named or first.seated))
        except Refused as refusal:
            raise RefusedResult(first, refusal) from refusal
        seats += named
        entered.append(_new_result(match, score, source, by, _first_status(by)))
    _fix_rules([first.match for first in firsts])
    Appearance.objects.bulk_create(seats)
    Result.objects.bulk_create(entered)
    LogLine.objects.bulk_create(
        log.new_line(
            season, Action.ENTERED, first.sides, by=by, match=first.match, after=first.score
        )
        for first in firsts
    )


@service
def record_live_result(match: Match, ending: Ending) -> Result:
    """Records a live table's ending, whatever state it and the match are in."""
    match, result = locked(match)
    bots = {seat.seat for seat in match.appearances.select_related("player") if seat.player.is_bot}
    score = _live_score(match, ending, bots)
    status = _live_status(match, score, ending, bots)
    if result is None:
        return _create(match, score, Source.LIVE, None, status)
    agrees = score.fingerprint == result.score.fingerprint
    # The players gave up on the table, and the match that they then played with cards is agreed.
    superseded = status not in Result.COUNTING and (agrees or result.status == Status.CONFIRMED)
    log.note(match.season, Action.ENDED, by=None, match=match, after=score)
    if agrees and not superseded and result.status != Status.DISPUTED:
        result.take(score)
        result.source, result.status = Source.LIVE, status
    elif not superseded:
        Objection.objects.create(result=result, source=Source.LIVE, rival=score.to_json())
        result.status = Status.DISPUTED
    _publish(result)
    return result


@service
def confirm_result(match: Match, *, by: Player, seen: str) -> Result:
    """An opponent's or an organiser's assent to the score whose fingerprint is `seen`."""
    result = _as_seen(match, seen)
    if permissions.may_confirm(result, by):
        _second(result, result.score, by)
    elif result.awaits_opponent:
        raise Refused("Only an opponent or an organiser can confirm this result.")
    elif result.awaits_organiser:
        raise Refused("This result has gone to the organiser, who must settle it.")
    return result


@service
def deny_result(match: Match, *, by: Player, seen: str) -> Result:
    """Disputes a result on the ground that the match has not been played."""
    result = _as_seen(match, seen)
    permissions.check_may_enter(result.match, by)
    _dispute(result, None, Source.FORM, by)
    return result


@service
def strike_out_result(match: Match, *, by: Player | None, seen: str | None = None) -> None:
    """Leaves the match to be played again. The log keeps the score, and any replay."""
    result = _as_seen(match, seen)
    if not permissions.may_correct(result, by):
        raise Refused("Only an organiser can strike out this result.")
    match = result.match
    # A table is played only once, so a finished one passes from the match to the log.
    table = match.table if match.table and match.table.ended_at else None
    log.note(match.season, Action.STRUCK_OUT, by=by, match=match, table=table, before=result.score)
    result.delete()
    alerting.follow(match, None)
    if table:
        Match.objects.filter(pk=match.pk).update(table=None)
    # In a duplicate round, its result will have let everyone see those cards.
    Match.objects.filter(pk=match.pk, table=None).exclude(deal_key="").update(deal_key="")
    advance(match)


def locked(match: Match) -> tuple[Match, Result | None]:
    """The match and its result as they are now, held until the transaction ends."""
    line_ups.lock(match)
    related = ("season__league__club", "home__team", "away__team", "table", "result")
    match = Match.objects.select_related(*related).get(pk=match.pk)
    return match, getattr(match, "result", None)


def check_score(match: Match, score: Score, seats: int) -> None:
    try:
        reckoner_for(match).check(score, seats, match.house_rules)
    except LeagueError as error:
        raise Refused(str(error)) from error


def _as_seen(match: Match, seen: str | None) -> Result:
    _, result = locked(match)
    if result is None:
        raise Refused("This match has no result now.")
    if seen is not None and seen != result.score.fingerprint:
        raise Refused(f"The result has just been changed, and is now: {result.summary}.")
    return result


def _fix_who_played(match: Match, score: Score, source: Source, players: Sides | None) -> bool:
    """Returns whether `players` changed the line-up."""
    if score.forfeited:
        return False
    if players and match.season.format.has_teams:
        return line_ups.state_line_up(match, players)
    if source == Source.FILE:
        # An old sheet may not say who played, and a team's result is worth having without.
        with suppress(Refused):
            line_ups.fix_line_up(match)
    elif not hasattr(match, "result") or match.result.totals.forfeited:
        line_ups.fix_line_up(match)
    return False


def _check(match: Match, score: Score) -> None:
    check_score(match, score, Appearance.objects.filter(match=match).count())


def _live_score(match: Match, ending: Ending, bots: set[int]) -> Score:
    score = Score(
        scores=ending.scores,
        outcomes=ending.outcomes,
        first_dealer=match.table.first_dealer if match.table else None,
        conceded_by=ending.conceded_by,
        stopped_early=ending.stopped_early,
        abandoned=ending.abandoned,
        no_shows=tuple(seat for seat in ending.no_shows if seat not in bots),
        bot_seats=ending.bot_seats,
    )
    try:
        _check(match, score.without_hands())
    except Refused:
        return replace(score, abandoned=True)
    return score


def _live_status(match: Match, score: Score, ending: Ending, bots: set[int]) -> Status:
    """The seats of `bots` were never anyone's, so an organiser has nothing to judge in them."""
    if score.abandoned:
        return Status.ABANDONED
    if ending.lacked_quorum or _was_behind_backs(match, score):
        return Status.UNACCEPTED
    return Status.CONFIRMED if bots >= {*score.no_shows, *score.bot_seats} else Status.REFERRED


def _was_behind_backs(match: Match, score: Score) -> bool:
    """Whether bots stood in for a whole side, or for anyone at a time when nobody expected them.

    A ladder's players choose their own time, and a bot's seat counts for nobody there.
    """
    kind, began = match.season.format, match.table and match.table.started_at
    if not score.no_shows or kind.is_any_time:
        return False
    # A team with nobody there has no quorum, so a whole side is one who plays alone.
    return not kind.game.teams or bool(began and began > match.starts_at + LONGEST_NIGHT)


def _fix_rules(matches: Sequence[Match]) -> None:
    """A played match keeps the rules that it was played under."""
    alike = defaultdict(list)
    for match in matches:
        alike[repr(match.house_rules)].append(match)
    for group in alike.values():
        Match.objects.filter(pk__in=[one.pk for one in group]).update(rules=group[0].house_rules)


def _first_status(by: Player | None) -> Status:
    return Status.CONFIRMED if permissions.is_final(by) else Status.PROVISIONAL


def _named(first: FirstResult, rosters: Mapping[int | None, list[Player]]) -> list[Appearance]:
    regulars = [rosters[entry.team_id] for entry in first.match.sides if entry]
    if first.players:
        return line_ups.checked_seats(first.match, first.players, regulars)
    # An old sheet may not say who played, and a team's result is worth having without.
    with suppress(Refused):
        return line_ups.checked_seats(first.match, regulars, regulars)
    return []


def _new_result(
    match: Match, score: Score, source: Source, by: Player | None, status: Status
) -> Result:
    result = Result(match=match, source=source, status=status, entered_by=by)
    result.take(score)
    return result


def _create(
    match: Match, score: Score, source: Source, by: Player | None, status: Status
) -> Result:
    _fix_rules([match])
    result = _new_result(match, score, source, by, status)
    action = Action.ENDED if source == Source.LIVE else Action.ENTERED
    log.note(match.season, action, by=by, match=match, after=score)
    _publish(result)
    return result


def _second(result: Result, score: Score, by: Player | None) -> None:
    """Someone gives the same score: it may confirm the result, and may add the hands."""
    match = result.match
    if permissions.may_confirm(result, by):
        result.status = Status.CONFIRMED
        log.note(match.season, Action.CONFIRMED, by=by, match=match, after=score)
    if score.outcomes and not result.outcomes:
        result.outcomes, result.first_dealer = list(score.outcomes), score.first_dealer
    _publish(result)


def _dispute(result: Result, score: Score | None, source: Source, by: Player | None) -> None:
    if not permissions.may_object(result, by):
        raise Refused(f"The result stands: {result.summary}. Only an organiser can change it now.")
    match = result.match
    objection = {"rival": score and score.to_json()}
    Objection.objects.update_or_create(result=result, by=by, source=source, defaults=objection)
    log.note(match.season, Action.DISPUTED, by=by, match=match, before=result.score, after=score)
    result.status = Status.DISPUTED
    _publish(result)


def _correct(result: Result, score: Score, source: Source, by: Player | None) -> None:
    match, before = result.match, result.score
    changed = score.fingerprint != before.fingerprint
    if result.awaits_organiser or changed:
        action = Action.SETTLED if result.awaits_organiser else Action.CORRECTED
        was = before if changed else None
        log.note(match.season, action, by=by, match=match, before=was, after=score)
    elif permissions.may_confirm(result, by):
        log.note(match.season, Action.CONFIRMED, by=by, match=match, after=score)
    result.take(score.in_place_of(before))
    if changed:
        result.source, result.entered_by, result.entered_at = source, by, timezone.now()
    if permissions.is_final(by):
        result.status, result.is_ruling = Status.CONFIRMED, True
        result.objections.all().delete()
    _publish(result)


def _publish(result: Result) -> None:
    result.save()
    alerting.follow(result.match, result)
    advance(result.match)
    if result.match.stage is not None:
        _award_walkover(result.match)


def _award_walkover(match: Match) -> None:
    """In the tie that follows this one, if either of its teams has withdrawn."""
    stage, slot = (match.stage or 0) + 1, (match.slot or 0) // 2
    for tie in match.division.matches.filter(stage=stage, slot=slot).unstarted().with_people():
        gone = [side for side, entry in enumerate(tie.sides) if entry and entry.withdrawn_at]
        if gone and tie.sides_are_known:
            _create(tie, forfeit(gone[0]), Source.WITHDRAWAL, None, Status.CONFIRMED)
