import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone

from clubs.models.members import Player
from clubs.models.users import User

# No vowels, so that no code spells a word, and nothing that looks like something else.
CODE_LETTERS = "BCDFGHJKMNPQRTVWXY346789"
CODE_LENGTH = 9


def new_token() -> str:
    return secrets.token_urlsafe(18)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


class LinkQuerySet(models.QuerySet["Link"]):
    def live(self) -> "LinkQuerySet":
        return self.exclude(expires_at__lte=timezone.now())


class Link(models.Model):
    """A way in without a password: an address to open, and for a club's links a code to type."""

    class Purpose(models.TextChoices):
        # From a club, for one of its players.
        PERSONAL = "personal"
        HANDOVER = "handover"
        # For a login: mailed to its own address, or printed on the host's console.
        RESET = "reset"
        CONSOLE = "console"
        # For nobody yet.
        FIRST_HOST = "first_host"

    purpose = models.CharField(max_length=10, choices=Purpose)
    player = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="links")
    user = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="links")
    token = models.CharField(max_length=24, unique=True, default=new_token)
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    issued_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True, blank=True)
    mailed_at = models.DateTimeField(null=True, blank=True)
    used_at = models.DateTimeField(null=True, blank=True)
    # The organisers to whom it has been shown, any of whom could use it.
    seen_by = models.ManyToManyField(Player, related_name="links_seen", blank=True)

    objects = LinkQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "purpose"], name="one_link_per_player")
        ]

    def __str__(self) -> str:
        return f"{self.get_purpose_display()} link"

    def get_absolute_url(self) -> str:
        return reverse("clubs:link", args=[self.token])

    @property
    def spaced_code(self) -> str:
        return "-".join(self.code[start : start + 3] for start in range(0, CODE_LENGTH, 3))
