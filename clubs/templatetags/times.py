"""Times by the viewer's own clock."""

import re
from datetime import datetime

from django import template
from django.utils import timezone
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString

from clubs.models import Notice, Season
from clubs.models.seasons import spoken_date
from clubs.zones import IN_FULL, told_in, viewers_zone

register = template.Library()


@register.simple_tag(takes_context=True)
def when(
    context: template.Context, moment: datetime, season: Season | None, pattern: str = ""
) -> str:
    """A `<time>`. `pattern` is the `date` filter's, and without one it gives the day in words."""
    zone = viewers_zone(context.get("request"), season)
    clubs = timezone.get_current_timezone()
    words = told_in(zone, moment, clubs, pattern) if pattern else spoken_date(moment, zone)
    stamp = moment.astimezone(zone).isoformat(timespec="minutes")
    return format_html('<time datetime="{}">{}</time>', stamp, words)


@register.simple_tag(takes_context=True)
def day(context: template.Context, moment: datetime, season: Season | None) -> str:
    """For a title or an attribute, which can hold no `<time>`."""
    return spoken_date(moment, viewers_zone(context.get("request"), season))


@register.simple_tag(takes_context=True)
def local(context: template.Context, moment: datetime, season: Season | None) -> datetime:
    """By the viewer's clock, and with no zone, so that the `date` filter leaves it so."""
    return timezone.make_naive(moment, viewers_zone(context.get("request"), season))


@register.simple_tag(takes_context=True)
def is_today(context: template.Context, moment: datetime, season: Season | None) -> bool:
    zone = viewers_zone(context.get("request"), season)
    return timezone.localdate(moment, zone) == timezone.localdate(timezone=zone)


@register.simple_tag(takes_context=True)
def notice_text(context: template.Context, notice: Notice) -> SafeString:
    """It is stored by the club's clock. A time that an organiser has reworded is left alone."""
    text, clubs = str(escape(notice.text)), timezone.get_current_timezone()
    moments = map(datetime.fromisoformat, notice.moments)
    own = {told_in(clubs, one, clubs): when(context, one, None, IN_FULL) for one in moments}
    if own:
        # In one pass, since one's new words may be another's old ones.
        text = re.sub("|".join(map(re.escape, own)), lambda found: own[found[0]], text)
    return SafeString(text)
