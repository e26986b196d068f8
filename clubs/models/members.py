from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse
from django.utils import timezone

from clubs.alphabet import Alphabetical
from clubs.models.users import LONGEST_FACE, LONGEST_NAME, User
from clubs.names import NameField
from games.faces import steady_face

LONGEST_VENUE = 120
# Bots that make up a table are visitors from here, and so are in no list of members.
HOME_OF_BOTS = "Clubnight’s bots"
# Ends their names, by which a sheet of results knows them.
BOT_MARK = " (bot)"


class ClubQuerySet(models.QuerySet["Club"]):
    def lock(self, pk: int) -> None:
        """Until the transaction ends. It is the first lock that anything takes."""
        self.select_for_update(no_key=True).filter(pk=pk).exists()


class Club(models.Model):
    # Drawn by static/clubs/css/colours.css and static/clubs/crests/.
    class Colour(models.TextChoices):
        GREEN = "green"
        TEAL = "teal"
        NAVY = "navy"
        PLUM = "plum"
        CLARET = "claret"
        SLATE = "slate"

    class Crest(models.TextChoices):
        CLUBS = "clubs"
        HEARTS = "hearts"
        SPADES = "spades"
        DIAMONDS = "diamonds"
        CROWN = "crown"
        OWL = "owl"
        OAK = "oak"
        ANCHOR = "anchor"

    name = NameField(max_length=80)
    slug = models.SlugField(unique=True)
    time_zone = models.CharField(max_length=64, default="Europe/London")
    has_public_standings = models.BooleanField(default=False)
    has_daily_deals = models.BooleanField(default=True)
    is_demo = models.BooleanField(default=False)
    description = models.TextField(max_length=1000, blank=True)
    venue = models.CharField(max_length=LONGEST_VENUE, blank=True)
    contact = models.CharField(max_length=200, blank=True)
    colour = models.CharField(max_length=10, choices=Colour, default=Colour.GREEN)
    crest = models.CharField(max_length=10, choices=Crest, default=Crest.CLUBS)
    # In the one link by which anyone can ask to join. Empty until that is first wanted.
    joining_token = models.CharField(max_length=24, blank=True, db_index=True)
    # Its sign, such as £. Empty while subs are off. Amounts are in hundredths of it.
    currency = models.CharField(max_length=5, blank=True)
    yearly_sub = models.PositiveIntegerField(default=0)
    night_fee = models.PositiveIntegerField(default=0)

    objects = ClubQuerySet.as_manager()

    class Meta:
        ordering = [Alphabetical("name"), "pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:club", args=[self.slug])

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)

    def player_of(self, user_id: int | None) -> "Player | None":
        """Who a login is in this club, unless they have left."""
        return self.players.filter(user_id=user_id, left_at=None).first() if user_id else None


def told_apart(name: str, namesake: int) -> str:
    return f"{name} ({namesake})" if namesake else name


def face_of(player_id: int, user_id: int | None, chosen: str) -> str:
    """A player's face from their own row alone, so that long lists need not read logins."""
    return chosen or steady_face(f"user {user_id}" if user_id else f"player {player_id}")


class PlayerQuerySet(models.QuerySet["Player"]):
    def current(self) -> "PlayerQuerySet":
        return self.filter(left_at=None)

    def organising(self) -> "PlayerQuerySet":
        return self.current().filter(role__in=(Player.Role.OWNER, Player.Role.ORGANISER))

    def names(self) -> dict[int, str]:
        """By id, as `str` would give them, but far more quickly."""
        rows = self.values_list("pk", "name", "namesake")
        return {pk: told_apart(name, namesake) for pk, name, namesake in rows}


class Player(models.Model):
    """A person in one club. Many never sign in, and two may share a name or an address."""

    class Role(models.TextChoices):
        OWNER = "owner"
        ORGANISER = "organiser"
        MEMBER = "member"
        GUEST = "guest"

    club = models.ForeignKey(Club, models.CASCADE, related_name="players")
    user = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="players")
    name = NameField(max_length=LONGEST_NAME)
    # From 1, in order of joining, among those of the club who share this name. Otherwise 0.
    namesake = models.PositiveSmallIntegerField(default=0)
    email = models.EmailField(blank=True)
    # For organisers only.
    phone = models.CharField(max_length=30, blank=True)
    # A copy of their login's, which stays if the login goes.
    chosen_face = models.CharField(max_length=LONGEST_FACE, blank=True)
    role = models.CharField(max_length=10, choices=Role, default=Role.MEMBER)
    wants_reminders = models.BooleanField(default=True)
    # Whether clubmates can see that they are here.
    shows_presence = models.BooleanField(default=True)
    left_at = models.DateTimeField(null=True, blank=True)
    # The login that they had when they left, to give back or to erase.
    former_user = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    # The club of one who came only for a friendly. Being no member, they have `left_at` too.
    visiting_from = models.CharField(max_length=80, blank=True)
    # Only a nameless record is left, to hold old results together.
    is_erased = models.BooleanField(default=False)

    objects = PlayerQuerySet.as_manager()

    class Meta:
        ordering = [Alphabetical("name"), "pk"]
        constraints = [
            models.UniqueConstraint(fields=["club", "user"], name="one_player_per_login"),
            models.UniqueConstraint(
                fields=["club"], condition=models.Q(role="owner"), name="one_owner"
            ),
        ]

    def __str__(self) -> str:
        return told_apart(self.name, self.namesake)

    def get_absolute_url(self) -> str:
        return reverse("clubs:player", args=[self.club.slug, self.pk])

    @property
    def face(self) -> str:
        return face_of(self.pk, self.user_id, self.chosen_face)

    @property
    def reminders(self) -> "models.Manager[Any]":
        """Release 0.1's name for their alerts."""
        return self.alerts

    @property
    def organises(self) -> bool:
        return self.role in (self.Role.OWNER, self.Role.ORGANISER)

    @property
    def is_bot(self) -> bool:
        return self.visiting_from == HOME_OF_BOTS

    @property
    def is_owner(self) -> bool:
        return self.role == self.Role.OWNER

    def manages(self, other: "Player") -> bool:
        """Organisers look after members and guests, and the owner after organisers too."""
        return not other.is_owner and (self.is_owner or (self.organises and not other.organises))
