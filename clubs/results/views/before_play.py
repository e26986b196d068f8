"""What a match's page offers a member before play starts."""

from dataclasses import dataclass

from clubs.models import Appearance, Attendance, Entry, Match, Player
from clubs.nights import attendance, line_ups
from clubs.nights.calendar import is_overdue
from clubs.results import permissions


@dataclass(frozen=True)
class Side:
    """A team, and what the players in its line-up have said."""

    number: int
    team: Entry
    count: int
    coming: list[Player]
    not_coming: list[Player]
    may_choose: bool


@dataclass(frozen=True)
class Prospect:
    is_overdue: bool
    question: attendance.Question | None
    sides: list[Side]


def prospect(match: Match, seats: list[Appearance], reader: Player) -> Prospect:
    overdue = is_overdue(match)
    night = match.round.night if match.round and not (overdue or match.is_arranged) else None
    said = Attendance.objects.filter(night=night).values_list("player", "can_come")
    answers = dict(said) if night else {}
    question = None
    if night and permissions.side_of(match, reader.pk) is not None:
        question = attendance.questions(reader, [night]).get(night.pk)

    def side(number: int, team: Entry) -> Side:
        players = line_ups.players_on(number, seats)
        return Side(
            number=number,
            team=team,
            count=len(players),
            coming=[one for one in players if answers.get(one.pk)],
            not_coming=[one for one in players if answers.get(one.pk) is False],
            may_choose=line_ups.may_choose(team, reader),
        )

    sides = [side(number, team) for number, team in enumerate(match.sides) if team]
    return Prospect(overdue, question, sides)
