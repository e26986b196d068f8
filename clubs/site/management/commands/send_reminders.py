from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from clubs.models import Club
from clubs.notices import reminders
from clubs.refusal import Refused
from games.engine.wording import counted

MOST_HOURS = 14 * 24


class Command(BaseCommand):
    help = "Mails players about matches to come and results that wait for them, once each."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--hours", type=int, default=30, help="how long before a match (default: %(default)s)"
        )

    def handle(self, *args: Any, hours: int, **options: Any) -> None:
        if not settings.HAS_MAIL:
            raise CommandError(
                "There is no mail server. Set CLUBNIGHT_MAIL_URL and CLUBNIGHT_MAIL_FROM."
            )
        if not 1 <= hours <= MOST_HOURS:
            raise CommandError(f"--hours must be from 1 to {MOST_HOURS}.")
        for club in Club.objects.all():
            reminders.review(club.pk, timedelta(hours=hours))
        sent = failed = 0
        for player in reminders.recipients():
            try:
                sent += reminders.mail_now(player)
            except Refused as refusal:
                failed += 1
                self.stderr.write(f"{player} of {player.club}: {refusal}")
        if options["verbosity"]:
            self.stdout.write(f"Sent {counted(sent, 'reminder')}.")
        if failed:
            raise CommandError(
                f"{counted(failed, 'reminder')} will be tried again on the next run."
            )
