"""Refuses a request that is too large, or one too many, before any work goes into it."""

import asyncio
import math

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY = 2_000_000  # bytes
MAX_REQUESTS = 256  # at a time
PATIENCE = 30  # seconds for a body to arrive
TOO_LARGE = f"The request is over {MAX_BODY:,} bytes. Send it in parts."


def busy() -> JSONResponse:
    """The answer to overload."""
    return JSONResponse({"detail": "The service is busy. Try again."}, 503, {"Retry-After": "1"})


class Admission:
    """Middleware that bounds the memory which requests can take."""

    def __init__(self, app: ASGIApp) -> None:
        self.app, self.open = app, 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass a request on, or answer it with 413 or 503."""
        if scope["type"] != "http" or scope["path"] == "/health":
            return await self.app(scope, receive, send)
        if int(dict(scope["headers"]).get(b"content-length", 0)) > MAX_BODY:
            return await JSONResponse({"detail": TOO_LARGE}, 413)(scope, receive, send)
        if self.open >= MAX_REQUESTS:
            return await busy()(scope, receive, send)
        size, deadline = 0, asyncio.get_running_loop().time() + PATIENCE

        async def counted() -> Message:  # a chunked body states no length
            nonlocal size, deadline
            try:
                async with asyncio.timeout_at(deadline):
                    message = await receive()
            except TimeoutError:
                raise HTTPException(408, "The request did not arrive in time.") from None
            deadline = deadline if message.get("more_body") else math.inf
            size += len(message.get("body", b""))
            if size > MAX_BODY:
                raise HTTPException(413, TOO_LARGE)
            return message

        self.open += 1
        try:
            return await self.app(scope, counted, send)
        finally:
            self.open -= 1
