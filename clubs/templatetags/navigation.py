from urllib.parse import urlsplit

from django import template
from django.http.request import split_domain_port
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


@register.filter
def is_loopback(url: str) -> bool:
    return split_domain_port(urlsplit(url).netloc)[0] in address.LOOPBACK


register.filter("qr_code", address.qr_code)
