"""Every Redis key of ours, and how long it lives. The scripts are given these by name."""

from service.model import inputs
from service.model.units import DAY, MINUTE, SECOND

PREFIX = "bluffline:"

GROUP = PREFIX + "group:"  # + code: a group's record
GROUP_LIFETIME = 60 * DAY  # unless GROUP_DAYS says otherwise
JOURNAL = PREFIX + "journal:"  # + code: list of the group's entries; it expires as the group does
JOURNAL_KEPT, MOST_JOURNAL_KEPT = 200, 2_000  # entries; the second while a seat is that far behind
TALK = PREFIX + "talk:"  # + code + half-day: list of the journal's talk from that half-day
TALK_KEPT = 100
TALK_LIFETIME = DAY  # from the start of that half-day
PLAYER = PREFIX + "player:"  # + phone key: a phone's record; an opt-out never expires
PLAYER_LIFETIME = 90 * DAY  # or a group's, if that is longer, since it leads to the group
FORGOTTEN_LIFETIME = DAY
CHAT = PREFIX + "chat:"  # + a group chat's phone key: the code of its group, and as long-lived
SEEN = PREFIX + "seen:"  # + phone key + half-day: set of marks of the inputs applied in it
SEEN_LIFETIME = 2 * inputs.IDS_LAST  # from the start of that half-day

CODES = PREFIX + "codes"  # sorted set, by name: every group, for paging
DEADLINES = PREFIX + "deadlines"  # sorted set: code -> its deadline, or else its expiry
SEND_REPORTS = PREFIX + "notes:"  # + code: list of what the outbox has to tell the group
SEND_REPORTS_WAIT = inputs.SEND_REPORTS_WAIT
PAGE_REQUESTS = PREFIX + "visits:"  # + code, hash: a link's hash -> its page's latest request
PAGE_REQUESTS_LIFETIME = MINUTE
CHANGED = PREFIX + "changed"  # a pub/sub channel: the code of a group whose pages must be redrawn

OUTBOX = PREFIX + "outbox:"  # + phone key: list of waiting texts
WAITING = PREFIX + "waiting:"  # + channel, sorted set: phone key -> when to try its outbox
SENDING = PREFIX + "sending:"  # + phone key, hash: the lease on its first text, and its tries
RECENT = PREFIX + "recent:"  # + phone key: list of texts that a callback may ask for again
RECENT_TEXTS = 3
RECENT_LIFETIME = 10 * MINUTE
BUTTONS = PREFIX + "buttons:"  # + phone key: the provider's id of its one message with buttons
BUTTONS_LIFETIME = 7 * DAY
LATEST = PREFIX + "latest:"  # + a group chat's phone key: its latest message, to be edited
LATEST_LIFETIME = 10 * MINUTE  # by when the chat's own talk may have carried it out of sight
PACE = PREFIX + "pace:"  # + channel: when the next segment may go
PHONE_PACE = PREFIX + "phone-pace:"  # + phone key: when it may have a whole burst; expires then
SERVED = PREFIX + "served:"  # + channel, sorted set: code -> when it last had a text sent
SERVED_LIFETIME = 10 * MINUTE

LEDGER = PREFIX + "ledger"  # hash of counters: see `ledger`
FAILURES = PREFIX + "failures"  # list of the latest failed sends
FAILURES_KEPT = 200
FAILING = PREFIX + "failing"  # hash: channel -> its latest failed send, until it takes a text
UNDELIVERED = PREFIX + "undelivered"  # the same for failure reports, until one is delivered
IGNORED = PREFIX + "ignored:"  # + month + region: a HyperLogLog of the senders whom we ignored
IGNORED_LIFETIME = 32 * DAY
TURNED_AWAY = PREFIX + "turned-away"  # sorted set: one's region and masked address -> when it wrote
TURNED_AWAY_KEPT = 20
TURNED_AWAY_LIFETIME = 14 * DAY  # at most, and at least half of that
TRACE = PREFIX + "trace"  # a pub/sub channel: each step of each text, for `doctor --live`
REPORTED = PREFIX + "reported:"  # + the provider's id of a text: its failure is on that list
REPORTED_LIFETIME = DAY

TELEGRAM_LEASE = PREFIX + "telegram:lease"  # held by the worker that polls
TELEGRAM_LEASE_LIFETIME = 4 * SECOND
TELEGRAM_OFFSET = PREFIX + "telegram:offset:"  # + bot key: the next update to fetch
TELEGRAM_OFFSET_LIFETIME = 2 * DAY  # after a quiet week, Telegram's ids start anew

SESSION = PREFIX + "session:"  # + a cookie's signature: it is signed in to the console
SESSION_LIFETIME = DAY // 2
WRONG_TOKENS = PREFIX + "wrong-tokens"  # how many wrong admin tokens have come in this minute
WRONG_TOKENS_LIFETIME = MINUTE

LISTENING = PREFIX + "listening"  # a process that receives players' texts is alive
LISTENING_LIFETIME = 5 * SECOND
LISTENING_SINCE = PREFIX + "listening-since"  # when that key last came back
LIST_CHECKS = PREFIX + "sweep"  # hash: see `list_checks.py`
LIST_CHECKED = PREFIX + "swept"  # a poller has just begun to check the provider's lists
LIST_CHECKED_LIFETIME = 20 * SECOND
GAP = PREFIX + "gap"  # a pub/sub channel: texts can reach us again, after a time when they may not
HEALTH_CHECK = PREFIX + "health"  # written to see that Redis takes writes
HEALTH_CHECK_LIFETIME = SECOND

TIMEOUTS, TEXTS = "timeouts", "texts"  # the queues
HEARTBEAT = PREFIX + "pulse:"  # + queue: a worker on that queue is alive
HEARTBEAT_LIFETIME = 7 * SECOND
WAKE = PREFIX + "wake:"  # + queue, a pub/sub channel: work is due in so many milliseconds
LONGEST_SLEEP = 15 * SECOND  # work that is further off is not announced: pollers find it
CLOCK_SEEN = PREFIX + "clock:"  # + queue: Redis's time at the last poll
QUEUE = PREFIX  # + queue: the name of an RQ queue, whose keys RQ keeps under `rq:`
