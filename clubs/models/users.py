import secrets
from datetime import timedelta

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.crypto import salted_hmac

from clubs.names import NameField
from games.faces import steady_face

LONGEST_NAME = 60
LONGEST_FACE = 20
BETWEEN_SIGHTINGS = timedelta(minutes=2)


def new_credential() -> str:
    return secrets.token_hex(16)


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        # Phones capitalise the first letter unasked.
        return self.get(username__iexact=username)


class User(AbstractBaseUser):
    """A login. It may be a player in several clubs, or in none."""

    username = models.CharField(max_length=LONGEST_NAME, unique=True)
    name = NameField(max_length=LONGEST_NAME)
    # Not unique: couples share an address.
    email = models.EmailField(blank=True)
    chosen_face = models.CharField(max_length=LONGEST_FACE, blank=True)
    # Where their browser last said that it was. Empty until it has.
    time_zone = models.CharField(max_length=64, blank=True)
    # When a page last said that they were at it. See `clubs.clubmates.presence`.
    seen_at = models.DateTimeField(null=True, blank=True)
    is_host = models.BooleanField(default=False)
    is_guest = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)
    # What signing in with the password proves. See `games.models.BookReader`.
    credential = models.CharField(max_length=32, default=new_credential)
    # Of whoever gave the address, if someone else has since chosen the password and kept it.
    address_credential = models.CharField(max_length=32, blank=True)
    # Raising this signs the user out everywhere.
    session_epoch = models.PositiveIntegerField(default=0)

    objects = UserManager()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="username_in_any_case")]

    def __str__(self) -> str:
        return self.name

    @property
    def face(self) -> str:
        return self.chosen_face or steady_face(f"user {self.pk}")

    @property
    def was_just_seen(self) -> bool:
        return self.seen_at is not None and timezone.now() - self.seen_at < BETWEEN_SIGHTINGS

    def _get_session_auth_hash(self, secret: str | None = None) -> str:
        proof = f"{self.password}:{self.session_epoch}"
        return salted_hmac("clubs.User.session", proof, secret, algorithm="sha256").hexdigest()
