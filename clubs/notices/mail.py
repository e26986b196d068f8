"""Letters, all in plain text."""

import logging
from typing import Any

from django.conf import settings
from django.core.mail import send_mail
from django.template.loader import render_to_string

from clubs.refusal import Refused

logger = logging.getLogger(__name__)


def send(address: str, subject: str, letter: str, **names: Any) -> None:
    if not settings.HAS_MAIL:
        raise Refused("This site has no mail server. Its host can set CLUBNIGHT_MAIL_URL.")
    body = render_to_string(f"clubs/notices/{letter}.txt", names).strip()
    try:
        send_mail(" ".join(subject.split()), body, None, [address])
    except (OSError, ValueError) as error:
        logger.warning("Mail was not sent: %s", type(error).__name__)
        raise Refused(f"The mail could not be sent: {error}") from error
