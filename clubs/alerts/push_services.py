"""Handing one message to a browser's push service. It touches no database."""

import json
import logging
import re
from datetime import timedelta
from enum import Enum, auto
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.utils import timezone

from clubs.alerts.devices import is_push_service
from clubs.alerts.wording import title_of, words_of
from clubs.models import Alert, Device, PushKey

SECONDS_TO_ANSWER = 10
# A message may have 4,096 bytes, and a letter of some alphabets takes four.
LONGEST_WORDS = 500

logger = logging.getLogger(__name__)


class Outcome(Enum):
    TAKEN = auto()
    # The subscription is no more.
    GONE = auto()
    REFUSED = auto()
    # The service is down or slow, or has asked for a pause.
    BUSY = auto()


class Answer(NamedTuple):
    outcome: Outcome
    retry_after: timedelta = timedelta()


def service_of(device: Device) -> str:
    return urlsplit(device.endpoint).netloc


def hand_over(alert: Alert, device: Device, key: PushKey) -> Answer:
    # Only a worker needs these, and they would slow every start.
    import requests
    from pywebpush import WebPushException, webpush

    if not is_push_service(device.endpoint):
        return Answer(Outcome.GONE)
    keys = {"p256dh": device.p256dh, "auth": device.auth}
    try:
        with requests.Session() as session:
            # A redirect could lead anywhere.
            session.max_redirects = 0
            webpush(
                {"endpoint": device.endpoint, "keys": keys},
                _message(alert),
                key.private,
                {"sub": _contact()},
                timeout=SECONDS_TO_ANSWER,
                # The service drops it, if the device is out of reach until it is stale.
                ttl=max(0, int((alert.stale_at - timezone.now()).total_seconds())),
                headers={"Urgency": "high" if alert.is_urgent else "normal"},
                requests_session=session,
            )
    except WebPushException as refusal:
        status, headers = refusal.response.status_code, refusal.response.headers
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            return Answer(Outcome.GONE)
        # Not the error's own words, which may quote the subscription.
        logger.warning("The push service %s answered %d.", service_of(device), status)
        if status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return Answer(Outcome.BUSY, _pause(headers.get("Retry-After", "")))
        return Answer(Outcome.REFUSED)
    except requests.RequestException as error:
        logger.warning("The push service %s failed (%s).", service_of(device), type(error).__name__)
        return Answer(Outcome.BUSY)
    return Answer(Outcome.TAKEN)


def _pause(retry_after: str) -> timedelta:
    """It may be a date instead, and then the usual wait will do."""
    return timedelta(seconds=int(retry_after) if re.fullmatch("[0-9]{1,6}", retry_after) else 0)


def _message(alert: Alert) -> str:
    """For static/clubs/js/service_worker.js."""
    message = {
        "title": title_of(alert),
        "body": words_of(alert)[:LONGEST_WORDS],
        "path": alert.path,
        "tag": alert.occasion,
    }
    return json.dumps(message, ensure_ascii=False)


def _contact() -> str:
    """Whom a push service can ask about this site. It must be a bare host."""
    host = urlsplit(settings.PUBLIC_URL).hostname or ""
    return f"https://{host if '.' in host else 'localhost'}"
