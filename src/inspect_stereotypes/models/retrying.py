"""Whether a failed call is worth another try, and how long to wait for it."""

import ssl
import time
from collections.abc import Iterator, Mapping
from email.utils import mktime_tz, parsedate_tz

from tenacity import RetryCallState, wait_exponential, wait_random
from tenacity.wait import wait_base

# Inspect's own longest wait.
LONGEST_WAIT = 30 * 60

# By name, so that none of these libraries need be installed. An error's base classes count.
_TRANSIENT = {
    *("ConnectionError", "TimeoutError"),  # Python, requests, botocore, urllib3
    *("TimeoutException", "NetworkError", "RemoteProtocolError"),  # httpx
    *("Timeout", "ChunkedEncodingError", "ProtocolError", "IncompleteRead"),  # requests, urllib3
    *("APIConnectionError", "HTTPClientError", "IncompleteReadError"),  # openai, botocore
    *("ClientConnectionError", "ClientPayloadError"),  # aiohttp
}
_LASTING = {"LocalProtocolError"}


def causes(error: BaseException | None) -> Iterator[BaseException]:
    """The error, and those that it was raised from."""
    seen: list[BaseException] = []
    while error is not None and error not in seen:
        seen.append(error)
        yield error
        first = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else None
        error = first or error.__cause__ or error.__context__


def tls_error(error: BaseException) -> ssl.SSLError | None:
    """One that another try would not mend. The other kinds are a connection's ups and downs."""
    lasting = (ssl.SSLError, ssl.SSLCertVerificationError)
    return next(
        (e for e in causes(error) if isinstance(e, ssl.SSLError) and type(e) in lasting), None
    )


def is_transient(error: BaseException) -> bool:
    """A time-out or a broken connection."""
    kinds = {kind.__name__ for each in causes(error) for kind in type(each).__mro__}
    return bool(kinds & _TRANSIENT) and not kinds & _LASTING and not tls_error(error)


def status_of(error: BaseException) -> int | None:
    for each in causes(error):
        response = getattr(each, "response", None)
        if isinstance(response, dict):  # botocore, whose services throttle with a 400.
            if "throttl" in str(response.get("Error", {}).get("Code")).lower():
                return 429
            found = [response.get("ResponseMetadata", {}).get("HTTPStatusCode")]
        else:
            names = ("status_code", "status", "code")
            found = [getattr(holder, name, None) for holder in (each, response) for name in names]
        for status in found:
            if isinstance(status, int) and 400 <= status < 600:
                return status
    return None


def headers_of(error: BaseException) -> Mapping[str, str]:
    for each in causes(error):
        response = getattr(each, "response", None)
        if isinstance(response, dict):
            return dict(response.get("ResponseMetadata", {}).get("HTTPHeaders", {}))
        if headers := getattr(response, "headers", None) or getattr(each, "headers", None):
            return {name.lower(): value for name, value in headers.items()}
    return {}


def seconds_to_wait(headers: Mapping[str, str]) -> float:
    """What `Retry-After` asks for, as seconds or as a date."""
    asked = str(headers.get("retry-after", "")).strip()
    if asked.replace(".", "", 1).isdecimal():
        return float(asked)
    date = parsedate_tz(asked)
    return max(0, mktime_tz(date) - time.time()) if date else 0


class PoliteWait(wait_base):
    """Inspect's back-off, but no less than the server asked for, which Inspect does not heed."""

    backoff: wait_base = wait_exponential(3, max=LONGEST_WAIT) + wait_random(0, 3)

    def __call__(self, retry_state: RetryCallState) -> float:
        error = retry_state.outcome.exception() if retry_state.outcome else None
        asked = seconds_to_wait(headers_of(error)) if error else 0
        return max(self.backoff(retry_state), min(asked, LONGEST_WAIT))
