"""What a book says, and the encryption that keeps it from anyone who reads the database."""

import base64
import hashlib
import json
from dataclasses import asdict, dataclass
from typing import Any, Self

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings

from games.engine.match import Json
from games.engine.signals import BadSignal, Meaning, Signal


@dataclass(frozen=True, repr=False)
class Contents:
    signals: tuple[Signal, ...] = ()
    notes: str = ""

    @classmethod
    def unseal(cls, sealed: str) -> Self | None:
        """None if the key has changed."""
        if not sealed:
            return cls()
        try:
            stored = json.loads(_cipher().decrypt(sealed))
        except InvalidToken:
            return None
        return cls(tuple(map(signal_from, stored["signals"])), stored["notes"])

    def seal(self) -> str:
        return _cipher().encrypt(json.dumps(self.written()).encode()).decode()

    def written(self) -> dict[str, Any]:
        return {"signals": [asdict(signal) for signal in self.signals], "notes": self.notes}


def signal_from(written: Json) -> Signal:
    match written:
        case {"gestures": [*gestures], "meaning": str(meaning)} if meaning in tuple(Meaning):
            number, text = written.get("number"), written.get("text")
            return Signal(
                tuple(map(str, gestures)),
                Meaning(meaning),
                number if meaning == Meaning.COLLECTING and type(number) is int else None,
                text.strip() if meaning == Meaning.OTHER and isinstance(text, str) else "",
            )
    raise BadSignal("A signal needs its gestures and a meaning.")


def _cipher() -> Fernet:
    digest = hashlib.sha256(settings.SIGNAL_BOOK_KEY.encode()).digest()
    return Fernet(base64.urlsafe_b64encode(digest))
