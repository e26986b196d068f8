"""Keeping the score at a table, hand by hand, from one phone or from several."""

from collections.abc import Sequence

from django.db.models import F

from clubs.league.scores import Score
from clubs.models import Appearance, Match, Player, Result, Scorecard
from clubs.nights import line_ups
from clubs.refusal import Refused
from clubs.results import permissions, recording
from clubs.writes.services import service
from games.engine.match import Json
from games.engine.reading import MOST_SEATS, BadOutcome

MOST_HANDS = 1000


class Overtaken(Refused):
    """The card has changed since the phone showed it."""


@service
def start_card(
    match: Match,
    *,
    by: Player,
    players: recording.Sides | None = None,
    order: Sequence[Player] = (),
    first_dealer: Player | None = None,
) -> Scorecard:
    """`players` names Loser's teams; `order` is how Loo's players sit, going to the left."""
    match, result = recording.locked(match)
    permissions.check_may_enter(match, by)
    if card := Scorecard.objects.filter(match=match).first():
        return card
    if result or match.is_live:
        raise Refused(
            "This match has a result already." if result else "This match is being played live."
        )
    if players and match.season.format.has_teams:
        line_ups.state_line_up(match, players)
    seated = [appearance.player for appearance in line_ups.fix_line_up(match)]
    game = match.season.league.game
    if len(seated) not in game.seat_counts:
        raise Refused(f"{game.name} cannot be played by {len(seated)}. Change the seating first.")
    if order and list(order) != seated:
        seated = _reseat(match, seated, order)
    Match.objects.filter(pk=match.pk).update(rules=match.house_rules)
    dealer = seated.index(first_dealer) if first_dealer in seated else 0
    return Scorecard.objects.create(match=match, first_dealer=dealer)


@service
def add_hand(match: Match, outcome: Json, *, by: Player, stamp: str) -> None:
    card = _held(match, by)
    if stamp == f"{card.pk}.{card.version - 1}" and card.outcomes[-1:] == [outcome]:
        # A double tap, or two phones that saw the same hand.
        return
    _check_stamp(card, stamp)
    if len(card.outcomes) >= MOST_HANDS:
        raise Refused(f"A scorecard holds at most {MOST_HANDS} hands. Finish the match here.")
    card.outcomes.append(outcome)
    try:
        card.reckon()
    except BadOutcome as error:
        raise Refused(str(error)) from error
    _save(card)


@service
def undo_hand(match: Match, *, by: Player, stamp: str) -> None:
    card = _held(match, by)
    _check_stamp(card, stamp)
    if not card.outcomes:
        raise Refused("There is nothing to undo.")
    card.outcomes.pop()
    _save(card)


@service
def finish_card(match: Match, *, by: Player, stamp: str, conceded_by: int | None = None) -> Result:
    """Records the card's result: at its end, by agreement before it, or on a concession."""
    card = _held(match, by)
    _check_stamp(card, stamp)
    score = _ending(card, conceded_by)
    card.delete()
    return recording.record_result(match, score, source=Result.Source.SCOREKEEPER, by=by)


@service
def discard_card(match: Match, *, by: Player, stamp: str) -> None:
    card = _held(match, by)
    _check_stamp(card, stamp)
    card.delete()
    Match.objects.filter(pk=match.pk, table=None).unstarted().update(rules=None)


def _held(match: Match, by: Player) -> Scorecard:
    match, _ = recording.locked(match)
    permissions.check_may_enter(match, by)
    try:
        return match.scorecard
    except Scorecard.DoesNotExist:
        raise Overtaken("This scorecard has just been put away.") from None


def _check_stamp(card: Scorecard, stamp: str) -> None:
    if stamp != card.stamp:
        raise Overtaken("The card had just changed, so that was not counted. Check it below.")


def _save(card: Scorecard) -> None:
    card.version += 1
    card.save()


def _ending(card: Scorecard, conceded_by: int | None) -> Score:
    so_far, game = card.reckon(), card.match.season.league.game
    if conceded_by is not None and game.concede and not so_far.over:
        scores = game.concede(tuple(so_far.scores), conceded_by)
        return Score(scores, card.outcomes, conceded_by=conceded_by)
    if so_far.ending is None:
        raise Refused("The match is not over yet.")
    return so_far.ending


def _reseat(match: Match, seated: list[Player], order: Sequence[Player]) -> list[Player]:
    if len(order) != len(seated) or set(order) != set(seated):
        raise Refused("Give each of this table’s players one place.")
    seats = Appearance.objects.filter(match=match)
    # Out of the way first, since no two may share a seat even for a moment.
    seats.update(seat=F("seat") + MOST_SEATS)
    for seat, player in enumerate(order):
        seats.filter(player=player).update(seat=seat)
    return list(order)
