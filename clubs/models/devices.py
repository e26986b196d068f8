from django.db import models

from clubs.models.users import User

LONGEST_ENDPOINT = 2000


class Device(models.Model):
    """A browser's subscription to push, which serves all of its login's clubs."""

    user = models.ForeignKey(User, models.CASCADE, related_name="devices")
    endpoint = models.CharField(max_length=LONGEST_ENDPOINT, unique=True)
    # The browser's keys, under their names in RFC 8291.
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    # Its session's hash of the login. Whatever ends that session silences the device too.
    session_hash = models.CharField(max_length=64)

    def __str__(self) -> str:
        return f"A device of {self.user}"


class PushKey(models.Model):
    """The one key that signs this site's pushes. Every subscription is tied to it.

    It is a row, so that all processes share it, and a backup keeps it with the subscriptions.
    """

    private = models.CharField(max_length=50)
    public = models.CharField(max_length=100)

    def __str__(self) -> str:
        return self.public
