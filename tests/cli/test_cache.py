from subjectivity.cache.blobs import Blobs


def test_clearing_spares_paid_responses_unless_they_are_named(own_cache, cli):
    Blobs("activations").put("key", bytes(2 * 10**6))
    (own_cache / "responses").mkdir()
    (own_cache / "responses/paid.json").touch()
    assert "2.0 MB" in cli("cache")
    cli("cache", "clear")
    assert [file.name for file in own_cache.rglob("*.*")] == ["paid.json"]
    assert "no cache .." in cli("cache", "clear", "..")
    cli("cache", "clear", "responses")
    assert not list(own_cache.rglob("*.*"))
