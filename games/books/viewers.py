"""Who is looking at a book, and on what."""

from dataclasses import dataclass
from typing import Self

from django.contrib.sessions.backends.base import SessionBase

# By a mark in the User-Agent header. The first found counts, since most claim to be others too.
BROWSERS = {
    "FBAV": "Facebook",
    "Instagram": "Instagram",
    "; wv)": "An app",
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
SYSTEMS = {
    "iPhone": "an iPhone",
    "iPad": "an iPad",
    "Android": "Android",
    "Windows": "Windows",
    "CrOS": "a Chromebook",
    # An iPad's Safari says that it is a Mac.
    "Macintosh": "a Mac or iPad",
    "Linux": "Linux",
}


@dataclass(frozen=True)
class Viewer:
    """A signed-in user, and what their sign-in proved."""

    user_id: int
    credential: str = ""
    # By the browser's own account, so it is a help to memory and no proof.
    device: str = ""

    @classmethod
    def of(cls, user_id: int, session: SessionBase, user_agent: str = "") -> Self:
        return cls(user_id, session.get("credential", ""), device_of(user_agent))


def device_of(user_agent: str) -> str:
    """Such as "Safari on an iPhone", in our own words, or "" for one that we do not know."""
    browser, system = (
        next((name for mark, name in names.items() if mark in user_agent), "")
        for names in (BROWSERS, SYSTEMS)
    )
    return f"{browser or 'An app'} on {system}" if system else browser
