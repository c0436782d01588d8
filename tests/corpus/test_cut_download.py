import socket
import threading

import pytest

from subjectivity.corpus.downloads import download
from subjectivity.errors import UserError


def test_a_cut_download_is_an_error_and_is_not_kept(monkeypatch):
    monkeypatch.delenv("SUBJECTIVITY_MIRROR", raising=False)
    listener = socket.create_server(("127.0.0.1", 0))

    def serve():
        for body in (b"half", b"half and all"):
            with listener.accept()[0] as connection:
                connection.recv(10_000)
                connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 12\r\n\r\n" + body)

    threading.Thread(target=serve, daemon=True).start()
    entry = {"path": "t.tsv", "url": f"http://127.0.0.1:{listener.getsockname()[1]}/t.tsv"}
    with listener:
        with pytest.raises(UserError, match="Could not download"):
            download(entry)
        assert download(entry).read_bytes() == b"half and all"
