"""Why a letter was not taken, in words for an organiser."""

import smtplib
import ssl
from typing import NamedTuple

# RFC 5321, section 4.2.1: a reply from here up means that asking again will not help.
PERMANENT = 500


class Failure(NamedTuple):
    words: str
    is_final: bool = False


def failure_of(error: OSError | ValueError) -> Failure:
    """What the host can mend is never final."""
    match error:
        case smtplib.SMTPRecipientsRefused():
            if all(code >= PERMANENT for code, _ in error.recipients.values()):
                return Failure("The mail server refused the address. Check it.", is_final=True)
            return Failure("The mail server cannot take mail for the address just now.")
        case smtplib.SMTPDataError() if error.smtp_code >= PERMANENT:
            return Failure("The mail server refused the letter.", is_final=True)
        case smtplib.SMTPAuthenticationError() | smtplib.SMTPSenderRefused():
            return Failure("The mail server does not accept mail from this site. Tell the host.")
        case ssl.SSLError() | smtplib.SMTPNotSupportedError():
            return Failure("No secure connection could be made to the mail server. Tell the host.")
        case smtplib.SMTPResponseException():
            return Failure("The mail server is not taking mail just now.")
        case OSError():
            return Failure("The mail server is not answering.")
    return Failure("Mail cannot be sent to an address like this. Check it.", is_final=True)
