"""An alert's words, as its reader is told them."""

from collections.abc import Sequence
from datetime import UTC, datetime

from clubs.models import Alert
from clubs.zones import time_for

# Words, and moments that each reader is told by their own clock.
Text = str | Sequence[str | datetime]


def stored(text: Text) -> list[str | int]:
    parts = [text] if isinstance(text, str) else text
    return [part if isinstance(part, str) else int(part.timestamp()) for part in parts]


def words_of(alert: Alert) -> str:
    return "".join(
        part
        if isinstance(part, str)
        else time_for(alert.player, datetime.fromtimestamp(part, UTC), alert.season)
        for part in alert.parts
    )


def title_of(alert: Alert) -> str:
    return f"{alert.get_kind_display()} · {alert.player.club}"
