"""A signal book over HTTP, for a page outside the table. The caller vouches for the viewer."""

import json

from django.http import HttpRequest, JsonResponse
from django.middleware.csrf import get_token

from games.books import Viewer
from games.books.desk import ADMISSIONS, edit_book, open_book
from games.engine.match import Json
from games.engine.signals import BadSignal
from games.live.pace import GESTURE_MS


def book_config(request: HttpRequest, url: str) -> Json:
    """What templates/games/book.html needs as `config`."""
    return {"url": url, "csrf_token": get_token(request), "gesture_ms": GESTURE_MS}


def serve_book(request: HttpRequest, book_id: int, *, in_match: bool) -> JsonResponse:
    viewer = Viewer.of(request.user.pk or 0, request.session, request.headers.get("User-Agent", ""))
    if request.method == "POST":
        try:
            edit = _edit_in(request)
            # Notes written now would be a private channel into the round.
            if in_match and edit.get("action") not in ADMISSIONS:
                raise BadSignal("During a match, signals can only be changed in the huddle.")
            edit_book(book_id, viewer, edit)
        except BadSignal as refusal:
            return JsonResponse({"reason": str(refusal)}, status=400)
    return JsonResponse(open_book(book_id, viewer).shown)


def _edit_in(request: HttpRequest) -> Json:
    try:
        edit = json.loads(request.body)
    except (ValueError, RecursionError):
        edit = None
    if not isinstance(edit, dict):
        raise BadSignal("An edit must be a JSON object.")
    return edit
