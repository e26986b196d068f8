"""Deals of the day: a month that has been won, and today's, which one member has begun."""

from datetime import timedelta
from random import Random

from clubs.deals import lines, playing, titles
from clubs.league.duplicate import DAYS_TO_QUALIFY
from games.bots.bot import Level


def tell(story):
    """Gives the ids of one deal's attempts."""
    club, rng = story.club, Random(0)

    def lay_out(day):
        deal = playing.undealt(club, day, 1)
        return playing.lay_out(club, deal, *lines.shuffled(deal, rng))

    for days_before in range(DAYS_TO_QUALIFY, 0, -1):
        deal = lay_out(club.today.replace(day=1) - timedelta(days=days_before))
        for player, level in zip(story.people, Level, strict=False):
            playing.enter(deal, player, lines.bots_line(deal.dealer, deal.shuffle, level))
    titles.award_titles()
    lay_out(club.today)
    playing.take_up(story.people[0])
    return list(deal.attempts.values_list("pk", flat=True))
