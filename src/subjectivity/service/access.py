"""Keeps web pages that the user happens to visit from using the service."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fnmatch import translate
from ipaddress import IPv4Address, IPv6Address, ip_address

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from subjectivity.errors import UserError
from subjectivity.service.admission import refusal

LINKED = ("/", "/docs")  # another site may link to these
_AUTHORITY = r"(?P<name>\[[0-9a-f:.]+\]|[\w.*-]+?)\.?(:(\d+|\*))?"
_HOST = re.compile(_AUTHORITY, re.ASCII)
_ORIGIN = re.compile(rf"\*|[a-z][a-z+.-]*://{_AUTHORITY}", re.ASCII)
_DEFAULT_PORT = re.compile(r"^(http://.*):80$|^(https://.*):443$")


@dataclass(frozen=True)
class Allowed:
    """Patterns of the host names and origins that are let in, besides the service's own."""

    hosts: Sequence[str] = ()
    origins: Sequence[str] = ()

    @classmethod
    def parse(cls, listening: str, hosts: Sequence[str], origins: Sequence[str]) -> "Allowed":
        """From the options as people type them."""
        own = [] if _address(listening) else [listening.lower()]
        return cls([*own, *map(_typed_host, hosts)], [*map(_typed_origin, origins)])


class Access:
    """Middleware that checks `Host` against DNS rebinding, and refuses other sites' requests."""

    def __init__(self, app: ASGIApp, allowed: Allowed) -> None:
        self.check_everywhere = bool(allowed.hosts)
        self.hosts = re.compile(_any_of(["localhost", "*.localhost", *allowed.hosts]))
        self.cors = CORSMiddleware(
            app,
            allow_origin_regex=_any_of(allowed.origins),
            allow_methods=["GET", "POST"],
            allow_headers=["*"],
            allow_private_network=True,
            expose_headers=["Retry-After"],
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass a request on, or answer it with 403."""
        if scope["type"] == "http" and (why := self._wrong_host(scope) or self._wrong_site(scope)):
            return await refusal(403, why)(scope, receive, send)
        return await self.cors(scope, receive, send)

    def _wrong_host(self, scope: Scope) -> str | None:
        reached = _address(scope["server"][0])
        if reached and not reached.is_loopback and not self.check_everywhere:
            return None  # it was opened to a network, whose names for it we cannot know
        host = Headers(scope=scope).get("host", "localhost").lower()  # HTTP/1.0 may send none
        name = found["name"] if (found := _HOST.fullmatch(host)) else "NAME"
        if _address(name) or self.hosts.fullmatch(name):  # only a name can be rebound
            return None
        return f"This host name is not allowed. Start the service with --allow-host {name[:100]}"

    def _wrong_site(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        origin, site = headers.get("origin"), headers.get("sec-fetch-site")
        if site == "same-origin":  # the browser's word holds where a proxy has changed the host
            return None
        if origin is None:  # a program, or a link or an image on some page
            link = headers.get("sec-fetch-mode") == "navigate" and scope["path"] in LINKED
            return None if site in (None, "none") or link else "Other sites may not use this route."
        if origin.partition("://")[2] == headers.get("host") or self.cors.is_allowed_origin(origin):
            return None
        return f"This origin is not allowed. Start the service with --allow-origin {origin[:100]}"


def _any_of(patterns: Iterable[str]) -> str:
    """A regular expression for patterns in which `*` alone is special."""
    return "|".join(translate(pattern.replace("[", "[[]")) for pattern in patterns) or "(?!)"


def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host.strip("[]"))
    except ValueError:
        return None


def _typed_host(typed: str) -> str:
    if _address(typed):
        return typed
    if found := _HOST.fullmatch(typed.lower().rpartition("://")[2].removesuffix("/")):
        return found["name"]
    raise UserError(f"--allow-host takes a name such as news.example.org, and not {typed}.")


def _typed_origin(typed: str) -> str:
    origin = typed.lower().removesuffix("/")
    if not _ORIGIN.fullmatch(origin):
        raise UserError(
            "--allow-origin takes an origin such as https://news.example.org or "
            f"chrome-extension://ID, and not {typed}."
        )
    return _DEFAULT_PORT.sub(r"\1\2", origin)
