"""Changes to records of an older format. A field that is only new needs none: it has a default."""

from typing import Any

Json = dict[str, Any]


def migrate_group(group: Json, from_format: int) -> None:
    # Format 2 did not say whose FINISH had started the last round.
    if from_format < 3 and (group.get("table") or {}).get("is_finishing"):
        for seat in group["seats"]:
            seat["has_sent_finish"] = seat.get("address") == group["host"]


def migrate_text(record: Json, from_format: int) -> None:
    # Format 1 kept only the play that a text's buttons were for. Only Telegram had any.
    if from_format < 2 and "buttons_for" in record and record["to"].startswith("telegram:"):
        record["buttons"] = [[[word, word, record["buttons_for"]] for word in ("BS", "OK")]]
