"""The other end of what the server sends, on loopback."""

import json
import queue
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from scripts.running import PATIENCE


@dataclass
class Received:
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Receiver:
    """It gives its `answers` in turn, then those of `answer`.

    An answer is a status, headers and perhaps a body. It gives none while `open` is clear.
    """

    def __init__(self):
        self.requests, self.answers, self.open = queue.Queue(), [], threading.Event()
        self.open.set()
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                receiver.requests.put(request := Received(self.path, dict(self.headers), body))
                receiver.open.wait()
                status, headers, *body = receiver.answers.pop(0) if receiver.answers else receiver.answer(request)
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.writelines(body)

            def log_message(self, *arguments):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server.server_port}"
        self.url = f"{self.origin}/hook/hush"
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()

    def answer(self, request):
        return 204, {}

    def next(self):
        return self.requests.get(timeout=PATIENCE)

    def close(self):
        self.open.set()
        self.server.shutdown()
        self.server.server_close()
