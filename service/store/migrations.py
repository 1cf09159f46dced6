"""Changes to records of an older format. A field that is only new needs none: it has a default."""

from typing import Any

Json = dict[str, Any]


def migrate_text(stored: Json, from_format: int) -> None:
    record = stored["record"]
    record["prompt_number"] = record.pop("ticket", 0)
    # Format 1 kept only the play that a text's buttons were for. Only Telegram had any.
    if from_format < 2 and "buttons_for" in record and record["to"].startswith("telegram:"):
        record["buttons"] = [[[word, word, record["buttons_for"]] for word in ("BS", "OK")]]


def migrate_group(stored: Json, from_format: int) -> None:
    """Formats 1 and 2 had no journal, and kept what a seat had yet to hear in several places."""
    group = stored["record"]
    table = group.get("table") or {}
    if table.get("paused") == "unheard":
        table["paused"] = "asked"
    group["last_number"] = group.get("tickets", 0)
    for seat in group["seats"]:
        seat["id"] = _next_number(group)
        if seat.pop("away", False):  # leaving revoked a seat's link
            seat["away"] = "went_quiet" if "page" in seat else "left"
        if (seat.get("question") or {}).get("type") == "leave":
            seat["question"] = {"type": "confirm", "plainly": "leave"}
            seat["question"]["asked_at"] = seat.get("wrote_at", 0)
        # Format 2 did not say whose FINISH had started the last round.
        seat["has_sent_finish"] = "is_finishing" in table and seat.get("address") == group["host"]
    _move_lines(group)
    _move_routes(group)
    _move_untold_ending(group)
    _move_talk(group)
    stored["texts"] = [{**d["text"], "not_before": d["until"]} for d in group.get("delayed", ())]
    for text in stored["texts"]:
        migrate_text({"record": text}, from_format)


def _next_number(group: Json) -> int:
    group["last_number"] += 1
    return int(group["last_number"])


def _add_entry(group: Json, seats: list[int], fact: list[Any], at: int = 0, number: int = 0) -> int:
    number, audience = number or _next_number(group), list(range(len(seats)))
    group.setdefault("new_entries", []).append([number, at, group["game"], seats, audience, fact])
    group["new_entries"].sort(key=lambda entry: entry[0])
    return number


def _move_lines(group: Json) -> None:
    """Open pages' lines and the operator's history, where only the latest lines had times."""
    for seat in group["seats"]:
        for line in (seat.get("page") or {}).get("lines", ()):
            by_text = "" if line["kind"] == "talk" else line["text"]
            on_page = line | {"reveal": None}  # its cards had no suits, and its text names them
            _add_entry(group, [seat["id"]], ["message", on_page, by_text], number=line["number"])
    history, marks = group.get("history", []), group.get("history_marks", [])
    times = [0] * (len(history) - len(marks)) + [mark[0] for mark in marks]
    for text, at in zip(history, times, strict=True):
        _add_entry(group, [], ["line", text], at)


def _move_routes(group: Json) -> None:
    since, last = (group.get("outage") or {}).get("since", 0), group["last_number"]
    has_chat = "chat" in group and not group["chat"].get("is_silent")
    group["chat_route"] = {"told": last}
    for seat in group["seats"]:
        page = seat.get("page") or {}
        told = page.get("shown", 0) if page.get("is_open") else last
        route = seat["route"] = {"told": told, "talk_told": last}
        route |= {"prompt_number": seat.get("ticket", 0), "heard_at": seat.get("heard_at", 0)}
        if (seat.get("stalled") or seat.get("asleep")) and not seat.get("away"):
            at, fault = (
                since or seat.get("wrote_at", 0),
                "asleep" if "asleep" in seat else "unknown",
            )
            trouble = {"since": at, "at": at, "told": told, "fault": fault}
            route |= {"is_owed": True, "heard_at": None, "trouble": trouble}
        if has_chat and "in_chat" in seat and not (page.get("is_open") or seat.get("away")):
            group["chat_route"] = route


def _move_untold_ending(group: Json) -> None:
    """An ending was kept apart for the players who were away when their game ended."""
    result = group.get("result") or {}
    untold = [seat for seat in group["seats"] if seat["name"] in result.get("untold", ())]
    if untold:
        seated = {seat["name"]["plain"]: seat["id"] for seat in group["seats"]}
        ids = [seated.get(name["plain"]) or _former_id(group, name) for name in result["names"]]
        won = ["won", result["number"], result["won"]["seats"], result["won"]["at_limit"]]
        group["last_news"] = _add_entry(group, ids, won)
        for seat in group["seats"]:
            if seat not in untold and not (seat.get("page") or {}).get("is_open"):
                seat["route"]["told"] = group["last_news"]
        group["chat_route"]["told"] = group["last_news"]


def _move_talk(group: Json) -> None:
    """Each listener had their own list of waiting talk, in the form that they were to get."""
    for seat in group["seats"]:
        for line in seat.get("talk", {}).get("waiting", ()):
            words, seats = line.get("words", ""), [_former_id(group, line["name"]), seat["id"]]
            # Any other remark was a gesture that we had made up for the speaker.
            remark = line["remark"] if line.get("remark") in ("laugh", "good_game") else None
            said = ["talk", 0, words, words, remark, True]
            group["last_talk"] = _add_entry(group, seats, said, line["at"])


def _former_id(group: Json, name: Json) -> int:
    seat_id = _next_number(group)
    group.setdefault("former_names", {})[str(seat_id)] = name
    return seat_id
