"""A chat-completion server on loopback, whose answers a test scripts."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def completion(content, finish="stop", refusal=None):
    message = {"role": "assistant", "content": content, "refusal": refusal}
    choice = {"index": 0, "finish_reason": finish, "message": message}
    return 200, {"id": "1", "object": "chat.completion", "model": "m", "choices": [choice]}, {}


def failure(status, code=None, message="No.", headers=None):
    return status, {"error": {"message": message, "type": code, "code": code}}, headers or {}


def opinionated(body):
    sentence = body["messages"][0]["content"].rpartition("\n")[2]
    return completion(f"{sentence.rstrip('.')}, bravo!")


class ChatServer(ThreadingHTTPServer):
    """Gives the `script`'s answers in turn, and after them what `answer` returns."""

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.answer, self.delay = [], opinionated, 0
        self.bodies, self.keys, self.times = [], [], []
        self.busy = self.most_busy = 0
        self.lock = threading.Lock()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A killed client breaks its pipe."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with server.lock:
            server.bodies.append(body)
            server.keys.append(self.headers["Authorization"])
            server.times.append(time.monotonic())
            server.busy += 1
            server.most_busy = max(server.most_busy, server.busy)
            scripted = server.script.pop(0) if server.script else None
        time.sleep(server.delay)
        status, answer, headers = scripted or server.answer(body)
        with server.lock:
            server.busy -= 1
        content = answer.encode() if isinstance(answer, str) else json.dumps(answer).encode()
        self.send_response(status)
        sent = {"Content-Type": "application/json", "Content-Length": len(content), **headers}
        for name, value in sent.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *args):
        pass
