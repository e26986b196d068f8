from django import template
from django.contrib.auth.models import AnonymousUser

from clubs.clubmates.clubroom import Clubroom, clubroom
from clubs.models import User

register = template.Library()


@register.simple_tag
def clubrooms_of(user: User | AnonymousUser) -> list[Clubroom]:
    if not isinstance(user, User):
        return []
    return [clubroom(one) for one in user.players.current().select_related("club").order_by("club")]
