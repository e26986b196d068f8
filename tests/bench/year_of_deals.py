"""A club whose hundred members have played every deal for a year, today's included."""

from datetime import timedelta
from random import Random

from django.db import transaction
from django.urls import reverse

from clubs.deals import lines, playing
from clubs.deals.titles import award_titles
from clubs.models import Club, DailyDeal, DealAttempt, DealLine
from clubs.models.deals import DEALS_A_DAY
from games.bots.loo import solo
from tests import cast

MEMBERS, DAYS = 100, 365
# Of playing each deal. A few are common, and most are one member's.
WAYS = 30


def year_of_deals():
    """Gives a member. Every day has the same five decks, which no page can tell."""
    rng, club = Random(0), Club.objects.create(name="The Daily Club", slug="daily")
    members = [cast.player(club, f"Member {number:03}") for number in range(MEMBERS)]
    today = club.today
    for number in range(1, DEALS_A_DAY + 1):
        model = playing.undealt(club, today, number)
        model.deck, opening, experts = lines.shuffled(model, rng)
        ways = {experts.choices: experts}
        while len(ways) < WAYS:
            line = _at_random(model, opening, rng)
            ways[line.choices] = line
        deals = [playing.undealt(club, today - timedelta(days=n), number) for n in range(DAYS)]
        for deal in deals:
            deal.deck = model.deck
        with transaction.atomic():
            for deal in DailyDeal.objects.bulk_create(deals):
                _play(deal, ways.values(), members, rng)
    award_titles()
    return members[0]


def pages_of(member):
    club = member.club

    def at(name, *parts):
        return reverse(f"clubs:{name}", args=[club.slug, *parts])

    deal = club.daily_deals.last()
    last_month = deal.day.replace(day=1) - timedelta(days=1)
    experts = deal.attempts.get(player=None).pk
    return {
        "The club's home": at("club"),
        "Today's table": at("deals"),
        "A day a year ago": at("deals_day", club.daily_deals.first().day),
        "The page after a deal": deal.get_absolute_url(),
        "The expert's replay": at("deal_replay", experts),
        "Its frames": at("deal_frames", experts),
        "This month's table": at("deals_month", f"{deal.day:%Y-%m}"),
        "Last month's table": at("deals_month", f"{last_month:%Y-%m}"),
        "The roll of honour": at("honours"),
    }


def _at_random(deal, line, rng):
    while line.outcome is None:
        moves = [deal.shuffle, *line.moves]
        legal = solo.record_of(deal.dealer, moves).replay().legal_moves(solo.SEAT)
        line = lines.answer(deal.dealer, [*moves, rng.choice(legal)])
    return line


def _play(deal, ways, members, rng):
    fields = ("choices", "moves", "drawn", "outcome", "chips")
    stored = DealLine.objects.bulk_create(
        DealLine(deal=deal, **{name: getattr(way, name) for name in fields}) for way in ways
    )
    chosen = rng.choices(stored, [1 / place for place in range(1, WAYS + 1)], k=len(members))
    DealAttempt.objects.bulk_create(
        DealAttempt(deal=deal, player=player, line=line, chips=line.chips, is_finished=True)
        for player, line in zip([None, *members], [stored[0], *chosen], strict=True)
    )
