"""A few days of deals for the demo club. It is a job, since the expert would hold up a start."""

from datetime import timedelta
from random import Random

from clubs.deals import lines, playing
from clubs.league.duplicate import DAYS_TO_QUALIFY
from clubs.models import Club, DailyDeal, DealLine, Player
from clubs.models.deals import DEALS_A_DAY
from clubs.writes.services import service
from games.bots.bot import Level

PLAYERS_A_DAY = 8


def play_past_deals(club_id: int) -> None:
    """Bots play for those who have no login, so today's deals are left for those who have."""
    if (club := Club.objects.filter(pk=club_id).first()) is None:
        return
    rng, members = Random(), list(club.players.filter(user=None))
    for days_ago in range(DAYS_TO_QUALIFY + 1):
        day = club.today - timedelta(days=days_ago)
        players = rng.sample(members, min(PLAYERS_A_DAY, len(members)))
        for number in range(1, DEALS_A_DAY + 1):
            deal = playing.undealt(club, day, number)
            deal = playing.lay_out(club, deal, *lines.shuffled(deal, rng))
            ways = [lines.bots_line(deal.dealer, deal.shuffle, Level(n)) for n in (1, 2)]
            ways.append(deal.attempts.get(player=None).line)
            _enter_all(club, deal, {player: rng.choice(ways) for player in players})


@service
def _enter_all(club: Club, deal: DailyDeal, played: dict[Player, DealLine]) -> None:
    if not deal.attempts.filter(player__in=club.players.filter(user=None)).exists():
        for player, line in played.items():
            playing.enter(deal, player, line)
