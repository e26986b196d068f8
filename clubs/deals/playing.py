"""A member's one attempt at each of the day's deals.

Bots think in a worker before the club's lock is taken, so each service reads afresh.
"""

from datetime import date, time, timedelta
from random import SystemRandom

from django.utils import timezone

from clubs.deals import lines
from clubs.league.nights import night_on
from clubs.models import Club, DailyDeal, DealAttempt, DealLine, Player
from clubs.models.deals import DEALS_A_DAY, GRACE
from clubs.refusal import Refused
from clubs.writes.services import service
from games import workers
from games.bots.loo import solo
from games.engine.match import IllegalMove, Json
from games.workers import Crew


def undealt(club: Club, day: date, number: int) -> DailyDeal:
    midnight = night_on(day + timedelta(days=1), time.min, club.zone)
    return DailyDeal(club=club, day=day, number=number, ends_at=midnight)


def attempt_at(deal: DailyDeal, player: Player) -> DealAttempt | None:
    attempt = deal.attempts.filter(player=player).select_related("line").first()
    if attempt:
        attempt.line.deal = deal
    return attempt


def in_play(player: Player) -> DealAttempt | None:
    """Today's unfinished deal or, just after midnight, yesterday's."""
    open_deals = player.club.daily_deals.filter(
        day__gte=player.club.today - timedelta(days=2), ends_at__gt=timezone.now() - GRACE
    )
    return DealAttempt.objects.filter(player=player, deal__in=open_deals, is_finished=False).first()


def take_up(player: Player) -> DealAttempt:
    """The deal that they are playing, or else today's next."""
    club, day = player.club, player.club.today
    _require_on(club)
    dealt = club.daily_deals.filter(day=day)
    played = player.deal_attempts.filter(deal__in=dealt, is_finished=True).count()
    if attempt := in_play(player):
        return attempt
    if played == DEALS_A_DAY:
        raise Refused("You have played today’s deals. There are five more tomorrow.")
    deal = dealt.filter(number=played + 1).first()
    if deal is None:
        deal = undealt(club, day, played + 1)
        deal = lay_out(club, deal, *workers.wait_for(_shuffled, deal, crew=Crew.BOTS))
    return _sit_down(player, deal)


def choose(attempt: DealAttempt, moment: int, move: Json) -> DealAttempt:
    """Makes a move that answers the first `moment` moves, unless the deal has gone on since."""
    record = attempt.line.record
    if attempt.is_finished or moment != len(record.moves):
        return attempt
    try:
        move = record.game.clean({**move, "seat": solo.SEAT})
        record.replay().play(move)
    except IllegalMove as refusal:
        raise Refused(str(refusal)) from refusal
    moves, deal = [*record.moves, move], attempt.deal
    known = deal.lines.filter(choices=lines.choices_in(moves)).first()
    line = known or workers.wait_for(lines.answer, deal.dealer, moves, crew=Crew.BOTS)
    return _advance(deal.club, attempt, line)


@service
def switch(club: Club, *, is_on: bool) -> None:
    Club.objects.filter(pk=club.pk).update(has_daily_deals=is_on)


@service
def lay_out(
    club: Club, deal: DailyDeal, deck: str, opening: DealLine, experts: DealLine
) -> DailyDeal:
    """Stores the deal with the expert's play, unless another member's shuffle came first."""
    if first := club.daily_deals.filter(day=deal.day, number=deal.number).first():
        return first
    deal.deck = deck
    deal.save()
    _kept(deal, opening)
    enter(deal, None, experts)
    return deal


def enter(deal: DailyDeal, player: Player | None, line: DealLine) -> DealAttempt:
    attempt = DealAttempt(deal=deal, player=player)
    attempt.follow(_kept(deal, line))
    attempt.save()
    return attempt


def _shuffled(deal: DailyDeal) -> tuple[str, DealLine, DealLine]:
    return lines.shuffled(deal, SystemRandom())


@service
def _sit_down(player: Player, deal: DailyDeal) -> DealAttempt:
    if deal.ends_at <= timezone.now():
        raise Refused("That day’s deals are over.")
    begun = deal.attempts.filter(player=player).first()
    return begun or enter(deal, player, deal.lines.get(choices=""))


@service
def _advance(club: Club, attempt: DealAttempt, line: DealLine) -> DealAttempt:
    _require_on(club)
    if attempt.deal.closes_at <= timezone.now():
        raise Refused("That day is over, so this deal counts as you left it.")
    latest = attempt.deal.attempts.select_related("line").get(player=attempt.player)
    if latest.line_id == attempt.line_id:
        latest.follow(_kept(attempt.deal, line))
        latest.save()
    latest.line.deal = attempt.deal
    return latest


def _kept(deal: DailyDeal, line: DealLine) -> DealLine:
    if known := deal.lines.filter(choices=line.choices).first():
        return known
    line.deal = deal
    line.save()
    return line


def _require_on(club: Club) -> None:
    if not club.has_daily_deals:
        raise Refused("This club has turned the deals of the day off.")
