"""Ways in which a test's people come in through the real pages."""

import re

from django.core.mail.backends.base import BaseEmailBackend
from django.test import Client
from django.urls import reverse

from games.books import Viewer
from games.books.desk import edit_book, open_book
from tests.cast import signed_in

PASSWORD = "pam be civil"
NOTES = "Wink twice"


def give_password(user):
    user.set_password(PASSWORD)
    user.save()


def sign_in(username, password=PASSWORD):
    client = Client()
    client.post("/sign-in/", {"username": username, "password": password})
    return client


def is_signed_in(client):
    return client.get("/account/").status_code == 200


def url(name, player, *args):
    """The address of one of the player's club's pages."""
    return reverse(f"clubs:{name}", args=[player.club.slug, *args])


def issue_link(organiser, player):
    signed_in(organiser).post(url("member_link", player, player.pk))
    return player.links.get(purpose="personal")


def follow(link):
    client = Client()
    client.post(link.get_absolute_url())
    return client


def choose_password(client, username, password=PASSWORD, email=""):
    choice = {"username": username, "password": password, "email": email}
    assert client.post("/account/password/", choice).status_code == 302


def user_of(client):
    return client.get("/").wsgi_request.user


def mailed_path(letter):
    return re.search(r"/in/[\w-]+/", letter).group()


def written_book(team):
    """Has each of the team open its book, and the first write in it."""
    viewers = [Viewer(p.user.pk, p.user.credential) for p in team.players.all()]
    for viewer in viewers:
        open_book(team.book_id, viewer)
    edit_book(team.book_id, viewers[0], {"action": "notes", "notes": NOTES})
    return team.book


def reads(client, book):
    return open_book(book.pk, Viewer.of(user_of(client).pk, client.session)).contents is not None


class BrokenMail(BaseEmailBackend):
    def send_messages(self, email_messages):
        raise ConnectionRefusedError("Connection refused")
