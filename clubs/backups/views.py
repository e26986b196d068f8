"""The host's backups. One holds every club and both keys, so a sign-in link is not enough."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from clubs.accounts.views import UserRequest, password_required
from clubs.backups import shelf
from clubs.web.downloads import download
from games import workers


@never_cache
@password_required
def backups(request: UserRequest) -> HttpResponse:
    _check_host(request)
    if request.method == "POST":
        workers.release_database()
        making = workers.submit(shelf.keep_backup, shelf.Kind.ON_REQUEST, crew=workers.Crew.PAGES)
        if error := making.exception():
            messages.error(request, f"The backup could not be made: {error}")
        else:
            messages.success(request, "The backup is made. Download it to keep it somewhere else.")
        return redirect("clubs:backups")
    page = {
        "backups": shelf.kept_backups(),
        "folder": shelf.folder(),
        "is_automatic": shelf.is_automatic(),
        "days": shelf.HOW_MANY[shelf.Kind.DAILY],
    }
    return render(request, "clubs/backups/backups.html", page)


@never_cache
@password_required
def backup(request: UserRequest, name: str) -> HttpResponse:
    _check_host(request)
    for kept in shelf.kept_backups():
        if kept.file.name == name:
            return download(kept.file.read_bytes(), name)
    raise Http404


def _check_host(request: UserRequest) -> None:
    if not request.user.is_host:
        raise PermissionDenied("Only whoever hosts Clubnight can see its backups.")
