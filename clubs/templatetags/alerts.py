from django import template

from clubs.alerts import inbox
from clubs.alerts.wording import words_of
from clubs.models import User

register = template.Library()
register.filter("words", words_of)


@register.simple_tag(takes_context=True)
def unseen_alerts(context: template.Context) -> inbox.Unseen | None:
    user = context.get("user")
    if not isinstance(user, User) or user.is_guest:
        return None
    return inbox.unseen(user, context["request"].path)
