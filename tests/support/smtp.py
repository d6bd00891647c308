import asyncio
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from tests.support.installation import free_port


class MailServer:
    """A real SMTP server on loopback, which is up inside a `with` block."""

    def __init__(self):
        self.port, self.messages = free_port(), []
        self.unknown = set()
        # While set, it reads each message and leaves the sender waiting for an answer.
        self.stalling = False

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.unknown:
            return "550 No such mailbox"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.messages.append(message_from_bytes(envelope.content, policy=policy.default))
        while self.stalling:
            await asyncio.sleep(0.05)
        return "250 OK"

    def __enter__(self):
        self.controller = Controller(self, "127.0.0.1", self.port, ready_timeout=60)
        self.controller.start()
        return self

    def __exit__(self, *_):
        self.controller.stop()
