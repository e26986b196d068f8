from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db.models import Q

from clubs.members import links
from clubs.models import User
from clubs.site.welcome import printed


class Command(BaseCommand):
    help = "Prints a link with which the host, or another user, can choose a new password."
    requires_migrations_checks = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "who", nargs="?", help="a username, name or email address; the host if left out"
        )

    def handle(self, *args: Any, who: str | None, **options: Any) -> None:
        if not who and (first := links.first_host_link()):
            self.stdout.write(printed("There is no host yet. Make the host's account", first))
            return
        user = find_user(who) if who else User.objects.filter(is_host=True).earliest("pk")
        self.stdout.write(printed(f"Sign in as {user} ({user.username})", links.console_link(user)))


def find_user(who: str) -> User:
    found = User.objects.filter(username__iexact=who) or User.objects.filter(
        Q(name__iexact=who) | Q(email__iexact=who)
    )
    if not found:
        raise CommandError(f"Nobody has the username, name or address {who!r}.")
    if len(found) > 1:
        usernames = ", ".join(sorted(user.username for user in found))
        raise CommandError(f"Several logins match. Give one of these usernames: {usernames}")
    return found[0]
