import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl

import pytest
from twilio.http.http_client import TwilioHttpClient
from twilio.rest import Client

from service.sandbox import Sandbox


class Listener(ThreadingHTTPServer):
    """Takes the place of the service, and records the webhooks that it gets."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.webhooks = []
        self.statuses = []  # of the next answers, and then 200; None keeps silent
        self.answer = ("text/xml", b"<Response/>")

    def forms(self):
        return [webhook.form for webhook in self.webhooks]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        form = dict(parse_qsl(body, keep_blank_values=True))
        status = self.server.statuses.pop(0) if self.server.statuses else 200
        self.server.webhooks.append(
            SimpleNamespace(path=self.path, headers=self.headers, body=body, form=form)
        )
        if status is None:
            time.sleep(3)
            return
        content_type, content = self.server.answer
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@pytest.fixture
def listener():
    with Listener() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def sandbox(listener):
    with Sandbox() as sandbox:
        sandbox.environment(listener.url)
        yield sandbox


@pytest.fixture
def client(sandbox):
    """Twilio's own SDK."""
    http = TwilioHttpClient(timeout=10)
    client = Client(sandbox.twilio.sid, sandbox.twilio.auth_token, http_client=http)
    client.edge = client.region = None
    client.api.base_url = client.messaging.base_url = sandbox.url
    return client


@pytest.fixture
def text(sandbox, client, listener):
    """Sends a text as the service would."""

    def text(to, body="hello", **fields):
        usual = {
            "from_": sandbox.twilio.sender_for(to),
            "status_callback": f"{listener.url}/status",
        }
        return client.messages.create(to=to, body=body, **usual | fields)

    return text
