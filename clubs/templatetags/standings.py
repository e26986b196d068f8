"""Rows of standings, which every phone in the room asks for and a result seldom changes."""

from collections.abc import Collection, Hashable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from clubs.addresses import address_of
from clubs.formats.rankings.base import Column, Mark
from clubs.league.numerals import figure, places_for
from clubs.league.ranking import Value
from clubs.standings.rows import Row, Standings

register = template.Library()


@register.simple_tag(takes_context=True)
def standings_rows(context: template.Context, table: Standings, mine: Collection[int]) -> str:
    """`mine` are the reader's entries. Only members get links to teams and players."""
    request = context["request"]
    kinds = _kinds(table.columns)

    def draw(row: Row) -> str:
        entry = row.entry
        page = "team" if entry.team_id else "player"
        return _drawn(
            "clubs/standings/row.html",
            name=str(entry),
            faces=row.faces,
            address=request.player and address_of(page, request.club.slug, entry.entrant.pk),
            place=row.place.label if table.has_results else "–",
            moved=row.movement and row.places_moved,
            direction=row.direction,
            is_mine=entry.pk in mine,
            is_last_through=row.is_last_through,
            badges=badges(row, table),
            deducted=row.deducted,
            cells=tuple(zip(kinds, row.line.cells, strict=True)),
            form=row.line.form,
        )

    return SafeString("\n".join(map(draw, table.rows)))


@register.filter
def as_cells(cells: tuple[tuple[str, str], ...]) -> str:
    """From each one's classes and text. A template's loop is far slower."""
    return format_html_join("", '<td class="{}">{}</td>', cells)


@register.filter
def as_marks(form: tuple[Mark, ...]) -> str:
    return SafeString("".join(_drawn("clubs/standings/mark.html", mark=mark) for mark in form))


def _kinds(columns: tuple[Column, ...]) -> list[str]:
    """Each column's classes. The last is the score."""
    *figures, score = ("number" if column.is_vital else "number wide-only" for column in columns)
    return [*figures, f"{score} score"]


@register.filter
def badges(row: Row, table: Standings) -> tuple[tuple[str, str], ...]:
    """The words and tone of each."""
    applies = {
        ("Withdrawn", ""): row.entry.withdrawn_at,
        (table.unqualified, ""): not row.line.is_qualified,
        ("Visitor", ""): row.entry.is_visitor,
        (row.held_up, "bad"): row.held_up,
        ("Provisional", "warn"): row.is_provisional,
    }
    return tuple(badge for badge in applies if applies[badge])


# The key is all that the template is given, so nothing that it drew can be stale.
@lru_cache(maxsize=2048)
def _drawn(template_name: str, /, **context: Hashable) -> str:
    return render_to_string(template_name, context).strip()


@register.filter
def as_figure(value: Value) -> str:
    return figure(value, places_for([value]))
