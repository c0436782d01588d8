"""Keeps a URL's query, which can hold a sentence, from any tracing that is installed."""

from fastapi import FastAPI
from starlette.types import ASGIApp, Receive, Scope, Send

_HIDDEN = "subjectivity.query"


def hide_queries(app: FastAPI) -> ASGIApp:
    """Take the query out before the app, and put it back behind the app's own outer layers.

    Those layers are where FastAPI's tracing and OpenTelemetry's instrumentation read the URL.
    """
    app.add_middleware(_restoring)

    async def hiding(scope: Scope, receive: Receive, send: Send) -> None:
        hidden = {"query_string": b"", _HIDDEN: scope.get("query_string", b"")}
        await app({**scope, **hidden}, receive, send)

    return hiding


def _restoring(app: ASGIApp) -> ASGIApp:
    async def restoring(scope: Scope, receive: Receive, send: Send) -> None:
        await app({**scope, "query_string": scope[_HIDDEN]}, receive, send)

    return restoring
