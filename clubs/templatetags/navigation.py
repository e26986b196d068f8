from django import template
from django.template.loader import render_to_string

from games import address

register = template.Library()


@register.simple_block_tag(takes_context=True)
def club_nav(context: template.RequestContext, content: str) -> str:
    """The club's tabs, marking the section that the tag encloses."""
    names = {"request": context.request, "section": content.strip()}
    return render_to_string("parts/club_nav.html", names)


@register.simple_tag(takes_context=True)
def whole_url(context: template.RequestContext, path: str) -> str:
    return address.absolute_url(path, context.request)


register.filter("is_loopback", address.is_loopback)
register.filter("qr_code", address.qr_code)
