"""What every provider's HTTP client needs."""

from requests import RequestException, Session, Timeout
from requests.adapters import HTTPAdapter
from requests.exceptions import SSLError
from urllib3.exceptions import ConnectTimeoutError, NewConnectionError, ProxyError

from service.model.messages import Fault, SendError

MOST_SENDS_AT_ONCE = 128  # 100 texts a second at 250 ms need 25; the rest absorb sends that hang
_NEVER_OPENED = (NewConnectionError, ConnectTimeoutError, ProxyError)


def open_session(base_url: str) -> Session:
    """A session that reads the proxy and certificate variables once, not at each request."""
    session = Session()
    session.mount(base_url, HTTPAdapter(pool_maxsize=MOST_SENDS_AT_ONCE))
    found = session.merge_environment_settings(base_url, {}, None, None, None)
    session.proxies, session.verify = dict(found["proxies"]), found["verify"]
    session.trust_env = False
    return session


def network_error(failure: RequestException, provider: str) -> SendError:
    """Leaves out the exception's message, which quotes a URL that may hold a token."""
    if any(isinstance(getattr(cause, "reason", None), _NEVER_OPENED) for cause in failure.args):
        return SendError(Fault.BUSY, "no-connection", f"Could not connect to {provider}")
    if isinstance(failure, Timeout):
        return SendError(Fault.UNKNOWN, "timeout", f"{provider} did not answer in time")
    if isinstance(failure, SSLError):
        return SendError(Fault.UNKNOWN, "tls", f"The secure connection to {provider} failed")
    return garbled_answer(provider)


def garbled_answer(provider: str) -> SendError:
    return SendError(Fault.UNKNOWN, "garbled", f"{provider}'s answer was cut off or unreadable")
