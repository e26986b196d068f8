"""Ways in which a test's people come in through the real pages."""

from django.test import Client

PASSWORD = "pam be civil"


def give_password(user):
    user.set_password(PASSWORD)
    user.save()


def sign_in(username, password=PASSWORD):
    client = Client()
    client.post("/sign-in/", {"username": username, "password": password})
    return client


def is_signed_in(client):
    return client.get("/account/").status_code == 200
