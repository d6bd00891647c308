import asyncio
import shutil
import ssl
import subprocess
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import SMTP, AuthResult

from tests.support.installation import free_port, need


def own_certificate(folder):
    """A server's TLS context. A client trusts it if SSL_CERT_FILE is `folder/cert`."""
    need(shutil.which("openssl"), "openssl")
    make = (
        "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 "
        "-keyout key -out cert -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(make.split(), cwd=folder, check=True, capture_output=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(folder / "cert", folder / "key")
    return context


class Session(SMTP):
    async def push(self, status):
        if status.startswith(f"220 {self.hostname}"):
            self.event_handler.connections += 1
            status = self.event_handler.replies.get("greeting", status)
        await super().push(status)


class Listener(Controller):
    def factory(self):
        return Session(self.handler, **self.SMTP_kwargs)


class MailServer:
    """A real SMTP server on loopback, which is up inside a `with` block."""

    def __init__(self, **options):
        self.port, self.messages, self.options = free_port(), [], options
        self.connections, self.logins, self.recipients = 0, [], []
        # Replies to give in place of success: by "greeting", "login", an address or a
        # subject.
        self.replies = {}
        # While set, it reads each message and leaves the sender waiting for an answer.
        self.stalling = False

    def authenticate(self, server, session, envelope, mechanism, given):
        self.logins.append((given.login.decode(), given.password.decode()))
        refusal = self.replies.get("login")
        return AuthResult(success=not refusal, handled=False, message=refusal)

    async def handle_RCPT(self, server, session, envelope, address, options):
        self.recipients.append(address)
        if address in self.replies:
            return self.replies[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        message = message_from_bytes(envelope.content, policy=policy.default)
        if message["Subject"] in self.replies:
            return self.replies[message["Subject"]]
        self.messages.append(message)
        while self.stalling:
            await asyncio.sleep(0.05)
        return "250 OK"

    def __enter__(self):
        options = {
            "authenticator": self.authenticate,
            "auth_require_tls": False,
            **self.options,
        }
        # With one mechanism on offer, a client tries one login on each connection.
        options["auth_exclude_mechanism"] = ["LOGIN"]
        self.controller = Listener(
            self, "127.0.0.1", self.port, ready_timeout=60, **options
        )
        self.controller.start()
        # Starting makes a connection of its own.
        self.connections = 0
        return self

    def __exit__(self, *_):
        self.controller.stop()
