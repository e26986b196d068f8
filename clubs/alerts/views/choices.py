from http import HTTPStatus

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from clubs.accounts import logins
from clubs.accounts.views import UserRequest
from clubs.alerts import by_mail, devices
from clubs.alerts.choices import choose
from clubs.alerts.forms import ChoicesForm, DeviceForm
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.form_pages import ask, posted


@open_to(Audience.MEMBERS)
def choices(request: MemberRequest) -> HttpResponse:
    player = request.player
    form = ChoicesForm(posted(request), player=player)

    def save() -> None:
        choose(player, form.ways())
        if "by_mail" in form.fields:
            by_mail.allow_mail(player, is_allowed=form.cleaned_data["by_mail"])

    return ask(
        request,
        form,
        save,
        template="clubs/alerts/choices.html",
        title="Choose your alerts",
        lead="You are told of each thing once. From 22:00 to 08:00 nothing is sent, unless play "
        "is about to start.",
        submit="Save",
        push_key=devices.push_key().public,
        has_mail=settings.HAS_MAIL,
        device=devices.of_this_browser(request),
        done="Your choices are saved.",
        onward=request.path,
        cancel=None,
    )


@login_required
@require_POST
def device(request: UserRequest) -> HttpResponse:
    """From static/clubs/js/push.js: this browser's subscription, or `stop`."""
    form = DeviceForm(request.POST)
    if "stop" in request.POST:
        logins.forget_device(request)
    elif form.is_valid():
        devices.subscribe(request, request.user, **form.cleaned_data)
    else:
        first, *_ = form.errors.values()
        return HttpResponse(first[0], "text/plain; charset=utf-8", HTTPStatus.BAD_REQUEST)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


# A mail program's own button posts here with no cookies, and the token is all the proof.
@csrf_exempt
@never_cache
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """Opening it changes nothing, since mail scanners open every link."""
    if not (player := by_mail.unsubscribing(token)):
        raise Http404
    if request.method != "POST":
        return render(request, "clubs/alerts/unsubscribe.html", {"reader": player})
    by_mail.allow_mail(player, is_allowed="undo" in request.POST)
    # RFC 8058 forbids answering a mail program with a redirect.
    return HttpResponse() if "List-Unsubscribe" in request.POST else redirect(request.path)
