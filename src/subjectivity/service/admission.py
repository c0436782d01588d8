"""Refuses a request that is too large or one too many, and drops one whose client has gone."""

import asyncio
from collections.abc import Mapping

from anyio import CancelScope
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from subjectivity.errors import TooLargeError

MAX_BODY = 2_000_000  # bytes
MAX_FILE = 20_000_000  # bytes; such a request counts as ten
MAX_REQUESTS = 256  # at a time
PATIENCE = 30  # seconds for a body to arrive


def refusal(status: int, why: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    """An answer that says no."""
    return JSONResponse({"detail": why}, status, headers)


def busy() -> JSONResponse:
    """The answer to overload."""
    return refusal(503, "The service is busy. Try again.", {"Retry-After": "1"})


class Admission:
    """Middleware that bounds the memory and work which requests can take."""

    def __init__(self, app: ASGIApp) -> None:
        self.app, self.reserved = app, 0  # bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass a whole request on, or answer it with 408, 413 or 503."""
        if scope["type"] != "http" or scope["path"] == "/health":
            return await self.app(scope, receive, send)
        limit = MAX_FILE if scope["path"] == "/document" else MAX_BODY
        if self.reserved + limit > MAX_REQUESTS * MAX_BODY:
            return await busy()(scope, receive, send)
        self.reserved += limit
        try:
            body = await _whole_body(Request(scope, receive), limit)
        except TooLargeError as error:
            await refusal(413, str(error))(scope, receive, send)
        except TimeoutError:
            late = refusal(408, "The request did not arrive in time.", {"Connection": "close"})
            await late(scope, receive, send)
        except ClientDisconnect:
            pass
        else:
            await self._while_connected(scope, body, receive, send)
        finally:
            self.reserved -= limit

    async def _while_connected(
        self, scope: Scope, body: bytes, receive: Receive, send: Send
    ) -> None:
        # Unlike a task's cancellation, this waits for a running thread, which so keeps its room.
        work = CancelScope()
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def watch() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            work.cancel()

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        async def answer(message: Message) -> None:
            watcher.cancel()
            await send(message)

        watcher = asyncio.create_task(watch())
        try:
            with work:
                await self.app(scope, replay, answer)
        finally:
            watcher.cancel()


async def _whole_body(request: Request, limit: int) -> bytes:
    too_large = f"The request is over {limit:,} bytes. Send it in parts."
    if int(request.headers.get("content-length", 0)) > limit:
        raise TooLargeError(too_large)
    body = bytearray()
    async with asyncio.timeout(PATIENCE):
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:  # a chunked body states no length
                raise TooLargeError(too_large)
    return bytes(body)
