from django import template

from games import address

register = template.Library()

# A page is under the tab that has the first word of its address within the club.
TABS = {
    "club": {"", "join", "going-on", "anyone-for", "open-tables", "deals"},
    "notices": {"notices"},
    "subs": {"subs"},
    "leagues": {
        *("leagues", "honours", "seasons", "entries", "deductions"),
        *("tonight", "nights", "rounds", "matches"),
    },
    "members": {"members", "me", "players", "ratings", "teams"},
    "log": {"log"},
    "help": {"help"},
    "files": {"files", "calendars"},
    "settings": {"settings"},
}


@register.filter
def open_tab(path: str) -> str:
    match path.split("/"):
        case ["", "clubs", _, word, *_]:
            return next((tab for tab, words in TABS.items() if word in words), "")
    return ""


@register.simple_tag(takes_context=True)
def whole_url(context: template.RequestContext, path: str) -> str:
    return address.absolute_url(path, context.request)


register.filter("is_loopback", address.is_loopback)
register.filter("qr_code", address.qr_code)
