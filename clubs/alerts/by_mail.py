"""Alerts by mail: one letter for whatever is waiting for a player."""

from collections.abc import Iterable
from contextlib import suppress

from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.urls import reverse
from django.utils import timezone

from clubs.alerts import mail, outbox, timing
from clubs.alerts.choices import ways_of
from clubs.alerts.wording import title_of, words_of
from clubs.jobs.queue import add_job
from clubs.models import Alert, Player
from clubs.models.alerts import Kind, Way
from clubs.writes.services import service
from games.address import absolute_url
from games.workers import Crew


def email_of(player: Player) -> str:
    return player.email or (player.user.email if player.user else "")


def takes_mail(player: Player) -> bool:
    return bool(settings.HAS_MAIL and player.wants_reminders and email_of(player))


def send_next() -> None:
    """A job. It sends one letter, so that a forgotten password never waits behind a whole club."""
    if first := outbox.due(Way.MAIL).first():
        pausing = first.player.alerts.with_readers().filter(
            way=Way.MAIL, sent_at=None, due_at__lte=timezone.now() + timing.PAUSE_BEFORE_MAIL
        )
        with suppress(mail.Undelivered):
            send(first.player, [first, *pausing.exclude(pk=first.pk).order_by("pk")])
        add_job(send_next, crew=Crew.MAIL)


def send(player: Player, alerts: Iterable[Alert]) -> bool:
    """Returns whether any could go now. Raises `Undelivered`, having put them back."""
    ways, going = ways_of(player), []
    for alert in outbox.take(alerts):
        if takes_mail(player) and ways[Kind(alert.kind)] in (Way.PUSH, Way.MAIL):
            going.append(alert)
        else:
            outbox.put_back(alert, Way.APP, None)
    if not going:
        return False
    try:
        _write_to(player, going)
    except mail.Undelivered as failure:
        for alert in going:
            again = None if failure.is_final else timezone.now() + timing.wait_after_failing(alert)
            outbox.put_back(alert, Way.MAIL, again)
        raise
    for alert in going:
        outbox.note_sent(alert)
    return True


def unsubscribing(token: str) -> Player | None:
    """Whose letters carry this token. It opens nothing, and can only stop or restart them."""
    try:
        return Player.objects.current().filter(pk=_signer().unsign(token)).first()
    except BadSignature:
        return None


def token_of(player: Player) -> str:
    return _signer().sign(str(player.pk))


@service
def allow_mail(player: Player, *, is_allowed: bool) -> None:
    if player.wants_reminders != is_allowed:
        Player.objects.filter(pk=player.pk).update(wants_reminders=is_allowed)


def _write_to(player: Player, alerts: list[Alert]) -> None:
    unsubscribe = absolute_url(reverse("clubs:unsubscribe", args=[token_of(player)]))
    first, *others = alerts
    mail.send(
        email_of(player),
        f"{title_of(first)} (and {len(others)} more)" if others else title_of(first),
        "alerts",
        # RFC 8058, for the button that a mail program shows; and no out-of-office replies.
        headers={
            "List-Unsubscribe": f"<{unsubscribe}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
        },
        player=player,
        items=[(words_of(alert), absolute_url(alert.path)) for alert in alerts],
        unsubscribe=unsubscribe,
        choices=absolute_url(reverse("clubs:alert_choices", args=[player.club.slug])),
    )


def _signer() -> Signer:
    return Signer(salt="unsubscribe", sep=".")
