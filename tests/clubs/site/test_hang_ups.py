import asyncio
from threading import Event
from urllib.parse import urlencode

import pytest
from django.core.handlers.asgi import ASGIHandler
from django.db import connection, connections

from clubs.accounts import logins
from clubs.models import Submission
from clubs.site.hang_ups import seeing_forms_through
from tests.html_forms import open_form


@pytest.mark.parametrize("is_cancelled", [False, True])
async def test_a_form_is_seen_through_when_its_sender_hangs_up(
    transactional_db, client, monkeypatch, is_cancelled
):
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
    connection.ensure_connection()
    body = urlencode(open_form(client, "/sign-up/").complete().data(), doseq=True)
    is_saving, has_hung_up, sign_up = Event(), Event(), logins.sign_up

    def slowly(*arguments, **answers):
        is_saving.set()
        assert has_hung_up.wait(20)
        return sign_up(*arguments, **answers)

    monkeypatch.setattr(logins, "sign_up", slowly)
    headers = [
        (b"content-type", b"application/x-www-form-urlencoded"),
        (b"cookie", f"csrftoken={client.cookies['csrftoken'].value}".encode()),
        (b"host", b"localhost"),
    ]
    scope = {"type": "http", "method": "POST", "path": "/sign-up/", "headers": headers}
    heard, said, is_over = asyncio.Queue(), asyncio.Queue(), asyncio.Event()

    async def pages(*arguments):
        await ASGIHandler()(*arguments)
        is_over.set()

    heard.put_nowait({"type": "http.request", "body": body.encode()})
    serving = asyncio.create_task(seeing_forms_through(pages)(scope, heard.get, said.put))
    assert await asyncio.to_thread(is_saving.wait, 20)
    heard.put_nowait({"type": "http.disconnect"})
    if is_cancelled:
        serving.cancel()
    # By way of a thread, so that the loop has had its turns.
    await asyncio.to_thread(has_hung_up.set)
    await asyncio.wait_for(is_over.wait(), 20)
    assert Submission.objects.get().location == "/"
    connections.close_all()
