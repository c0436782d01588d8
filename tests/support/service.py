"""The service in a thread, on loopback, around a model whose answers and pace a test knows."""

import socket
import threading
from contextlib import contextmanager

import httpx2
import numpy as np
import uvicorn

from subjectivity import Detector
from subjectivity.service.routes import create_app
from subjectivity.service.server import server_config
from support.command import wait_for

CUES = {"farce": 3.0, "should": 1.5, "😡": 2.0, "said": -1.0, "معقول": 2.5}


class Lexicon:
    """Adds up the log-odds of cues. It waits while `running` is clear."""

    def __init__(self):
        self.scored, self.running = [], threading.Event()
        self.running.set()

    def normalised(self, sentences):
        return sentences

    def probabilities(self, sentences):
        self.scored += sentences
        assert self.running.wait(60)
        odds = [sum(weight for cue, weight in CUES.items() if cue in s) - 1 for s in sentences]
        return 1 / (1 + np.exp(-np.array(odds)))


def lexicon_detector():
    return Detector(Lexicon(), 0.5, "lexicon <1>")


class Service:
    def __init__(self, detector, port):
        self.model, self.port, self.url = detector.model, port, f"http://127.0.0.1:{port}"
        self.client = httpx2.Client(base_url=self.url, timeout=30, trust_env=False)

    def connect(self, sent=b""):
        connection = socket.create_connection(("127.0.0.1", self.port), timeout=20)
        connection.sendall(sent)
        return connection

    def waiting(self):
        return self.client.get("/health").json()["waiting"]

    def stop(self):
        self.model.running.set()
        self.client.close()
        self.server.should_exit = True
        self.thread.join()


@contextmanager
def serving(**options):
    detector = lexicon_detector()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        service = Service(detector, listener.getsockname()[1])
        config = server_config(create_app(detector, **options), "127.0.0.1", service.port)
        service.server = uvicorn.Server(config)
        service.thread = threading.Thread(target=service.server.run, args=[[listener]], daemon=True)
        service.thread.start()
        wait_for(lambda: service.server.started)
        try:
            yield service
        finally:
            service.stop()
