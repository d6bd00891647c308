"""The types and the one helper that the ASGI layers share."""

from collections.abc import Awaitable, Callable
from typing import Any

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]


async def ask(site: Application, scope: Message) -> list[Message]:
    """The site's reply to a request with no body."""
    reply: list[Message] = []

    async def no_body() -> Message:
        return {"type": "http.request"}

    async def keep(message: Message) -> None:
        reply.append(message)

    await site(scope, no_body, keep)
    return reply
