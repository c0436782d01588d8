"""The HTTP server: uvicorn, with a bound on the time and the connections that clients can hold."""

import asyncio
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from subjectivity.service.admission import MAX_REQUESTS, PATIENCE

MAX_HEAD = 300_000  # bytes of a request's line and headers: room for the longest sentence in a URL
MAX_CONNECTIONS = 2 * MAX_REQUESTS


def run_server(app: ASGIApp, host: str, port: int) -> None:
    """Serve until interrupted."""
    with suppress(KeyboardInterrupt):
        uvicorn.Server(server_config(app, host, port)).run()


def server_config(app: ASGIApp, host: str, port: int) -> uvicorn.Config:
    """How the app is served."""
    return uvicorn.Config(
        app,
        host=host,
        port=port,
        http=Connection,
        ws="none",
        access_log=False,  # it would keep the sentences of GET requests
        h11_max_incomplete_event_size=MAX_HEAD,
    )


class Connection(H11Protocol):
    """Is cut when its client takes too long to send its headers, or to read an answer."""

    _timer: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        """At the limit, the client that has kept us waiting longest gives way."""
        super().connection_made(transport)
        self._start_timer()
        if len(self.connections) > MAX_CONNECTIONS:
            waited_for = (c for c in self.connections if isinstance(c, Connection) and c._is_idle())
            min(waited_for, key=lambda connection: connection._timer.when())._cut()

    def on_response_complete(self) -> None:
        """The client's time starts again."""
        self._timer.cancel()
        self._start_timer()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        """Leave no timer behind."""
        self._timer.cancel()
        super().connection_lost(exc)

    def _is_idle(self) -> bool:
        """Whether it is the client's turn. `Admission` times a request's body."""
        return self.cycle is None or self.cycle.response_complete or self.flow.write_paused

    def _start_timer(self) -> None:
        self._timer = self.loop.call_later(PATIENCE, self._time_is_up)

    def _time_is_up(self) -> None:
        if self._is_idle():
            self._cut()
        else:
            self._start_timer()

    def _cut(self) -> None:
        self.connections.discard(self)
        self.transport.abort()  # closing would wait for the client to read
