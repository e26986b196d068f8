from datetime import datetime

from django import template
from django.utils import timezone
from django.utils.dateformat import format as format_date
from django.utils.html import format_html
from django.utils.safestring import SafeString

from clubs.models import Match, Result
from clubs.models.results import reckoner_for
from clubs.models.sides import side_names
from clubs.nights.calendar import is_overdue
from clubs.templatetags.faces import faced_sides
from games.live.running import running_scores

register = template.Library()
register.filter(side_names)


@register.filter
def who_played(match: Match) -> str:
    """What a match's `headline` leaves out, where players and not teams are entered."""
    result: Result | None = getattr(match, "result", None)
    if result is None:
        sides = faced_sides(match)
        if len(sides) == 2:
            return format_html('<span class="two-sides">{} v <br>{}</span>', *sides)
        return SafeString(", ".join(sides))
    names = side_names(match)
    detail = reckoner_for(match).detail(result.totals, names)
    return str(match) if detail == result.summary else f"{match}: {detail}"


@register.filter
def badges(match: Match) -> list[tuple[str, str]]:
    """The words and tone of each. A template is slow to find that a match has no result."""
    result: Result | None = getattr(match, "result", None)
    found = []
    if match.is_playoff and match.stage is not None:
        found.append(("Playoff", ""))
    if match.is_annulled:
        found.append(("Annulled", ""))
    elif result and result.caveat:
        found.append((result.caveat, "warn" if result.counts else "bad"))
    if match.is_live:
        found.append(("Live", "good"))
    elif match.is_held:
        found.append(("Finished", ""))
    elif not result and hasattr(match, "scorecard"):
        found.append(("In play", "good"))
    elif not result and not match.is_annulled and not match.season.closed_at and is_overdue(match):
        found.append(("No result yet", "warn"))
    elif not result and match.lacks_time:
        found.append(("No time agreed", ""))
    elif not result and match.postponed_from:
        was = match.postponed_from.astimezone(match.season.league.club.zone)
        found.append((f"Moved from {format_date(was, 'j M')}", "warn"))
    return found


@register.filter
def headline(match: Match) -> str:
    return match.result.summary if hasattr(match, "result") else str(match)


@register.filter
def scoreboard(match: Match) -> list[tuple[str, str]]:
    """Each side and its score: at the end, or so far at a live table or on a scorecard."""
    names = faced_sides(match)
    if hasattr(match, "result"):
        scores = match.result.scores
    # In duplicate, a running score would tell a slower table which seat has the next good hand.
    elif match.table and match.is_live and not match.deal_key:
        scores = running_scores(match.table)
    elif hasattr(match, "scorecard"):
        scores = match.scorecard.reckon().scores
    else:
        return [(name, "") for name in names]
    return list(zip(names, map(reckoner_for(match).said, scores), strict=False))


@register.filter
def seconds_until(moment: datetime) -> int:
    """For a clock, since a television's own may be wrong."""
    return round((moment - timezone.now()).total_seconds())
