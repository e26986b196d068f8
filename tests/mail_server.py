"""A real mail server on loopback, which insists on TLS and a password."""

import ssl
from email import message_from_bytes, policy
from queue import Queue

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.server import free_port

USER, PASSWORD = "cards", "pam-be-civil"
SENDER = "cards@example.org"


class MailServer:
    def __init__(self, folder, scheme="smtp+tls"):
        self.scheme, self.port, self.letters = scheme, free_port(), Queue()
        # What it says to an address, if not yes.
        self.replies = {}
        authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("127.0.0.1").configure_cert(context)
        self.authority_file = str(folder / "authority.pem")
        authority.cert_pem.write_to_path(self.authority_file)
        tls = {
            "smtp+tls": {"tls_context": context, "require_starttls": True, "auth_required": True},
            # It does not count a connection that began with TLS as secure.
            "smtps": {"ssl_context": context, "auth_require_tls": False},
        }
        self._controller = Controller(
            self,
            "127.0.0.1",
            self.port,
            ready_timeout=20,
            server_hostname="mail.example.org",
            authenticator=self._authenticate,
            **tls[scheme],
        )

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *error):
        self._controller.stop()

    @property
    def environment(self):
        return {
            "CLUBNIGHT_MAIL_URL": f"{self.scheme}://{USER}:{PASSWORD}@127.0.0.1:{self.port}",
            "CLUBNIGHT_MAIL_FROM": SENDER,
            "SSL_CERT_FILE": self.authority_file,
        }

    def recipients(self):
        return [letter["To"] for letter in self.letters.queue.copy()]

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if address in self.replies:
            return self.replies[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.letters.put(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def _authenticate(self, server, session, envelope, mechanism, given):
        is_right = (given.login.decode(), given.password.decode()) == (USER, PASSWORD)
        return AuthResult(success=is_right, handled=False)
