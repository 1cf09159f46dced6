"""One Telegram bot: its token, what has been set through the Bot API, and whom it knows."""

from dataclasses import dataclass, field
from http import HTTPStatus
from secrets import token_urlsafe

from service.sandbox.network import Popup
from service.sandbox.server import Json, Refusal, Reply

BOT_ID = 7_000_000_001
DESCRIPTIONS = {
    400: "chat not found",
    403: "bot was blocked by the user",
}


@dataclass(slots=True)
class GroupState:
    type: str = "supergroup"
    is_forum: bool = False
    status: str = "member"  # the bot's status: member, left, kicked or restricted
    moved_to: int = 0
    members: set[str] = field(default_factory=set)  # the users who have done something in the chat
    closed_topics: set[int] = field(default_factory=set)
    sent_at: list[float] = field(default_factory=list)  # the time of each message or edit
    other_bot_wrote_last: bool = False


@dataclass(slots=True)
class Pressed:
    by: str
    at: float
    answer: Popup | None = None


@dataclass(slots=True)
class Bot:
    token: str = field(default_factory=lambda: f"{BOT_ID}:{token_urlsafe(26)}")
    username: str = "bluffline_sandbox_bot"
    webhook_url: str = ""
    secret_token: str = ""
    allowed_updates: list[str] = field(default_factory=list)  # empty for every kind
    menus: dict[tuple[str, str], list[Json]] = field(default_factory=dict)  # by scope and language
    blocked_by: set[str] = field(default_factory=set)
    presses: dict[str, str | None] = field(default_factory=dict)  # by id, each answer's text

    can_join_groups: bool = True
    privacy_mode: bool = True
    group_messages_a_minute: int = 20  # 0 for no limit
    counts_ephemeral: bool = False  # whether those count towards the limit, which is undocumented
    knows_ephemeral: bool = True  # an older server ignores the parameter, and shows everyone

    groups: dict[int, GroupState] = field(default_factory=dict)
    strangers: set[str] = field(default_factory=set)  # group members who never wrote in private
    pressed: dict[str, Pressed] = field(default_factory=dict)  # by id, the same presses in full
    updates: list[Json] = field(default_factory=list)  # every update made for this bot
    answers: list[tuple[str, Json, Json]] = field(default_factory=list)  # (method, fields, reply)

    def user(self) -> Json:
        return {"id": BOT_ID, "is_bot": True, "first_name": "Bluffline", "username": self.username}

    def me(self) -> Json:
        return self.user() | {
            "can_join_groups": self.can_join_groups,
            "can_read_all_group_messages": not self.privacy_mode,
        }

    def group(self, chat_id: int) -> GroupState:
        return self.groups.setdefault(chat_id, GroupState())

    def chat(self, chat_id: int) -> Json:
        """Groups have negative ids. A private chat has its user's."""
        if chat_id > 0:
            return {"id": chat_id, "type": "private"}
        group = self.group(chat_id)
        forum = {"is_forum": True} if group.is_forum else {}
        return {"id": chat_id, "type": group.type, "title": "Friends", **forum}

    def as_member(self, status: str) -> Json:
        member = {"user": self.user(), "status": status}
        if status == "restricted":
            return member | {"is_member": True, "until_date": 0} | dict.fromkeys(_RIGHTS, False)
        return member | ({"until_date": 0} if status == "kicked" else {})


_SENDABLE = "messages audios documents photos videos video_notes voice_notes polls other_messages"
_RIGHTS = (
    *(f"can_send_{kind}" for kind in _SENDABLE.split()),
    *("can_add_web_page_previews", "can_react_to_messages", "can_edit_tag", "can_change_info"),
    *("can_invite_users", "can_pin_messages", "can_manage_topics"),
)


def error(status: int, detail: str = "", retry_after: int = 1, **parameters: int) -> Refusal:
    body: Json = {"ok": False, "error_code": status}
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        parameters, detail = {"retry_after": retry_after}, f"retry after {retry_after}"
    if parameters:
        body["parameters"] = parameters
    parts = HTTPStatus(status).phrase, detail or DESCRIPTIONS.get(status)
    return Refusal(Reply(status, body | {"description": ": ".join(filter(None, parts))}))
