from typing import Any

from django import template
from django.utils.dateformat import format as format_date

from clubs.formats import format_of
from clubs.models import Attendance, Entry, Match, Night, Player, Result
from clubs.models.results import reckoner_for, side_names
from clubs.services import line_ups, say
from games.live.running import running_scores

register = template.Library()
register.filter(format_of)


@register.filter
def who_played(match: Match) -> str:
    """The people at a table of individuals, and the table and their scores once it has any."""
    result: Result | None = getattr(match, "result", None)
    names = side_names(match)
    if result:
        return f"{match}: {reckoner_for(match).detail(result.totals, names)}"
    return ", ".join(names)


@register.filter
def badges(match: Match) -> list[tuple[str, str]]:
    """The words and tone of each. A template is slow to find that a match has no result."""
    result: Result | None = getattr(match, "result", None)
    found = []
    if match.stage is not None:
        found.append(("Playoff", ""))
    if match.is_annulled:
        found.append(("Annulled", ""))
    if result and result.caveat:
        found.append((result.caveat, "warn" if result.counts else "bad"))
    if match.is_live:
        found.append(("Live", "good"))
    elif not result and hasattr(match, "scorecard"):
        found.append(("In play", "good"))
    elif not result and match.postponed_from:
        was = match.postponed_from.astimezone(match.season.league.club.zone)
        found.append((f"Moved from {format_date(was, 'j M')}", "warn"))
    return found


@register.filter
def headline(match: Match) -> str:
    return match.result.summary if hasattr(match, "result") else str(match)


@register.simple_tag
def sides_of(match: Match, reader: Player) -> list[dict[str, Any]]:
    """Each team of a fixture, its players with what they have said, and who may change them."""
    seats = line_ups.line_up(match)
    said = Attendance.objects.filter(night__rounds=match.round_id)
    answers = dict(said.values_list("player", "can_come"))

    def describe(side: int, entry: Entry) -> dict[str, Any]:
        players = line_ups.players_on(side, seats)
        return {
            "number": side,
            "team": entry,
            "count": len(players),
            "coming": [one for one in players if answers.get(one.pk)],
            "not_coming": [one for one in players if answers.get(one.pk) is False],
            "may_choose": line_ups.may_choose(entry, reader),
        }

    return [describe(side, entry) for side, entry in enumerate(match.sides) if entry]


@register.filter
def answer_of(night: Night, reader: Player) -> bool | None:
    return night.attendances.filter(player=reader).values_list("can_come", flat=True).first()


@register.filter
def concerns(match: Match, reader: Player) -> bool:
    """Whether the reader is in its line-up, or on the roster of one of its teams."""
    return say.side_of(match, reader.pk) is not None


@register.filter
def scoreboard(match: Match) -> list[tuple[str, str]]:
    """Each side and its score: at the end, or so far at a live table or on a scorecard."""
    names = side_names(match)
    if hasattr(match, "result"):
        scores = match.result.scores
    elif match.table and match.is_live:
        scores = running_scores(match.table)
    elif hasattr(match, "scorecard"):
        scores = match.scorecard.reckon().scores
    else:
        return [(name, "") for name in names]
    return list(zip(names, map(format_of(match.season).write_score, scores), strict=False))
