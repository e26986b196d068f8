"""Alerts by push, to each of a login's devices. One that no device takes goes by mail."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

from django.utils import timezone

from clubs.alerts import by_mail, devices, outbox, timing
from clubs.alerts.choices import ways_of
from clubs.alerts.push_services import Answer, Outcome, hand_over, service_of
from clubs.jobs.queue import add_job
from clubs.models import Alert, Device
from clubs.models.alerts import Kind, Way
from games.workers import Crew, release_database

AT_ONCE = 20
TRIES_BEFORE_MAIL = 3


def send_due() -> None:
    """A job. A service that is busy is left alone for the rest of it, and so delays no other."""
    busy: dict[str, Answer] = {}
    while waiting := list(outbox.due(Way.PUSH)[:AT_ONCE]):
        alerts = outbox.take(waiting)
        for alert, answers in _push([one for one in alerts if _is_wanted(one)], busy).items():
            _settle(alert, answers)
            alerts.remove(alert)
        for alert in alerts:
            _settle(alert, [])


def _is_wanted(alert: Alert) -> bool:
    return ways_of(alert.player)[Kind(alert.kind)] == Way.PUSH


def _push(alerts: list[Alert], busy: dict[str, Answer]) -> dict[Alert, list[Answer]]:
    key, known = devices.push_key(), devices.signed_in_devices(one.player.user_id for one in alerts)
    errands = [(one, to) for one in alerts for to in known if to.user_id == one.player.user_id]

    def run(errand: tuple[Alert, Device]) -> Answer:
        return busy.get(service_of(errand[1])) or hand_over(*errand, key)

    release_database()
    with ThreadPoolExecutor(AT_ONCE) as threads:
        given = list(threads.map(run, errands))
    answers = defaultdict(list)
    for (alert, device), answer in zip(errands, given, strict=True):
        answers[alert].append(answer)
        if answer.outcome is Outcome.GONE:
            Device.objects.filter(pk=device.pk).delete()
        elif answer.outcome is Outcome.BUSY:
            busy[service_of(device)] = answer
    return answers


def _settle(alert: Alert, answers: list[Answer]) -> None:
    outcomes, now = {answer.outcome for answer in answers}, timezone.now()
    if Outcome.TAKEN in outcomes:
        outbox.note_sent(alert)
        return
    is_mail_better = alert.is_urgent or alert.tries >= TRIES_BEFORE_MAIL
    if Outcome.BUSY in outcomes and not (is_mail_better and by_mail.takes_mail(alert.player)):
        wait = max(timing.wait_after_failing(alert), *(answer.retry_after for answer in answers))
        outbox.put_back(alert, Way.PUSH, now + wait)
    else:
        outbox.put_back(alert, Way.MAIL, now)
        add_job(by_mail.send_next, crew=Crew.MAIL)
