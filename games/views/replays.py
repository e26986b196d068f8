"""A finished match with its cards face up. Nothing here is served before the match has ended."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from games.bots.catalogue import BOT_NAMES
from games.live.folding import stored_sitting
from games.models import Table, UnreadableJournal
from games.replay import frames, hands
from games.review import advance_review, can_review
from games.tables import host_of
from games.views.tables import common_config, visible_table

UNREADABLE = {
    "title": "This match cannot be shown",
    "advice": "Its record is damaged, or was written by a later version of Clubnight. "
    "Nothing has been deleted. Tell whoever runs this site.",
}


def _if_readable(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, **route: str | int) -> HttpResponse:
        try:
            return view(request, **route)
        except UnreadableJournal:
            return render(request, "trouble.html", UNREADABLE, status=HTTPStatus.CONFLICT)

    return guarded


@login_required
@_if_readable
def replay(request: HttpRequest, table_id: str) -> HttpResponse:
    table = _finished_table(request, table_id)
    seat = _own_seat(request, table)
    sitting = stored_sitting(table)
    bots, ending = set(sitting.bots), sitting.ending
    reviewed = seat is not None and can_review(table)
    config = common_config(table, host_of(table).billing(table)) | {
        "names": _names(table, bots),
        "faces": [sitter.face for sitter in host_of(table).line_up(table)],
        "bots": sorted(bots),
        "seat": seat,
        "ending": ending and {"conceded_by": ending.conceded_by, "abandoned": ending.abandoned},
        "hands": len(hands(table.record_as_played())),
        "frames_url": reverse("games:frames", args=[table.pk, 1]),
        "review_url": reverse("games:review", args=[table.pk]) if reviewed else None,
    }
    return render(request, "games/replay.html", {"config": config})


@login_required
@_if_readable
def hand_frames(request: HttpRequest, table_id: str, number: int) -> JsonResponse:
    played = hands(_finished_table(request, table_id).record_as_played())
    if not 1 <= number <= len(played):
        raise Http404
    return JsonResponse({"hands": len(played), "frames": frames(played[number - 1])})


@login_required
@never_cache
@_if_readable
def review(request: HttpRequest, table_id: str) -> JsonResponse:
    table = _ended_table(request, table_id)
    if (seat := _own_seat(request, table)) is None or not can_review(table):
        return JsonResponse({"done": 0, "total": 0, "marks": []})
    return JsonResponse(advance_review(table, seat))


@login_required
@_if_readable
def record(request: HttpRequest, table_id: str) -> JsonResponse:
    table = _finished_table(request, table_id)
    response = JsonResponse(table.record().to_json() | {"names": _names(table, _bot_seats(table))})
    name = f"{table.game_key}-{table.ended_at:%Y-%m-%d-%H%M}.json"
    response["Content-Disposition"] = f'attachment; filename="{name}"'
    return response


def _ended_table(request: HttpRequest, table_id: str) -> Table:
    table = visible_table(request, table_id)
    if table.ended_at is None:
        raise PermissionDenied("The cards stay hidden until the match has ended.")
    if host_of(table).is_sealed(table):
        raise PermissionDenied(
            "Other tables have the same cards, so they stay hidden until every table has finished."
        )
    return table


def _finished_table(request: HttpRequest, table_id: str) -> Table:
    table = _ended_table(request, table_id)
    # Only folding shows that every entry can be read.
    stored_sitting(table)
    return table


def _bot_seats(table: Table) -> set[int]:
    return set(stored_sitting(table).bots)


def _names(table: Table, bots: set[int]) -> list[str]:
    return [
        sitter.name or (BOT_NAMES[seat] if seat in bots else f"Seat {seat + 1}")
        for seat, sitter in enumerate(host_of(table).line_up(table))
    ]


def _own_seat(request: HttpRequest, table: Table) -> int | None:
    users = [sitter.user_id for sitter in host_of(table).line_up(table)]
    return users.index(request.user.pk) if request.user.pk in users else None
