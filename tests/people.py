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
    share_book(team.book_id, [player.user for player in team.players.all()])
    return team.book


def share_book(book_id, users):
    """The first writes in the book and lets the others in, and they vouch for each other."""
    first, *others = (Viewer(user.pk, user.credential) for user in users)
    edit_book(book_id, first, {"action": "notes", "notes": NOTES})
    for other in others:
        open_book(book_id, other)
        (request,) = open_book(book_id, first).shown["requests"]
        edit_book(book_id, first, {"action": "approve", "request": request["id"]})
        checked = [each["id"] for each in open_book(book_id, other).shown["to_check"]]
        edit_book(book_id, other, {"action": "vouch", "readers": checked})


def reads(client, book):
    return open_book(book.pk, Viewer.of(user_of(client).pk, client.session)).contents is not None


class BrokenMail(BaseEmailBackend):
    def send_messages(self, email_messages):
        raise ConnectionRefusedError("Connection refused")
