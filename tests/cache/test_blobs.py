from subjectivity.cache.blobs import Blobs


def test_a_damaged_index_is_a_miss_and_heals(own_cache):
    blobs = Blobs("activations")
    blobs.put("key", b"value")
    (own_cache / "activations/cache.db").write_bytes(b"damaged" * 1000)
    assert blobs.get("key") is None
    blobs.put("key", b"again")
    assert blobs.get("key")[:] == b"again"


def test_the_size_limit_drops_what_was_used_longest_ago(monkeypatch):
    monkeypatch.setenv("SUBJECTIVITY_CACHE_GB", "0.002")
    blobs = Blobs("activations")
    for number in range(50):
        blobs.put(str(number), bytes(10**5))
        assert blobs.get("0")
    kept = [number for number in range(50) if blobs.get(str(number))]
    assert 5 < len(kept) <= 20
    assert kept == [0, *range(51 - len(kept), 50)]
