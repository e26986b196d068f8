from django import template
from django.templatetags.static import static

from clubs.models import Club

register = template.Library()


@register.filter
def crest_drawing(crest: str) -> str:
    return static(f"clubs/crests/{crest}.svg")


@register.filter
def crest_picture(club: Club) -> str:
    """The crest on the club's colour, for chat apps, which show no SVG."""
    return static(f"clubs/crests/pictures/{club.crest}-{club.colour}.png")
