"""Who may use the service, and who gets to see the text."""

import asyncio

import httpx2
import pytest
from opentelemetry import trace

from subjectivity.errors import UserError
from subjectivity.service.access import Allowed
from subjectivity.service.admission import MAX_BODY
from subjectivity.service.routes import create_app
from support.service import lexicon_detector

ROUTE = "/predict_subjectivity?sentence=Confidential"
EXTENSION = "chrome-extension://abcdefghijklmnop"
NETWORK = "192.0.2.1"  # only a value in the request's scope: these tests open no socket


def ask(headers, route=ROUTE, method="GET", at="127.0.0.1", hosts=(), origins=(), **options):
    app = create_app(lexicon_detector(), allowed=Allowed.parse(at, hosts, origins))

    async def request():
        async with httpx2.AsyncClient(transport=httpx2.ASGITransport(app)) as client:
            url = f"http://{at}:8000{route}"
            return await client.request(method, url, headers=headers, **options)

    return asyncio.run(request())


@pytest.mark.parametrize(
    ("host", "options", "status"),
    [
        ("localhost:8000", {}, 200),
        ("LocalHost.", {}, 200),
        ("127.0.0.1:9000", {}, 200),
        ("[::1]:8000", {"at": "[::1]"}, 200),
        ("rebound.example:8000", {}, 403),
        ("rebound.example:8000", {"at": "[::1]"}, 403),
        ("127.0.0.1.rebound.example", {}, 403),
        ("localhost.rebound.example", {}, 403),
        ("rebound.example/.localhost", {}, 403),
        ("news.example", {"hosts": ["https://News.example:443/"]}, 200),
        ("a.news.example", {"hosts": ["*.news.example"]}, 200),
        ("fakenews.example", {"hosts": ["*.news.example", "news.example"]}, 403),
        ("any.example", {"hosts": ["*"]}, 200),
        ("desk:8000", {"at": NETWORK}, 200),
        ("desk:8000", {"at": NETWORK, "hosts": ["news.example"]}, 403),
        (f"{NETWORK}:8000", {"at": NETWORK, "hosts": ["news.example"]}, 200),
        ("desk:8000", {"at": "desk"}, 200),
    ],
)
def test_hosts(host, options, status):
    answer = ask({"Host": host}, **options)
    assert answer.status_code == status
    assert ("--allow-host" in answer.text) == (status == 403)


@pytest.mark.parametrize(
    ("headers", "route", "status"),
    [
        ({"Origin": "http://127.0.0.1:8000"}, ROUTE, 200),
        ({"Origin": "https://proxy.example", "Sec-Fetch-Site": "same-origin"}, ROUTE, 200),
        ({"Sec-Fetch-Site": "none", "Sec-Fetch-Mode": "navigate"}, ROUTE, 200),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}, "/", 200),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}, ROUTE, 403),
        ({"Sec-Fetch-Site": "same-site", "Sec-Fetch-Mode": "no-cors"}, ROUTE, 403),
        ({"Origin": "http://127.0.0.1:3000"}, ROUTE, 403),
        ({"Origin": "https://other.example"}, ROUTE, 403),
        ({"Origin": "null"}, ROUTE, 403),
        ({"Origin": EXTENSION, "Sec-Fetch-Site": "none"}, ROUTE, 403),
    ],
)
def test_other_sites_are_refused(headers, route, status):
    answer = ask(headers, route)
    assert answer.status_code == status
    assert "Access-Control-Allow-Origin" not in answer.headers


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (EXTENSION, EXTENSION),
        ("moz-extension://*", "moz-extension://0b1c-2d3e"),
        ("https://News.example:443/", "https://news.example"),
        ("http://[::1]:3000", "http://[::1]:3000"),
    ],
)
def test_an_allowed_origin_can_ask_and_read(typed, origin):
    headers = {"Origin": origin, "Sec-Fetch-Site": "cross-site"}
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "x-id"}
    answers = [
        ask(headers | asking, "/predict", "OPTIONS", origins=[typed]),
        ask(headers, "/predict", "POST", origins=[typed], json={"sentences": ["One."]}),
        ask(headers, "/predict", "POST", origins=[typed], content=b" " * (MAX_BODY + 1)),
    ]
    assert [answer.status_code for answer in answers] == [200, 200, 413]
    assert {answer.headers["Access-Control-Allow-Origin"] for answer in answers} == {origin}
    assert ask({"Origin": "https://news.example.other"}, origins=[typed]).status_code == 403


def test_mistyped_options_are_named():
    for origin in ("news.example", "https://news.example/page"):
        with pytest.raises(UserError, match="--allow-origin takes"):
            Allowed.parse("127.0.0.1", [], [origin])
    with pytest.raises(UserError, match="--allow-host takes"):
        Allowed.parse("127.0.0.1", ["one,two"], [])


def test_tracing_records_the_route_and_not_the_sentence(monkeypatch):
    recorded = []

    class Tracer(trace.NoOpTracer):
        def start_span(self, *arguments, **options):
            recorded.append(options.get("attributes"))
            return super().start_span(*arguments, **options)

    class Provider(trace.TracerProvider):
        def get_tracer(self, *arguments, **options):
            return Tracer()

    monkeypatch.setattr(trace, "get_tracer_provider", Provider)
    assert ask({}).json()["sentence"] == "Confidential"
    assert "/predict_subjectivity" in str(recorded)
    assert "Confidential" not in str(recorded)
