"""Letters, all in plain text. A page `post`s one, and a command may `send` it and wait."""

import logging
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils import timezone

from clubs.alerts.failures import Failure, failure_of
from clubs.jobs.queue import add_job
from clubs.jobs.running import TryLater
from clubs.models import Club, Letter
from clubs.refusal import Refused
from games.workers import Crew, release_database

TRIED_FOR = timedelta(days=1)
SHOWN_FOR = timedelta(days=30)

logger = logging.getLogger(__name__)


class Undelivered(Refused):
    def __init__(self, failure: Failure) -> None:
        super().__init__(f"The mail could not be sent. {failure.words}")
        self.is_final = failure.is_final


def post(address: str, subject: str, letter: str, **names: Any) -> None:
    """Stores the template `letter` for a job to deliver, if this transaction commits.

    A `player` or a `link` among the names is whom it is for, or what it carries.
    """
    written = _write(address, subject, letter, names)
    with transaction.atomic():
        _failures_like(written).delete()
        written.save()
        add_job(deliver, written.pk, crew=Crew.MAIL)


def send(
    address: str, subject: str, letter: str, *, headers: dict[str, str] | None = None, **names: Any
) -> None:
    """As `post`, but tries once, here and now. Raises `Refused` if that fails."""
    written = _write(address, subject, letter, names)
    failure = _hand_over(written, headers)
    _failures_like(written).delete()
    if failure:
        written.problem, written.is_given_up = failure.words, True
        written.save()
        raise Undelivered(failure)


def deliver(letter_id: int) -> None:
    stored = Letter.objects.filter(pk=letter_id, is_given_up=False)
    if not (letter := stored.first()):
        return
    if _is_out_of_date(letter):
        stored.update(is_given_up=True, problem=letter.problem or "It waited too long to be sent.")
    elif failure := _hand_over(letter):
        stored.update(is_given_up=failure.is_final, problem=failure.words)
        if not failure.is_final:
            raise TryLater
    else:
        stored.delete()


def undelivered(club: Club) -> QuerySet[Letter]:
    """Those that have failed at least once, with like troubles together."""
    letters = Letter.objects.filter(player__club=club, player__left_at=None).exclude(problem="")
    return letters.select_related("player").order_by("-is_given_up", "problem", "pk")


def forget_old_letters() -> None:
    Letter.objects.filter(posted_at__lt=timezone.now() - SHOWN_FOR).delete()


def check_mail_server() -> None:
    if not settings.HAS_MAIL:
        raise Refused("This site has no mail server. Its host can set CLUBNIGHT_MAIL_URL.")


def _write(address: str, subject: str, kind: str, names: dict[str, Any]) -> Letter:
    check_mail_server()
    return Letter(
        player=names.get("player"),
        link=names.get("link"),
        kind=kind,
        address=address,
        subject=" ".join(subject.split()),
        body=render_to_string(f"clubs/alerts/{kind}.txt", names).strip(),
    )


def _failures_like(letter: Letter) -> QuerySet[Letter]:
    """Earlier tries at the same thing, for which this letter now stands."""
    alike = Letter.objects.filter(player=letter.player, link=letter.link, kind=letter.kind)
    # A letter with no link may have had other news in it, so is replaced only once given up.
    return alike if letter.link else alike.filter(is_given_up=True)


def _is_out_of_date(letter: Letter) -> bool:
    expires_at = letter.link.expires_at if letter.link else None
    return timezone.now() > min(filter(None, [letter.posted_at + TRIED_FOR, expires_at]))


def _hand_over(letter: Letter, headers: dict[str, str] | None = None) -> Failure | None:
    release_database()
    try:
        EmailMessage(letter.subject, letter.body, to=[letter.address], headers=headers).send()
    except (OSError, ValueError) as error:
        failure = failure_of(error)
        # Not the error's own words, which may quote the address.
        logger.warning("Mail was not sent (%s). %s", type(error).__name__, failure.words)
        return failure
    return None
