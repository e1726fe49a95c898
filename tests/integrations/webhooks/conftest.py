import json
import queue
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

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
    """A webhook's other end, on loopback. It gives its `answers` in turn, then 204; and none while `open` is clear.

    An answer is a status, headers and perhaps a body.
    """

    def __init__(self):
        self.requests, self.answers, self.open = queue.Queue(), [], threading.Event()
        self.open.set()
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                receiver.requests.put(Received(self.path, dict(self.headers), body))
                receiver.open.wait()
                status, headers, *body = receiver.answers.pop(0) if receiver.answers else (204, {})
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.writelines(body)

            def log_message(self, *arguments):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}/hook/hush"
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()

    def next(self):
        return self.requests.get(timeout=PATIENCE)

    def close(self):
        self.open.set()
        self.server.shutdown()
        self.server.server_close()


@pytest.fixture
def new_receiver(settings):
    settings.PRIVATE_WEBHOOKS = True
    made = []
    yield lambda: made.append(Receiver()) or made[-1]
    for each in made:
        each.close()


@pytest.fixture
def receiver(new_receiver):
    return new_receiver()


@pytest.fixture
def campaign(gm, ann):
    return gm.runs(ann)


@pytest.fixture
def hero(ann, campaign):
    return ann.makes({"name": "Mira", "system": "cortex", "campaign": campaign.id})


@pytest.fixture
def add_webhook(gm, campaign):
    return lambda url, **fields: gm.post(f"{campaign.path}webhooks/", {"url": url, **fields}, status=201)
