"""Live generators: an endpoint on loopback, and a tiny local model."""

import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest

from subjectivity.augment.generator import Request
from subjectivity.augment.live import LiveGenerator
from subjectivity.augment.prompts import Prompts
from subjectivity.errors import UserError
from subjectivity.llm.api import ChatApi
from subjectivity.llm.local import LocalModel
from subjectivity.llm.replies import Reply
from support import tiny
from support.chat_server import completion, failure, opinionated

PROMPTS = Prompts(tiny.ROOT / "resources/prompts.yaml")
REQUESTS = [Request("en", "partisan", f"Rates rose by {n} points.") for n in range(12)]
ONE = REQUESTS[:1]


@pytest.fixture
def generator(server):
    def generator(max_calls=100, **api):
        params = tiny.params({"augment": {"api": {"base_url": server.url, "model": "m", **api}}})
        return LiveGenerator(ChatApi(params.augment.api), PROMPTS, max_calls)

    return generator


def test_replies_match_their_requests_with_bounded_concurrency(generator, server):
    server.delay = 0.1
    replies = generator(concurrency=3).rewrite(REQUESTS)
    assert [reply.text for reply in replies] == [
        f"Rates rose by {n} points, bravo!" for n in range(12)
    ]
    assert server.most_busy == 3


def test_a_cached_run_needs_no_server(generator, server):
    replies = generator().rewrite(REQUESTS)
    server.stop()
    assert generator(max_calls=0, concurrency=2).rewrite(REQUESTS) == replies


def test_all_that_shapes_a_response_is_in_its_key(generator, server):
    generator().rewrite(ONE)
    for change in (
        {"model": "n"},
        {"options": {"temperature": 0.1}},
        {"base_url": f"{server.url}2"},
    ):
        assert generator(**change).calls_needed(ONE) == 1
    for change in ({"style": "normal"}, {"language": "de"}, {"sample": 1}):
        assert generator().calls_needed([ONE[0]._replace(**change)]) == 1


def test_two_runs_at_once_pay_once(generator, server):
    server.delay = 0.05
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda run: run.rewrite(REQUESTS), [generator(), generator()])
    assert first == second
    assert len(server.bodies) == 12


def test_the_cap_stops_a_run_before_its_first_call(generator, server):
    with pytest.raises(UserError, match=r"needs 12 calls to m, and augment\.max_calls is 11"):
        generator(max_calls=11).rewrite(REQUESTS)
    assert not server.bodies


@pytest.mark.parametrize("status", [408, 409, 429, 500, 503])
def test_passing_faults_are_retried_twice(generator, server, status):
    server.script = [failure(status, headers={"retry-after-ms": 1})] * 5
    with pytest.raises(UserError, match=str(status)):
        generator().rewrite(ONE)
    assert len(server.bodies) == 3
    assert generator().rewrite(ONE)[0].finish == "stop"


def test_retry_after_is_honoured(generator, server):
    server.script = [failure(429, headers={"Retry-After": 1})]
    generator().rewrite(ONE)
    assert server.times[1] - server.times[0] >= 1


def test_a_spent_quota_stops_at_once_and_keeps_what_was_paid_for(generator, server):
    server.script = [completion("Paid.")] * 4 + [failure(429, "insufficient_quota")]
    with pytest.raises(UserError, match="insufficient_quota"):
        generator(concurrency=1).rewrite(REQUESTS)
    assert len(server.bodies) == 5
    assert generator().calls_needed(REQUESTS) == 8


@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        (completion(None), Reply("")),
        (completion([{"type": "thinking"}, {"type": "text", "text": "."}]), Reply(".")),
        (completion("", "length"), Reply("", "length")),
        (completion("Rates", "length"), Reply("Rates", "length")),
        (completion(None, "content_filter"), Reply("", "content_filter")),
        (failure(400, "content_filter"), Reply("", "content_filter")),
        (failure(400, "invalid_prompt"), Reply("", "content_filter")),
        ((400, [{"error": {"status": "content_filter"}}], {}), Reply("", "content_filter")),
        (completion(None, refusal="Not that."), Reply("Not that.", "refusal")),
    ],
)
def test_a_useless_answer_is_not_bought_again(generator, server, answer, reply):
    server.script = [answer]
    assert generator().rewrite(ONE) == generator().rewrite(ONE) == [reply]
    assert len(server.bodies) == 1


@pytest.mark.parametrize("body", [{}, {"choices": []}, "<html>", [1]])
def test_another_kind_of_server_is_a_clear_error(generator, server, body):
    server.script = [(200, body, {})]
    with pytest.raises(UserError, match=server.url):
        generator().rewrite(ONE)
    assert generator().calls_needed(ONE) == 1


def test_options_pass_through_and_null_removes_one(generator, server):
    def reasoning_model(body):
        return failure(400) if {"max_tokens", "temperature"} & set(body) else opinionated(body)

    server.answer = reasoning_model
    with pytest.raises(UserError, match="null removes an option"):
        generator().rewrite(ONE)
    generator(options={"temperature": None, "max_completion_tokens": 99, "seed": 1}).rewrite(ONE)
    assert set(server.bodies[-1]) == {"model", "messages", "max_completion_tokens", "seed"}


def test_the_key_is_sent_and_never_shown_or_stored(generator, server, monkeypatch, own_cache):
    key = "sk-" + "secret"
    monkeypatch.setenv("OPENAI_API_KEY", key)
    server.script = [completion("Fine."), failure(401, message=f"Wrong key: {key}")]
    with pytest.raises(UserError, match="OPENAI_API_KEY") as caught:
        generator(concurrency=1).rewrite(REQUESTS)
    assert server.keys == [f"Bearer {key}"] * 2
    assert key not in "".join(traceback.format_exception(caught.value))
    assert not any(key in file.read_text() for file in own_cache.rglob("*") if file.is_file())


def test_no_model_or_endpoint_is_shipped():
    augment = tiny.params().augment
    assert (augment.api.base_url, augment.api.model, augment.generator) == (None, None, "stored")


def test_a_local_model_answers_in_batches_and_repeats_itself(tmp_path, monkeypatch):
    local = {"model": tiny.save_chat_model(tmp_path / "chat"), "batch_size": 5, "max_new_tokens": 6}
    params = tiny.params({"augment": {"local": local}}).augment.local
    sizes, generate = [], LocalModel._generate
    monkeypatch.setattr(
        LocalModel, "_generate", lambda *args: sizes.append(len(args[-1])) or generate(*args)
    )

    def replies():
        return LiveGenerator(LocalModel(params), PROMPTS, 100).rewrite(REQUESTS)

    first = replies()
    assert replies() == first
    assert sizes == [5, 5, 2]
    assert all(len(reply.text.split()) <= 6 for reply in first)
    assert "length" in {reply.finish for reply in first}
    monkeypatch.setenv("SUBJECTIVITY_CACHE", str(tmp_path / "cold"))
    assert replies() == first
