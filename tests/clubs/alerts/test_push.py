"""Push, through jobs, to a stand-in for the browsers' services."""

import subprocess
import sys

import pytest

from clubs.alerts import by_push, devices, push_services
from clubs.alerts.choices import choose
from clubs.models import Alert, Device
from clubs.models.alerts import Kind, Way
from clubs.site import settings as real_settings
from tests import cast
from tests.clubs.alerts.conftest import tell
from tests.people import choose_password
from tests.push_service import HANG, PushService

pytestmark = pytest.mark.usefixtures("clock")


def subscribe(service, player, device="phone"):
    client = cast.signed_in(player)
    assert client.post("/alerts/device/", service.subscription(device)).status_code == 204
    return client


def test_each_device_can_read_it_and_no_letter_follows(service, ada, serve, mailoutbox):
    subscribe(service, ada), subscribe(service, ada, "tablet")
    tell(ada, text="Zoë <b> " + "🂡" * 2000, lasts=2)
    serve(), serve(minutes=10)
    assert service.devices_told() == ["phone", "tablet"]
    message = service.messages.get()
    assert message["title"] == "A new notice · Lantern Street Card Club"
    assert message["body"].startswith("Zoë <b> 🂡")
    assert (message["path"], message["ttl"], message["urgency"]) == ("/news/", 7200, "normal")
    assert message["signer"] == devices.push_key().public
    assert mailoutbox == []


@pytest.mark.parametrize(("status", "is_kept"), [(404, False), (410, False), (403, True)])
def test_what_is_refused_goes_by_mail(service, ada, serve, mailoutbox, status, is_kept):
    subscribe(service, ada)
    service.replies["phone"] = status, {}
    tell(ada)
    serve(), serve(minutes=10)
    assert (len(service.asked), len(mailoutbox), Device.objects.exists()) == (1, 1, is_kept)


def test_a_service_that_asks_for_a_pause_is_given_it(service, ada, serve, mailoutbox):
    subscribe(service, ada)
    service.replies["phone"] = 429, {"Retry-After": "600"}
    tell(ada)
    serve(), service.replies.clear(), serve(minutes=9)
    assert service.devices_told() == []
    serve(minutes=1)
    assert (service.devices_told(), mailoutbox) == (["phone"], [])


def test_a_service_that_hangs_is_waited_for_once(
    service, club, ada, serve, mailoutbox, monkeypatch
):
    monkeypatch.setattr(push_services, "SECONDS_TO_ANSWER", 0.5)
    monkeypatch.setattr(by_push, "AT_ONCE", 1)
    bram, cleo = cast.player(club, "Bram"), cast.player(club, "Cleo")
    with PushService() as stuck:
        stuck.replies = {"ada": HANG, "bram": HANG}
        subscribe(stuck, ada, "ada"), subscribe(stuck, bram, "bram"), subscribe(service, cleo)
        tell(ada, bram, cleo, kind=Kind.NUDGE, urgent=True)
        serve()
        assert (stuck.asked, service.devices_told()) == (["ada"], ["phone"])
        # Ada has an address, and a nudge cannot wait. Bram has none, so his is tried again.
        assert [letter.to for letter in mailoutbox] == [[ada.email]]
        stuck.replies.clear()
        serve(seconds=30)
        assert [(one["device"], one["urgency"]) for one in stuck.messages.queue] == [
            ("bram", "high")
        ]


def test_a_redirect_is_not_followed(service, ada, serve):
    subscribe(service, ada)
    service.replies["phone"] = 307, {"Location": f"{service.url}/elsewhere"}
    tell(ada)
    serve()
    assert service.asked == ["phone"]
    assert Alert.objects.get().sent_at is None


def test_a_device_is_silenced_when_its_session_ends(service, ada, serve):
    ada.user.set_unusable_password(), ada.user.save()
    own, _, leaving = (subscribe(service, ada, name) for name in ("own", "lost", "shared"))
    leaving.post("/sign-out/")
    assert Device.objects.count() == 2
    choose_password(own, "ada-quill")
    tell(ada)
    serve()
    assert service.devices_told() == ["own"]


def test_one_who_chooses_mail_is_not_pushed(service, ada, serve, mailoutbox):
    subscribe(service, ada)
    tell(ada)
    choose(ada, {Kind.NEW_NOTICE: Way.MAIL})
    serve()
    assert (service.asked, len(mailoutbox)) == ([], 1)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"endpoint": "https://push.example.org/1"}, "does not know"),
        ({"p256dh": "AAAA"}, "cannot be read"),
        ({"auth": "é"}, "cannot be read"),
    ],
)
def test_a_bad_subscription_is_refused_with_its_cause(service, ada, fault, words):
    answer = cast.signed_in(ada).post("/alerts/device/", service.subscription("phone") | fault)
    assert (answer.status_code, Device.objects.count()) == (400, 0)
    assert words in answer.text


def test_only_the_browsers_own_services_are_allowed(settings):
    """This only matches words. Nothing is sent."""
    settings.PUSH_SERVICES = real_settings.PUSH_SERVICES
    known = [
        "https://fcm.googleapis.com/fcm/send/a:b-c_d",
        "https://updates.push.services.mozilla.com/wpush/v2/abc",
        "https://web.push.apple.com/abc",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
    ]
    others = [
        "http://fcm.googleapis.com/abc",
        "https://fcm.googleapis.com:8443/abc",
        "https://fcm.googleapis.com.example.org/abc",
        "https://fcm.googleapis.com@example.org/abc",
        "https://example.org/.push.apple.com/abc",
        "https://example.org\\.push.apple.com/abc",
        "https://web.push.apple.com/abc\n",
        "http://127.0.0.1:8000/abc",
    ]
    assert list(filter(devices.is_push_service, known + others)) == known


def test_the_server_starts_without_the_push_library():
    program = (
        "import sys, django; django.setup();"
        "import clubs.site.urls, clubs.site.management.commands.serve;"
        "sys.exit(bool({'pywebpush', 'aiohttp', 'requests'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
