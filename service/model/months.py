"""Calendar months in UTC, which the budget follows."""

from datetime import UTC, datetime

from service.model.units import SECOND


def end_of_month(now: int) -> int:
    today = datetime.fromtimestamp(now // SECOND, UTC)
    year, month = divmod(today.year * 12 + today.month, 12)
    return int(datetime(year, month + 1, 1, tzinfo=UTC).timestamp()) * SECOND
