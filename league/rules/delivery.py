"""What a failure to send mail means by RFC 5321, and how to explain it."""

from datetime import timedelta
from enum import Enum, auto
from smtplib import (
    SMTPAuthenticationError,
    SMTPDataError,
    SMTPRecipientsRefused,
    SMTPResponseException,
)
from ssl import SSLError

FIRST_WAIT = timedelta(minutes=1)
# Section 4.5.4.1 asks for half an hour between tries, and for four days of them.
LONGEST_WAIT = timedelta(minutes=30)
GIVE_UP_AFTER = timedelta(days=4)

CLOSING = 421
SIGN_IN_FIRST = 530
# An old way of saying 452, "too many recipients" (section 4.5.3.1.10), and the usual
# one for a full mailbox.
NO_ROOM = 552


class Fault(Enum):
    # No message would get through.
    SERVER = auto()
    # This message may get through later.
    TEMPORARY = auto()
    # This message never will.
    FINAL = auto()


def wait_after(failures: int) -> timedelta:
    """It doubles each time."""
    doublings = min(failures - 1, 10)
    return min(FIRST_WAIT * (1 << doublings), LONGEST_WAIT)


def fault_of(error: Exception) -> Fault:
    """For an error met while sending one message over an open connection."""
    if isinstance(error, SMTPRecipientsRefused):
        [(code, _)] = error.recipients.values()
        if code == NO_ROOM:
            return Fault.TEMPORARY
        return _fault_of_reply(code)
    if isinstance(error, SMTPDataError):
        return _fault_of_reply(error.smtp_code)
    if isinstance(error, OSError):
        return Fault.SERVER
    return Fault.FINAL


def _fault_of_reply(code: int) -> Fault:
    if code in (CLOSING, SIGN_IN_FIRST):
        return Fault.SERVER
    if code >= 500:
        return Fault.FINAL
    return Fault.TEMPORARY


def message_trouble(error: Exception) -> str:
    if isinstance(error, SMTPRecipientsRefused):
        [(_, reply)] = error.recipients.values()
        said = reply.decode(errors="replace")
        return f"The mail server refused this address, saying “{said}”."
    if isinstance(error, SMTPDataError):
        return "The mail server would not take this message."
    return "This address cannot be used. Check it for a slip."


def server_trouble(error: Exception) -> str:
    """Never quotes the server, whose words may be about this site's account."""
    if isinstance(error, SMTPResponseException) and 400 <= error.smtp_code < 500:
        trouble = "asked this site to wait"
    elif isinstance(error, SMTPAuthenticationError):
        trouble = "did not accept this site's name and password"
    elif isinstance(error, SMTPResponseException | SMTPRecipientsRefused):
        trouble = "turned this site away"
    elif isinstance(error, SSLError):
        trouble = "could not be reached securely"
    else:
        trouble = "could not be reached"
    return f"The mail server {trouble}. If this goes on, tell whoever runs this site."
