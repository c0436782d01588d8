import io
import zipfile

import pytest

from subjectivity.documents import collections
from subjectivity.documents.collections import walk
from subjectivity.errors import TooLargeError, UserError

KEPT = ["a.html", "b_files/c.txt", "sub/d.txt"]
LEFT_OUT = [".git/x.txt", "a_files/ad.html", "sub/~$d.docx", "Thumbs.db", "__MACOSX/._a.html"]


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def contents(path, on_error=None):
    return {
        name.removeprefix(f"{path}/"): file.read_text("utf-8")
        for file, name in walk(path, on_error)
    }


def test_a_folder_and_its_zip_give_the_same_files(tmp_path):
    members = {name: name for name in [*LEFT_OUT, *reversed(KEPT)]}
    (tmp_path / "news.zip").write_bytes(zipped(members))
    zipfile.ZipFile(tmp_path / "news.zip").extractall(tmp_path / "news")
    for path in (tmp_path / "news", tmp_path / "news.zip"):
        assert list(contents(path).items()) == [(name, name) for name in KEPT]


def test_links_are_followed_but_not_in_circles(tmp_path):
    for folder in ("news", "other"):
        (tmp_path / folder).mkdir()
    (tmp_path / "other/a.txt").write_text("A")
    (tmp_path / "news/b.txt").symlink_to(tmp_path / "other/a.txt")
    (tmp_path / "news/more").symlink_to(tmp_path / "other")
    (tmp_path / "other/back").symlink_to(tmp_path / "news")
    assert contents(tmp_path / "news") == {"b.txt": "A", "more/a.txt": "A"}


def test_members_are_unpacked_one_at_a_time_and_only_to_the_scratch_folder(tmp_path):
    (tmp_path / "a.zip").write_bytes(zipped({f"{tmp_path}/out.txt": "A", "b.md": "B"}))
    files = []
    for file, _ in walk(tmp_path / "a.zip"):
        assert list(file.parent.iterdir()) == [file]
        files.append(file)
    assert [(file.suffix, file.exists()) for file in files] == [(".txt", False), (".md", False)]
    assert not (tmp_path / "out.txt").exists()


def test_what_cannot_be_unpacked_does_not_cost_the_rest(tmp_path):
    members = {"a.txt": "intact", "b.zip": zipped({"c.txt": "C"}), "d.zip": "no zip", "e.txt": "E"}
    (tmp_path / "all.zip").write_bytes(zipped(members).replace(b"intact", b"broken"))
    failed = []
    found = contents(tmp_path, lambda name, error: failed.append((name, name in str(error))))
    assert found == {"all.zip/b.zip/c.txt": "C", "all.zip/e.txt": "E"}
    assert failed == [(f"{tmp_path}/all.zip/{name}", True) for name in ("a.txt", "d.zip")]
    with pytest.raises(UserError, match=r"all\.zip/a\.txt cannot be read"):
        contents(tmp_path)


@pytest.mark.parametrize(
    ("limit", "value"),
    [("MAX_MEMBERS", 2), ("MAX_UNPACKED", 1500), ("MAX_FILE", 400), ("MAX_NESTING", 1)],
)
def test_limits_count_the_zips_within_a_zip(tmp_path, monkeypatch, limit, value):
    (tmp_path / "a.zip").write_bytes(zipped({"b.zip": zipped({"c": "c" * 500, "d": "d" * 500})}))
    monkeypatch.setattr(collections, limit, value)
    with pytest.raises(TooLargeError, match=r"a\.zip/b\.zip"):
        contents(tmp_path / "a.zip")
