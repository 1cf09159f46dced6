"""The 64 KB limit, through gunicorn: only a real server takes a chunked request."""

import requests

from service.sandbox import Sandbox
from service.web.request_limits import LARGEST_REQUEST
from tests.service.admin.in_process_app import BEARER, TOKEN
from tests.support.command import Command

FORM = {"Content-Type": "application/x-www-form-urlencoded"}


def test_a_byte_too_many_is_refused_everywhere_chunked_or_not(app, redis_url, tmp_path):
    paths = [path for _, method, path in app.guarded_requests("ZZZZZ") if method == "POST"]
    paths += ["/twilio/inbound", "/twilio/status/abc", "/telegram/webhook"]
    with Sandbox() as sandbox, requests.Session() as operator:
        settings = sandbox.environment("http://127.0.0.1", ("sms", "telegram"))
        settings |= {"REDIS_URL": redis_url, "ADMIN_TOKEN": TOKEN, "HOST": "127.0.0.1"}
        with Command("serve", tmp_path, settings) as serve:
            url = serve.healthy().url
            assert operator.post(f"{url}/admin/sign-in", {"token": TOKEN}).ok

            def statuses(path, body):
                headers = BEARER | FORM | {"Connection": "close"}
                whole_and_chunked = (body, iter([body[:1000], body[1000:]]))
                return [
                    operator.post(url + path, data, headers=headers).status_code
                    for data in whole_and_chunked
                ]

            largest = b'{"confirm": true}'.ljust(LARGEST_REQUEST)
            assert statuses("/admin/reset", largest) == [200, 200]
            answers = {path: statuses(path, largest + b" ") for path in paths}
    assert answers == {path: [413, 413] for path in paths}
