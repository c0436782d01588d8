"""Runs stages in forks of a process that has imported the libraries, which is most of their time.

It imports nothing of ours, so each stage still runs the source of the project that it is in.
"""

import gc
import json
import os
import runpy
import signal
import socket
import sys
import threading
from importlib import import_module

LIBRARIES = [
    *["accelerate", "ftfy", "jinja2", "matplotlib.figure", "openai", "pandas", "pyarrow.parquet"],
    *["scipy.stats", "skops.io", "torch._dynamo", "transformers.models.auto.modeling_auto"],
    *["transformers.models.auto.tokenization_auto", "transformers.models.bert.modeling_bert"],
]


def run_stage(client):
    for number, stream in enumerate(socket.recv_fds(client, 1, 3)[1]):
        os.dup2(stream, number)
    sys.argv, folder, environment = json.loads(client.makefile("rb").readline())
    os.chdir(folder)
    sys.path[0] = folder
    os.environ.clear()
    os.environ.update(environment)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    threading.Thread(target=lambda: client.recv(1) or os._exit(1), daemon=True).start()  # if killed
    try:
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    except BaseException:
        sys.excepthook(*sys.exc_info())
        return b"1"
    return b"0"


def serve(listener):
    for name in LIBRARIES:
        import_module(name)
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while True:
        with listener.accept()[0] as client:
            if os.fork() == 0:
                try:
                    status = run_stage(client)
                    sys.stdout.flush()
                    client.sendall(status)
                finally:
                    os._exit(0)


serve(socket.socket(fileno=int(sys.argv[1])))
