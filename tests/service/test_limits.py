"""What one client can cost the service."""

import json
import socket
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from subjectivity.service import admission, server
from subjectivity.service.admission import MAX_BODY, MAX_FILE
from subjectivity.service.batcher import ROUND
from subjectivity.service.routes import MAX_LINES, MAX_SENTENCES
from support.command import wait_for
from support.service import serving

JSON = {"Content-Type": "application/json"}
HEALTH = b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n"


@pytest.fixture
def service():
    with serving() as service:
        yield service


@pytest.fixture(scope="module")
def client():
    with serving() as service:
        yield service.client


@pytest.fixture
def impatient(monkeypatch):
    for module in (admission, server):
        monkeypatch.setattr(module, "PATIENCE", 0.3)


def post(route, body):
    content = json.dumps(body).encode()
    head = f"POST {route} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    return f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content


def all_until_cut(connection):
    received = b""
    with suppress(ConnectionResetError):
        while part := connection.recv(1 << 20):
            received += part
    return received


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (b" " * (MAX_BODY + 1), 413),
        ([b" " * 100_000] * 21, 413),  # in chunks, with no stated length
        (b'{"sentences": ["%s"]}' % (b"a" * 20_001), 413),
        (b'{"sentences": [%s""]}' % (b'"",' * MAX_SENTENCES), 413),
        (b'{"sentences": [%s1]}' % (b"1," * 900_000), 422),
        (b'{"sentences": [%s{}]}' % (b"{}," * 600_000), 422),
        (b'{"sentences": [%s]}' % (b"9" * 1_800_000), 400),
        (b'{"sentences": %s}' % (b"[" * 900_000 + b"]" * 900_000), 400),
        (b"[%s1]" % (b"1," * 900_000), 422),
        (b'{"sentences": ["\\ud800"]}', 422),
        (b"{", 422),
        (b'{"sentences": []}', 200),
    ],
    ids=range(12),
)
def test_bad_requests_are_refused_quickly(client, content, status):
    started = time.process_time()
    answer = client.post("/predict", content=content, headers=JSON)
    assert answer.status_code == status
    assert len(answer.content) < 200
    assert time.process_time() - started < 2


def test_the_first_wrong_item_is_named(client):
    answer = client.post("/predict", json={"sentences": ["One.", 2, 3]})
    assert answer.json()["detail"].startswith("body.sentences.1:")


def test_lines_without_a_sentence_are_limited_too(client):
    answer = client.post("/article", json={"text": "*\n" * (MAX_LINES + 1)})
    assert (answer.status_code, "lines" in answer.text) == (413, True)


def test_a_file_has_its_own_limit(service):
    page = b"<html><!--%s--><p>The vote is on Monday.</p></html>" % (b" " * MAX_BODY)
    assert "Monday" in service.client.post("/document?name=a.html", content=page).json()["text"]
    head = b"POST /document?name=a HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"
    with service.connect(head % (MAX_FILE + 1)) as connection:
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_a_waiting_request_keeps_no_unknown_fields(service):
    service.client.post("/predict", json={"sentences": []})
    service.model.running.clear()
    request = post("/predict", {"sentences": ["One."], "other": [{}] * 50_000})
    tracemalloc.start()
    try:
        with service.connect(request):
            wait_for(lambda: service.model.scored)
            assert tracemalloc.get_traced_memory()[0] < 8 * len(request)
    finally:
        tracemalloc.stop()


def test_overload_gets_a_503_while_the_model_is_busy():
    with serving(capacity=100) as service, ThreadPoolExecutor() as pool:
        service.model.running.clear()
        first = pool.submit(service.client.post, "/predict", json={"sentences": ["a " * 45]})
        wait_for(service.waiting)
        refused = service.client.post("/article", json={"text": "b " * 45})
        service.model.running.set()
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
        assert first.result().status_code == 200
        assert service.client.post("/article", json={"text": "b " * 45}).status_code == 200


def test_one_request_too_many_gets_a_503(service, monkeypatch):
    monkeypatch.setattr(admission, "MAX_REQUESTS", 1)
    service.model.running.clear()
    with service.connect(post("/predict", {"sentences": ["One."]})):
        wait_for(service.waiting)
        assert service.client.post("/predict", json={"sentences": []}).status_code == 503
    wait_for(lambda: service.client.post("/predict", json={"sentences": []}).is_success, 10)


def test_work_stops_when_its_client_has_gone(service):
    service.model.running.clear()
    with service.connect(post("/predict", {"sentences": ["Gone."] * (5 * ROUND)})):
        wait_for(lambda: service.model.scored)
    wait_for(lambda: not service.waiting(), 10)
    service.model.running.set()
    assert service.client.post("/predict", json={"sentences": ["Here."]}).is_success
    assert service.model.scored == ["Gone."] * ROUND + ["Here."]


@pytest.mark.parametrize(
    ("sent", "answer"),
    [
        (b"", b""),
        (HEALTH[:-2], b""),
        (HEALTH + HEALTH[:-2], b"HTTP/1.1 200"),
        (post("/predict", {"sentences": []})[:-2], b"HTTP/1.1 408"),
    ],
    ids=["silent", "headers", "second headers", "body"],
)
def test_a_client_that_does_not_finish_is_cut_off(impatient, service, sent, answer):
    with service.connect(sent) as connection:
        connection.settimeout(4)  # less than uvicorn keeps a connection alive
        assert all_until_cut(connection)[:12] == answer


def test_trickling_headers_wins_no_time(impatient, service):
    def trickle(connection):
        for _ in range(200):
            connection.sendall(b"X-More: 1\r\n")
            time.sleep(0.02)

    with service.connect(HEALTH[:-2]) as connection, pytest.raises(ConnectionError):
        trickle(connection)


def test_a_client_that_does_not_read_is_cut_off(impatient, service):
    with socket.socket() as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        connection.connect(("127.0.0.1", service.port))
        (accepted,) = wait_for(lambda: [*service.server.server_state.connections])
        sending = accepted.transport.get_extra_info("socket")
        sending.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
        connection.sendall(post("/predict", {"sentences": ["a" * 1000] * 100}))
        wait_for(lambda: not service.server.server_state.connections, 10)
        assert service.model.scored
        assert len(all_until_cut(connection)) < 100_000


def test_a_client_that_waits_for_the_model_is_not_cut_off(impatient, service):
    service.model.running.clear()
    with service.connect(post("/predict", {"sentences": ["One."]})) as connection:
        time.sleep(0.8)
        service.model.running.set()
        assert connection.recv(100).startswith(b"HTTP/1.1 200")


def test_idle_connections_give_way_to_new_ones(service, monkeypatch):
    monkeypatch.setattr(server, "MAX_CONNECTIONS", 4)
    service.model.running.clear()
    with ExitStack() as stack:
        working = stack.enter_context(service.connect(post("/predict", {"sentences": ["One."]})))
        wait_for(lambda: service.model.scored)
        idle = [stack.enter_context(service.connect()) for _ in range(10)]
        assert service.waiting()
        assert len(service.server.server_state.connections) <= 4
        assert all_until_cut(idle[0]) == b""
        service.model.running.set()
        assert working.recv(100).startswith(b"HTTP/1.1 200")
