import pytest
from django.core.exceptions import ImproperlyConfigured

from clubs.site.environment import MailServer, mail_server

SENDER = "cards@example.org"


@pytest.mark.parametrize(
    ("url", "server"),
    [
        ("", MailServer()),
        ("smtp://localhost", MailServer("smtp", "localhost", 25, "", "", SENDER)),
        ("smtps://example.org:2465", MailServer("smtps", "example.org", 2465, "", "", SENDER)),
        (
            "smtp+tls://me%40example.org:a%2Fb@example.org",
            MailServer("smtp+tls", "example.org", 587, "me@example.org", "a/b", SENDER),
        ),
    ],
)
def test_the_mail_server_is_read_from_one_url(monkeypatch, url, server):
    monkeypatch.setenv("CLUBNIGHT_MAIL_URL", url)
    monkeypatch.setenv("CLUBNIGHT_MAIL_FROM", SENDER)
    assert mail_server() == server


@pytest.mark.parametrize(
    ("url", "named"),
    [
        ("example.org", "CLUBNIGHT_MAIL_URL"),
        ("smtp://me:se/cret@example.org", "CLUBNIGHT_MAIL_URL"),
        ("smtp://example.org", "CLUBNIGHT_MAIL_FROM"),
    ],
)
def test_a_mistake_names_the_variable_and_never_the_password(monkeypatch, url, named):
    monkeypatch.setenv("CLUBNIGHT_MAIL_URL", url)
    monkeypatch.delenv("CLUBNIGHT_MAIL_FROM", raising=False)
    with pytest.raises(ImproperlyConfigured, match=named) as error:
        mail_server()
    assert "cret" not in str(error.value)
