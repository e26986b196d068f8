"""A day's result as a line for the group chat. It says nothing of any one deal."""

from django.contrib.humanize.templatetags.humanize import ordinal

from clubs.deals.tables import EXPERT, Day
from clubs.league.numerals import figure
from clubs.models import Player
from clubs.models.deals import DEALS_A_DAY


def chat_line(day: Day, player: Player, address: str) -> str:
    """Empty until all five count, since a total of fewer could be the score of one."""
    own = next((row for row in day.rows if row.person.pk == player.pk), None)
    played = sum(player.pk in board for board in day.boards.values())
    if own is None or own.place is None or played < DEALS_A_DAY:
        return ""
    lead, members = own.score - day.scores[EXPERT], len(day.rows) - 1
    against = "ahead of" if lead > 0 else "behind" if lead < 0 else "level with"
    place = f"{'joint ' * own.place.shared}{ordinal(own.place.rank)} of {members}, "
    return (
        f"♠ {day.club}, deals of {day.day.day} {day.day:%B}: "
        f"{figure(round(own.score, 1), 1, signed=True)}, {place * (members > 1)}"
        f"{against} the expert bot. {address}"
    )
