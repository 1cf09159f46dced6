"""WhatsApp's buttons.

Twilio sends buttons only in a template ("content") that was created beforehand. `connect` creates
one for each number of buttons, with variables for the body and for each button's label and data.
"""

import json
import logging
import threading
import time

from twilio.rest import Client

from service.channels.buttons import data_of
from service.channels.twilio.client import as_send_errors
from service.model.messages import SendError, Text

MOST_BUTTONS = 3
LONGEST_BODY = 1024
CONTENT_NAMES = {count: f"bluffline_{count}_buttons" for count in range(1, MOST_BUTTONS + 1)}
LOOK_AGAIN_SECONDS = 300

log = logging.getLogger(__name__)


def find_content(client: Client) -> dict[int, str]:
    """The SIDs of the account's button content, by number of buttons."""
    sids = {each.friendly_name: each.sid for each in client.content.v1.contents.list(page_size=500)}
    return {count: sids[name] for count, name in CONTENT_NAMES.items() if name in sids}


def create_content(client: Client, count: int) -> None:
    contents = client.content.v1.contents
    contents.create(contents.ContentCreateRequest(content_for(count)))


def content_for(count: int) -> dict[str, object]:
    keys = [(f"label{place}", f"data{place}") for place in range(count)]
    actions = [
        {"type": "QUICK_REPLY", "title": f"{{{{{label}}}}}", "id": f"{{{{{data}}}}}"}
        for label, data in keys
    ]
    return {
        "friendly_name": CONTENT_NAMES[count],
        "language": "en",
        "variables": {name: name for pair in [("body",), *keys] for name in pair},
        "types": {"twilio/quick-reply": {"body": "{{body}}", "actions": actions}},
    }


class QuickReplies:
    """Looks for the content now and then, so that `connect` takes effect without a restart."""

    def __init__(self) -> None:
        self._sids: dict[int, str] = {}
        self._look_again_at = 0.0
        self._lock = threading.Lock()

    def fields_for(self, text: Text, client: Client) -> dict[str, str] | None:
        """What to send in place of the body. None if the text must go without its buttons."""
        buttons = [button for row in text.buttons for button in row]
        # A variable cannot hold a line break. A prompt drops its line breaks to keep its buttons,
        # and any other text drops its buttons.
        if (
            not buttons
            or len(text.body) > LONGEST_BODY
            or ("\n" in text.body and not text.prompt_number)
        ):
            return None
        if (sid := self._find(client).get(len(buttons))) is None:
            return None
        variables = {"body": " ".join(text.body.split())}
        for place, button in enumerate(buttons):
            variables |= {f"label{place}": button.label, f"data{place}": data_of(button)}
        return {"content_sid": sid, "content_variables": json.dumps(variables)}

    def _find(self, client: Client) -> dict[int, str]:
        with self._lock:
            if time.monotonic() >= self._look_again_at:
                self._look_again_at = time.monotonic() + LOOK_AGAIN_SECONDS
                try:
                    with as_send_errors():
                        self._sids = find_content(client)
                except SendError as error:
                    log.warning("Could not look for WhatsApp's buttons: %s", error)
            return self._sids
