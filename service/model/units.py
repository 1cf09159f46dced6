"""Units of time and money. Times are in milliseconds, and amounts in millionths of a dollar."""

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
NEVER = 2**53  # later than any time

DOLLAR = 1_000_000
