from django.test import Client
from django.urls import reverse

from clubs.members import links

NOTE = "Marmalade means run"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 15_0 like Mac OS X) Version/15.0 Mobile Safari/604.1"
WINDOWS = "Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/100.0.0.0 Safari/537.36"


class Reader:
    """One sign-in, on a team's page."""

    def __init__(self, client, team):
        self.client = client
        self.url = reverse("clubs:team_book", args=[team.club.slug, team.pk])

    @classmethod
    def by_link(cls, player, team, user_agent=""):
        client = Client(headers={"User-Agent": user_agent})
        client.post(links.personal_link(player).get_absolute_url())
        return cls(client, team)

    def read(self):
        return self.client.get(self.url).json()

    def edit(self, action, **fields):
        return self.client.post(self.url, {"action": action, **fields}, "application/json").json()

    def knows(self, words):
        return words in str(self.read())

    @property
    def id(self):
        return self.read()["sign_ins"][0]["id"]

    def approve(self, other):
        assert "reason" not in self.edit("approve", request=other.id)

    def vouch(self):
        return self.edit("vouch", readers=[each["id"] for each in self.read()["to_check"]])

    def let_in(self, other):
        """As two honest teammates do it: each checks the other's code."""
        self.approve(other)
        other.vouch()

    def undo(self):
        return self.edit("undo", wipe=self.read()["wipes"][0]["id"])
