from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from clubs.clubmates import presence
from clubs.models import User
from clubs.zones import browsers_zone


# It reads only cookies, and another site's POST would not bring the session's.
@csrf_exempt
@require_POST
def here(request: HttpRequest) -> HttpResponse:
    if isinstance(request.user, User):
        presence.note_sighting(request.user, browsers_zone(request))
    return HttpResponse(status=HTTPStatus.NO_CONTENT)
