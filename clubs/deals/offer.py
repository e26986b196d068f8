"""Today's deals as a club's page offers them: how far the reader has got, and who has played."""

from dataclasses import dataclass

from django.db.models import Count, Q
from django.utils import timezone

from clubs.deals.playing import in_play, undealt
from clubs.deals.tables import Person, people
from clubs.models import DealAttempt, Player
from clubs.models.deals import DEALS_A_DAY

MOST_NAMED = 4


@dataclass(frozen=True)
class Offer:
    finished: int
    is_in_play: bool
    # Some of the others who have played, and how many more there are.
    named: list[Person]
    unnamed: int

    @property
    def is_done(self) -> bool:
        return self.finished == DEALS_A_DAY

    @property
    def label(self) -> str:
        if self.is_in_play:
            return "Carry on with your deal"
        return f"Play deal {self.finished + 1}" if self.finished else "Play today’s deals"


def offer_to(player: Player) -> Offer | None:
    """None if the club has turned the deals off. It tells nothing of any cards or scores."""
    club, day = player.club, player.club.today
    if not club.has_daily_deals:
        return None
    attempts = DealAttempt.objects.filter(deal__club=club, deal__day=day).exclude(player=None)
    tallies = attempts.values_list("player").annotate(
        begun=Count("pk"), finished=Count("pk", filter=Q(is_finished=True))
    )
    progress = {pk: (begun, finished) for pk, begun, finished in tallies}
    begun, finished = progress.pop(player.pk, (0, 0))
    others = [pk for pk, (_, done) in progress.items() if done]
    named = people(club, others[:MOST_NAMED]) if others else {}
    is_late = timezone.now() < undealt(club, day - day.resolution, 1).closes_at
    return Offer(
        finished,
        begun > finished or (is_late and in_play(player) is not None),
        [person for person in named.values() if not person.is_expert],
        len(others[MOST_NAMED:]),
    )
