"""The pieces of the deals' pages that come by the hundred, which a template's loop is slow at."""

from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from clubs.deals.tables import Day, Person, Row
from clubs.league.numerals import figure
from clubs.league.ranking import Value
from clubs.models import Club, DealsTitle
from clubs.models.deals import DEALS_A_DAY
from clubs.nights.programme import Sitting
from clubs.standings.seat_by_seat import Holder, seat_by_seat
from games.templatetags.rulebook import name_of_card

register = template.Library()
ROW = '<tr{}><td class="rank">{}</td><th scope="row">{}</th>{}<td class="number score">{}</td></tr>'


@register.filter
def as_score(value: Fraction) -> str:
    return figure(round(value, 1), 1, signed=True)


@register.filter
def as_chips(chips: int) -> str:
    return figure(chips, signed=True)


@register.filter
def tone(value: Value) -> str:
    return "up" if value > 0 else "down" if value < 0 else "level"


@register.simple_tag
def cards(codes: Iterable[str] | str, dimmed: Collection[str] | None = None) -> SafeString:
    """art/rulebook.js turns the words into pictures."""
    codes = codes.split() if isinstance(codes, str) else codes
    drawn = "".join(_card(code, code in (dimmed or ())) for code in codes)
    return SafeString(f'<span class="cards">{drawn}</span>')


@register.filter
@lru_cache(maxsize=2048)
def faced(person: Person) -> SafeString:
    return format_html('<player-face code="{}"></player-face>{}', person.face, person.name)


@register.simple_tag
def names(people: Sequence[Person], reader: int) -> SafeString:
    named = (
        format_html('<player-face code="{}"></player-face>You', person.face)
        if person.pk == reader
        else faced(person)
        for person in people
    )
    return format_html_join(" ", '<span class="seated">{}</span>', zip(named))


@register.simple_tag
def day_rows(day: Day, reader: int) -> SafeString:
    by_deal = [
        {pk: _cell(score) for pk, score in day.scores_by_deal[deal.pk].items()}
        for deal in day.deals
    ]
    blank = '<td class="number wide-only">–</td>'

    def draw(row: Row) -> str:
        cells = [column.get(row.person.pk, blank) for column in by_deal]
        played = len(cells) - cells.count(blank)
        badge = f' <span class="badge">{played} of {len(cells)}</span>' * (blank in cells)
        return _row(row, reader, "".join(cells), badge)

    return SafeString("".join(map(draw, day.rows)))


@register.simple_tag
def month_rows(rows: Sequence[Row], reader: int) -> SafeString:
    return SafeString("".join(_row(r, reader, f'<td class="number">{r.days}</td>') for r in rows))


@register.simple_tag
def steps(day: Day, reader: int) -> list[dict[str, object]]:
    """Each of the day's five: its deal if that is open to the reader, and their score on it."""
    open_deals = {deal.number: deal for deal in day.deals}
    return [
        {
            "number": number,
            "deal": (deal := open_deals.get(number)),
            "score": deal and day.scores_by_deal[deal.pk].get(reader),
        }
        for number in range(1, DEALS_A_DAY + 1)
    ]


@register.simple_tag
def deals_titles(club: Club) -> list[DealsTitle]:
    return list(club.deals_titles.exclude(player=None).select_related("player"))


@register.filter
def compared_seats(sitting: Sitting) -> list[list[list[Holder]]]:
    return seat_by_seat([match for match, _ in sitting.matches])


@lru_cache(maxsize=128)
def _card(code: str, is_dim: bool) -> SafeString:
    name = f"{name_of_card(code)}{', exchanged' * is_dim}. "
    return format_html('<span data-card="{}" class="{}">{}</span>', code, "dim" * is_dim, name)


@lru_cache(maxsize=1024)
def _cell(score: Fraction) -> str:
    return f'<td class="number wide-only {tone(score)}">{as_score(score)}</td>'


def _row(row: Row, reader: int, cells: str, badge: str = "") -> str:
    """Only the name is anyone's own text, and `faced` escapes it."""
    kind = ' class="mine"' if row.person.pk == reader else ' class="par"' * row.person.is_expert
    place = row.place.label if row.place else ""
    return ROW.format(kind, place, f"{faced(row.person)}{badge}", cells, as_score(row.score))
