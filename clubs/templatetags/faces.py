"""Small faces beside names. The browser draws them: see games/art/portraits.js."""

from collections.abc import Iterable

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from clubs.models import Match
from clubs.models.sides import side_faces, side_names

register = template.Library()


@register.filter
def as_faces(codes: Iterable[str]) -> SafeString:
    return format_html_join("", '<player-face code="{}"></player-face>', zip(codes))


@register.filter
def faced_sides(match: Match) -> list[SafeString]:
    """Each side's name, after its players' faces."""
    return [
        format_html('<span class="seated">{}{}</span>', as_faces(faces), name)
        for name, faces in zip(side_names(match), side_faces(match), strict=True)
    ]
