import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from clubs.models import User
from tests import cast
from tests.people import PASSWORD, choose_password, mailed_path, user_of


def printed_path(capsys, *arguments):
    call_command("sign_in_link", *arguments)
    return mailed_path(capsys.readouterr().out)


def test_the_link_that_makes_the_host_works_once(db, capsys):
    path = printed_path(capsys)
    statuses = [
        Client().post(path, {"name": name, "username": name, "password": PASSWORD}).status_code
        for name in ("first", "second")
    ]
    assert statuses == [302, 404]
    assert User.objects.get(is_host=True).username == "first"


def test_an_owner_gets_back_in_but_with_a_fresh_credential(owner, client, capsys):
    path = printed_path(capsys, "olive owner")
    client.post(path)
    assert user_of(client) == owner.user
    assert client.session["credential"] != owner.user.credential
    choose_password(client, "olive")
    assert Client().post(path).status_code == 404


@pytest.mark.parametrize(("who", "reason"), [("Nobody", "Nobody has"), ("Ada", "ada-0, ada-1")])
def test_the_name_must_be_one_persons(db, who, reason):
    for _ in range(2):
        cast.user("Ada")
    with pytest.raises(CommandError, match=reason):
        call_command("sign_in_link", who)
