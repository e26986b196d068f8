from collections.abc import Iterable, Sequence
from functools import cache
from html import escape

from django import template
from django.template.loader import render_to_string
from django.utils.dateformat import format as format_date
from django.utils.safestring import SafeString

from clubs.addresses import address_of
from clubs.formats import format_of
from clubs.formats.base import Column, Mark
from clubs.models import Club, Entry, Match, Result
from clubs.models.results import reckoner_for, side_names
from clubs.services.nights import is_overdue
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
    if is_annulled := any(entry and entry.is_annulled for entry in match.sides):
        found.append(("Annulled", ""))
    if result and result.caveat:
        found.append((result.caveat, "warn" if result.counts else "bad"))
    if match.is_live:
        found.append(("Live", "good"))
    elif not result and hasattr(match, "scorecard"):
        found.append(("In play", "good"))
    elif not result and not is_annulled and not match.season.closed_at and is_overdue(match):
        found.append(("No result yet", "warn"))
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


@register.filter
def page_in(entry: Entry, club: Club) -> str:
    """The address of the entry's team or player."""
    return address_of("team" if entry.team_id else "player", club.slug, entry.entrant.pk)


@register.filter
def as_cells(cells: Sequence[tuple[Column, str]]) -> SafeString:
    """A row's figures, of which the last is its score. A template's loop is far slower."""
    kinds = ["number" if column.is_vital else "number wide-only" for column, _ in cells]
    kinds[-1] += " score"
    pairs = zip(kinds, (escape(text) for _, text in cells), strict=True)
    return SafeString("".join(f'<td class="{kind}">{text}</td>' for kind, text in pairs))


@register.filter
def as_marks(form: Iterable[Mark]) -> SafeString:
    return SafeString("".join(map(_drawn, form)))


# A table shows hundreds of marks, of which there are only about a hundred kinds.
@cache
def _drawn(mark: Mark) -> str:
    return render_to_string("clubs/parts/mark.html", {"mark": mark}).strip()
