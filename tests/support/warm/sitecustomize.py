"""Hands `python -m stages.NAME` to the server in server.py. Python runs this file as it starts."""

import os
import sys

is_stage = " ".join(sys.orig_argv[1:]).startswith("-m stages.")
if is_stage and sys.orig_argv[2] != os.environ.get("COLD_STAGE"):
    import json
    import socket

    with socket.socket(socket.AF_UNIX) as server:
        server.connect(os.environ["WARM_SOCKET"])
        socket.send_fds(server, [b"."], [0, 1, 2])
        server.sendall(
            json.dumps([sys.orig_argv[2:], os.getcwd(), {**os.environ}]).encode() + b"\n"
        )
        os._exit(0 if server.recv(1) == b"0" else 1)
