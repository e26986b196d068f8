"""The tables of a day and of a month, as far as their reader may see them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from fractions import Fraction
from functools import cached_property
from itertools import chain

from django.db.models import Q
from django.utils import timezone

from clubs.league import duplicate
from clubs.league.ranking import Place
from clubs.models import Club, DailyDeal, DealAttempt, Player
from clubs.models.members import face_of, told_apart
from games.faces import steady_face

# Stands for the expert bot among players' ids.
EXPERT = 0


@dataclass(frozen=True)
class Person:
    pk: int
    name: str
    face: str

    def __str__(self) -> str:
        return self.name

    @property
    def is_expert(self) -> bool:
        return self.pk == EXPERT


THE_EXPERT = Person(EXPERT, "The expert bot", steady_face("the expert"))


@dataclass(frozen=True)
class Row:
    person: Person
    # None for the expert, who is only there to be beaten, and for those yet to qualify.
    place: Place | None
    score: Fraction
    days: int


def people(club: Club, ids: Iterable[int]) -> dict[int, Person]:
    """In the order of their names, with the expert last."""
    rows = club.players.filter(pk__in=[*ids]).values_list(
        "pk", "name", "namesake", "user", "chosen_face"
    )
    return {
        pk: Person(pk, told_apart(name, namesake), face_of(pk, user, chosen))
        for pk, name, namesake, user, chosen in rows
    } | {EXPERT: THE_EXPERT}


def open_to_view(deals: Sequence[DailyDeal], reader: Player | None) -> list[DailyDeal]:
    """Those that the reader has finished, or can no longer play. The rest are secret from them."""
    now = timezone.now()
    live = [deal for deal in deals if now < deal.closes_at]
    own = DealAttempt.objects.filter(deal__in=live, player=reader) if reader else None
    is_finished = dict(own.values_list("deal", "is_finished")) if own is not None else {}

    def is_open(deal: DailyDeal) -> bool:
        last_chance = deal.closes_at if deal.pk in is_finished else deal.ends_at
        return is_finished.get(deal.pk, False) or last_chance <= now

    return [deal for deal in deals if is_open(deal)]


def that_score(deals: Sequence[DailyDeal]) -> Q:
    """The attempts that score: the finished, and the unfinished once it is too late to finish."""
    now = timezone.now()
    live = [deal.pk for deal in deals if now < deal.closes_at]
    return Q(deal__in=[deal.pk for deal in deals]) & (Q(is_finished=True) | ~Q(deal__in=live))


def month_after(month: date) -> date:
    return (month + timedelta(days=31)).replace(day=1)


class Period:
    """The deals from one day up to another. With no reader, only those that are over."""

    def __init__(self, club: Club, first: date, until: date, reader: Player | None) -> None:
        self.club, self.reader = club, reader
        self.dealt = list(club.daily_deals.filter(day__gte=first, day__lt=until).defer("deck"))
        self.deals = open_to_view(self.dealt, reader)

    @cached_property
    def boards(self) -> dict[int, dict[int, int]]:
        """By deal, and then by player: chips."""
        boards: dict[int, dict[int, int]] = {deal.pk: {} for deal in self.deals}
        attempts = DealAttempt.objects.filter(that_score(self.deals))
        for deal, player, chips in attempts.values_list("deal", "player", "chips"):
            boards[deal][player or EXPERT] = chips
        return boards

    @cached_property
    def scores(self) -> dict[int, Fraction]:
        return duplicate.scores(self.boards.values())

    @cached_property
    def players_by_day(self) -> dict[date, set[int]]:
        played: dict[date, set[int]] = defaultdict(set)
        for deal in self.deals:
            played[deal.day].update(self.boards[deal.pk])
        return dict(played)

    @cached_property
    def days_played(self) -> Counter[int]:
        return Counter(chain.from_iterable(self.players_by_day.values()))

    @cached_property
    def people(self) -> dict[int, Person]:
        return people(self.club, self.scores)

    @property
    def members_scores(self) -> dict[int, Fraction]:
        return {pk: self.scores[pk] for pk in self.people if pk != EXPERT}

    def _rows(self, ids: Iterable[int], places: Mapping[int, Place]) -> list[Row]:
        rows = (
            Row(self.people[pk], places.get(pk), self.scores[pk], self.days_played[pk])
            for pk in ids
            if pk in self.scores
        )
        # Equal fractions make equal floats, which are much quicker to sort.
        return sorted(rows, key=lambda row: -float(row.score))


class Day(Period):
    def __init__(self, club: Club, day: date, reader: Player) -> None:
        super().__init__(club, day, day + timedelta(days=1), reader)
        self.day = day

    @cached_property
    def rows(self) -> list[Row]:
        places = {place.competitor: place for place in duplicate.places(self.members_scores)}
        return self._rows([*places, EXPERT], places)

    @cached_property
    def scores_by_deal(self) -> dict[int, dict[int, Fraction]]:
        return {deal: duplicate.scores([board]) for deal, board in self.boards.items()}


class Month(Period):
    def __init__(self, club: Club, month: date, reader: Player | None) -> None:
        super().__init__(club, month, month_after(month), reader)
        self.month = month

    @cached_property
    def places(self) -> dict[int, Place]:
        ranked = duplicate.month_places(self.members_scores, self.days_played)
        return {place.competitor: place for place in ranked}

    @property
    def ranked(self) -> list[Row]:
        return self._rows([*self.places, EXPERT], self.places) if self.places else []

    @property
    def unranked(self) -> list[Row]:
        beside = self.places.keys() | {EXPERT} if self.places else set()
        return self._rows((pk for pk in self.people if pk not in beside), {})
