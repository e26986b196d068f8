"""A book as one viewer finds it. docs/protocol.md describes the fields."""

from dataclasses import dataclass
from typing import Any

from games.books.contents import Contents
from games.books.readers import others_than, request_code
from games.engine.match import Json
from games.models import BookReader, SignalBook

# Anyone with a link can make any number of sign-ins, and of wipes.
MOST_SIGN_INS_SHOWN = 30
MOST_WIPES_SHOWN = 3


@dataclass(frozen=True)
class Opening:
    """Without leave to read, there are no contents."""

    contents: Contents | None
    shown: dict[str, Any]


def for_reader(book: SignalBook, reader: BookReader, *, is_substitute: bool) -> Opening:
    contents = Contents.unseal(book.sealed) if reader.is_approved else None
    others = list(others_than(reader).select_related("user").order_by("pk"))
    fellows = [other for other in others if other.is_approved]
    shown: dict[str, Any] = {
        "readers": list(dict.fromkeys(str(fellow.user) for fellow in fellows)),
        "can_restart": not is_substitute,
        "code": request_code(reader),
        "is_started": bool(book.sealed),
        "sign_ins": [] if is_substitute else _sign_ins(book, reader, others),
        "wipes": [] if is_substitute else _wipes(reader),
    }
    if contents is None:
        return Opening(None, shown | {"access": "lost" if reader.is_approved else "waiting"})
    asking = [other for other in others if other.is_asking and not other.is_approved]
    shown |= {
        "access": "open",
        "exposed": book.is_exposed,
        "requests": [] if is_substitute else _with_codes(asking[-MOST_SIGN_INS_SHOWN:]),
        "is_in_question": any(fellow.must_check for fellow in fellows),
        "to_check": _with_codes(fellows) if book.sealed and reader.must_check else [],
    }
    return Opening(contents, shown | contents.written())


def for_seat(book: SignalBook) -> Opening:
    nobody: Json = {name: [] for name in ("readers", "sign_ins", "wipes", "requests", "to_check")}
    shown = {**nobody, "can_restart": True, "is_started": bool(book.sealed)}
    if (contents := Contents.unseal(book.sealed)) is None:
        return Opening(None, shown | {"access": "lost"})
    return Opening(contents, shown | {"access": "open", "exposed": False} | contents.written())


def _sign_ins(book: SignalBook, reader: BookReader, others: list[BookReader]) -> list[Json]:
    """Those that can read come first, and then those that could, so that no flood hides them."""
    ranked = sorted(others, key=lambda each: (not each.is_approved, not each.has_read))
    can_judge = reader.is_approved and bool(book.sealed)
    return [
        _described(each)
        | {
            "is_this": each == reader,
            "is_yours": each.user_id == reader.user_id,
            "can_read": each.is_approved,
            "has_read": each.has_read,
            "can_disown": each != reader
            and (can_judge or each.user_id == reader.user_id)
            and (not each.is_disowned or (can_judge and each.is_approved)),
        }
        for each in [reader, *ranked[:MOST_SIGN_INS_SHOWN]]
    ]


def _wipes(reader: BookReader) -> list[Json]:
    oldest = reader.wipes.select_related("wiped_by__user").order_by("pk")[:MOST_WIPES_SHOWN]
    return [
        {
            "id": old.pk,
            "at": old.wiped_at.isoformat(),
            "by": old.wiped_by and _described(old.wiped_by) | {"is_this": old.wiped_by == reader},
        }
        for old in oldest
    ]


def _with_codes(readers: list[BookReader]) -> list[Json]:
    return [_described(reader) | {"code": request_code(reader)} for reader in readers]


def _described(reader: BookReader) -> dict[str, Any]:
    return {
        "id": reader.pk,
        "name": str(reader.user),
        "device": reader.device,
        "seen_at": reader.seen_at and reader.seen_at.isoformat(),
        "is_substitute": reader.table_id is not None,
        "is_disowned": reader.is_disowned,
    }
