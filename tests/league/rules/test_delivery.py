from smtplib import (
    SMTPAuthenticationError,
    SMTPDataError,
    SMTPRecipientsRefused,
    SMTPSenderRefused,
    SMTPServerDisconnected,
)
from ssl import SSLCertVerificationError

import pytest

from league.rules.delivery import (
    Fault,
    fault_of,
    message_trouble,
    server_trouble,
    wait_after,
)


def refused(code):
    return SMTPRecipientsRefused({"ann@example.org": (code, b"No")})


@pytest.mark.parametrize(
    ("error", "fault", "words"),
    [
        (refused(550), Fault.FINAL, "refused this address, saying “No”"),
        (refused(450), Fault.TEMPORARY, "refused this address"),
        (refused(552), Fault.TEMPORARY, "refused this address"),
        (SMTPDataError(552, b"Too big"), Fault.FINAL, "would not take this message"),
        (SMTPDataError(451, b"Later"), Fault.TEMPORARY, "would not take this message"),
        (ValueError("Invalid address"), Fault.FINAL, "Check it for a slip"),
    ],
)
def test_some_faults_are_one_messages_own(error, fault, words):
    assert fault_of(error) is fault
    assert words in message_trouble(error)


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (refused(530), "turned this site away"),
        (SMTPDataError(421, b"Closing"), "asked this site to wait"),
        (
            SMTPSenderRefused(553, b"Not yours", "site@example.org"),
            "turned this site away",
        ),
        (SMTPAuthenticationError(535, b"No"), "name and password"),
        (SSLCertVerificationError(), "could not be reached securely."),
        (SMTPServerDisconnected(), "could not be reached."),
    ],
)
def test_the_rest_are_the_servers(error, words):
    assert fault_of(error) is Fault.SERVER
    assert words in server_trouble(error)


def test_the_wait_doubles_up_to_half_an_hour():
    assert [wait_after(failures).seconds // 60 for failures in (1, 2, 5, 6, 500)] == [
        1,
        2,
        16,
        30,
        30,
    ]
