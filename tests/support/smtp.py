from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from tests.support.installation import free_port


class MailServer:
    """A real SMTP server on loopback, which is up inside a `with` block."""

    def __init__(self):
        self.port, self.messages = free_port(), []

    async def handle_DATA(self, server, session, envelope):
        self.messages.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def __enter__(self):
        self.controller = Controller(self, "127.0.0.1", self.port, ready_timeout=60)
        self.controller.start()
        return self

    def __exit__(self, *_):
        self.controller.stop()
